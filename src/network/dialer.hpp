#pragma once

#include <functional>
#include <memory>

#include "online/client.hpp"
#include "online/room_link.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming): this is Asio's name.
}  // namespace boost::asio

namespace minowell::network {

/// This is called whenever a socket has received a message, or has closed. That can happen while another
/// socket of the same dialer is being read or destroyed.
using OnNews = std::function<void()>;
using DialFunction = std::function<std::unique_ptr<online::Socket>(const online::RoomLink&, const OnNews&)>;

/// A `Dialer` makes a client's connections. It has no thread: they make progress whenever one of them is
/// read, and in `wait`.
class Dialer {
 public:
  Dialer();
  Dialer(const Dialer&) = delete;
  Dialer& operator=(const Dialer&) = delete;
  /// Gives the connections that are closing a moment to finish.
  ~Dialer();

  /// The socket must not outlive the dialer.
  std::unique_ptr<online::Socket> dial(const online::RoomLink& link, const OnNews& on_news = [] {});
  /// Sleeps until a connection has made progress, but no longer than that.
  void wait(Millis longest);

 private:
  std::unique_ptr<boost::asio::io_context> events_;
  DialFunction dial_securely_;
};

/// Returns a function that dials over TLS, and checks the server's certificate. Each system has its own.
DialFunction secure_dialing(boost::asio::io_context& events);

}  // namespace minowell::network
