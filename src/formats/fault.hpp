#pragma once

#include <stdexcept>
#include <string>

#include "formats/text.hpp"

namespace minowell {

/// A line of a file, counted from 1; line 0 is the file as a whole.
struct Place {
  std::string file;
  int line = 0;
};

/// Something is wrong with what the user gave us. The message is one line that is safe to print.
class Fault : public std::runtime_error {
 public:
  explicit Fault(const std::string& cause) : std::runtime_error(printable(cause)) {}
  Fault(const Place& place, const std::string& cause)
      : std::runtime_error(
            printable(place.file + (place.line > 0 ? ":" + std::to_string(place.line) : "") + ": " + cause)),
        line_(place.line) {}

  int line() const { return line_; }

 private:
  int line_ = 0;
};

/// Nothing is wrong with what the user gave us, but the system cannot do it now: a disk is full, or a lock is
/// held.
class SystemFault : public Fault {
 public:
  using Fault::Fault;
};

/// A later version of the game wrote it. It is not damaged, and must be left as it is.
class TooNew : public Fault {
 public:
  using Fault::Fault;
};

}  // namespace minowell
