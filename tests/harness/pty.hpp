#pragma once

#include <fcntl.h>
#include <pty.h>

#include <stdexcept>

#include "engine/shape.hpp"
#include "platform/posix/descriptor.hpp"

namespace minowell::test {

/// A Pty owns both ends of a pseudo-terminal, so that a test can play the terminal's part.
struct Pty {
  explicit Pty(Cell size) {
    int outer = -1;
    int inner = -1;
    if (openpty(&outer, &inner, nullptr, nullptr, nullptr) != 0) throw std::runtime_error("no pty");
    for (const int end : {outer, inner}) fcntl(end, F_SETFD, FD_CLOEXEC);
    master = platform::Descriptor(outer);
    slave = platform::Descriptor(inner);
    resize(size);
  }

  void resize(Cell size) const {
    const winsize window{static_cast<unsigned short>(size.y), static_cast<unsigned short>(size.x), 0, 0};
    ioctl(master.get(), TIOCSWINSZ, &window);
  }

  /// Makes this the calling child's input and output, and if asked, its controlling terminal.
  void adopt(bool controlling) const {
    if (controlling && setsid() > 0) ioctl(slave.get(), TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(slave.get(), stream);
  }

  platform::Descriptor master;
  platform::Descriptor slave;
};

}  // namespace minowell::test
