#pragma once

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <stdexcept>
#include <string>

#include "platform/posix/descriptor.hpp"

namespace minowell::test {

/// A raw connection is plain TCP to a port of this machine, over which a test can send anything at all.
class RawConnection {
 public:
  explicit RawConnection(int port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    if (!socket_ || connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
      throw std::runtime_error("cannot connect");
  }

  RawConnection& send(std::string_view bytes) {
    ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return *this;
  }

  /// Returns all that has come, once that has `wanted` in it or the connection has ended.
  const std::string& read_until(std::string_view wanted = "the end of the connection") {
    std::array<char, 4096> bytes{};
    for (pollfd readable{socket_.get(), POLLIN, 0}; received_.find(wanted) == std::string::npos;) {
      if (poll(&readable, 1, 30'000) <= 0) throw std::runtime_error("nothing more comes after: " + received_);
      const ssize_t size = read(socket_.get(), bytes.data(), bytes.size());
      if (size <= 0) break;
      received_.append(bytes.data(), size);
    }
    return received_;
  }

  /// Asks for a WebSocket, and returns the answer. Each further header must end with CRLF.
  const std::string& upgrade(const std::string& path, const std::string& headers = "") {
    send("GET " + path +
         " HTTP/1.1\r\nHost: game.test:8\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
         "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
         headers + "\r\n");
    return read_until("\r\n\r\n");
  }

  /// Sends a frame of a WebSocket, with a mask of zeros. The opcode 2 is a binary message, and 8 closes.
  RawConnection& send_frame(std::string_view payload, int opcode = 2) {
    std::string frame{static_cast<char>(0x80 + opcode),
                      static_cast<char>(0x80 + std::min<std::size_t>(payload.size(), 126))};
    if (payload.size() >= 126)
      frame += {static_cast<char>(payload.size() >> 8U), static_cast<char>(payload.size())};
    return send(frame.append(4, '\0').append(payload));
  }

 private:
  platform::Descriptor socket_;
  std::string received_;
};

}  // namespace minowell::test
