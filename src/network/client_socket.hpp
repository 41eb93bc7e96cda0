#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "network/dialer.hpp"
#include "network/web_socket.hpp"

namespace minowell::network {

/// A `ClientSocket` is a connection to a room, over plain TCP or over TLS.
template <class Transport>
class ClientSocket : public online::Socket {
 public:
  /// This prepares the transport once TCP has connected, and then calls its second argument.
  using Prepare = std::function<void(Transport&, std::function<void(ErrorCode)>)>;

  /// The transport is made from `events` and the last arguments.
  template <class... Arguments>
  ClientSocket(asio::io_context& events, const online::RoomLink& link, const OnNews& on_news, Prepare prepare,
               Arguments&... arguments)
      : events_(events),
        web_socket_(
            std::make_shared<WebSocket<Transport>>(online::longest_server_message, events, arguments...)) {
    web_socket_->on_message = [this, on_news](std::string_view message) {
      inbox_bytes_ += inbox_.emplace_back(message).size() + sizeof(std::string);
      if (inbox_bytes_ > 2 * online::longest_server_message) web_socket_->abort(asio::error::no_buffer_space);
      on_news();
    };
    web_socket_->on_end = [this, on_news](ErrorCode cause) {
      cause_ = cause;
      on_news();
    };
    connect(link, std::move(prepare));
  }
  ClientSocket(const ClientSocket&) = delete;
  ClientSocket& operator=(const ClientSocket&) = delete;

  ~ClientSocket() override try {
    web_socket_->on_end = [](ErrorCode /*cause*/) {};
    web_socket_->close();
    poll();
  } catch (...) {
    return;  // The connection then ends with the program.
  }

  void send(std::string message) override { web_socket_->send(std::move(message)); }

  std::optional<std::string> receive() override {
    if (inbox_.empty()) poll();
    if (inbox_.empty()) return std::nullopt;
    std::string message = std::move(inbox_.front());
    inbox_.pop_front();
    inbox_bytes_ -= message.size() + sizeof(std::string);
    return message;
  }

  bool closed() const override { return cause_ && inbox_.empty(); }
  std::string failure() const override {
    if (!cause_) return "";
    // On its own, a message of OpenSSL such as "wrong version number" would seem to be about the game.
    const bool from_tls = std::string_view(cause_.category().name()).starts_with("asio.ssl");
    return (from_tls ? "https does not work there: " : "") + printable(cause_.message());
  }

 private:
  void connect(const online::RoomLink& link, Prepare prepare) {
    using Resolver = asio::ip::tcp::resolver;
    const auto greet = [socket = web_socket_, link](ErrorCode error) {
      if (error) return socket->on_handshake(error);
      socket->stream.async_handshake(link.authority(), link.path(),
                                     [socket](ErrorCode failure) { socket->on_handshake(failure); });
    };
    const auto on_connect = [socket = web_socket_, prepare = std::move(prepare), greet](
                                ErrorCode error, const asio::ip::tcp::endpoint& /*to*/) {
      if (!error) beast::get_lowest_layer(socket->stream).set_option(asio::ip::tcp::no_delay(true), error);
      if (error) return socket->on_handshake(error);
      prepare(socket->stream.next_layer(), greet);
    };
    const auto resolver = std::make_shared<Resolver>(events_);
    resolver->async_resolve(
        link.host, std::to_string(link.port), Resolver::numeric_service,
        [socket = web_socket_, resolver, on_connect](ErrorCode error, const Resolver::results_type& found) {
          if (error || socket->aborted()) return socket->on_handshake(error);
          asio::async_connect(beast::get_lowest_layer(socket->stream), found, on_connect);
        });
  }

  /// Handles what is ready, but only so much of it that a flood cannot hold the caller up.
  void poll() {
    if (events_.get_executor().running_in_this_thread()) return;
    events_.restart();
    for (int handled = 0; handled < 100 && events_.poll_one() > 0;) ++handled;
  }

  asio::io_context& events_;
  std::shared_ptr<WebSocket<Transport>> web_socket_;
  std::deque<std::string> inbox_;
  std::size_t inbox_bytes_ = 0;
  ErrorCode cause_;
};

}  // namespace minowell::network
