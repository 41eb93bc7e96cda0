#pragma once

#include <utility>
// Asio 1.74 needs the header above to come first.
#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <chrono>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <string_view>

// Beast takes long to compile, so only this layer's source files include this header.

namespace minowell::network {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using ErrorCode = boost::system::error_code;
using Tcp = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

/// A connection ends if more than this many bytes are waiting for its other end to read them.
inline constexpr std::size_t longest_backlog = 4 << 20;

/// A `WebSocket` carries whole messages over a transport, for a server or a client. Its pending operations
/// keep it alive. The callbacks are only ever called from the event loop.
template <class Transport>
class WebSocket : public std::enable_shared_from_this<WebSocket<Transport>> {
 public:
  /// The transport is made from the last arguments.
  template <class... Arguments>
  explicit WebSocket(std::size_t longest_message, Arguments&&... arguments)
      : stream(std::forward<Arguments>(arguments)...) {
    stream.binary(true);
    stream.auto_fragment(false);
    stream.read_message_max(longest_message);
  }

  /// Call this when the handshake has ended, or when anything before it has failed.
  void on_handshake(ErrorCode error) {
    if (error || cause_) return finish(error);
    open_ = true;
    read();
    write();
  }

  /// Sends a message, once the handshake is over and the earlier ones have gone.
  void send(std::string message) {
    if (closing_ || cause_) return;
    backlog_bytes_ += message.size();
    if (backlog_bytes_ > longest_backlog) return abort(asio::error::no_buffer_space);
    backlog_.push_back(std::move(message));
    write();
  }

  /// Ends the connection after what has been sent, but does not wait long for the other end.
  void close() {
    if (std::exchange(closing_, true) || cause_) return;
    linger_.expires_after(std::chrono::seconds{2});
    linger_.async_wait([self = this->shared_from_this()](ErrorCode cancelled) {
      if (!cancelled) self->abort(asio::error::timed_out);
    });
    write();
  }

  void abort(ErrorCode cause) {
    if (!cause_) cause_ = cause;
    ErrorCode ignored;
    beast::get_lowest_layer(stream).close(ignored);
    linger_.cancel();
  }

  bool aborted() const { return cause_.failed(); }

  beast::websocket::stream<Transport, false> stream;
  std::function<void(std::string_view)> on_message;
  /// This is called once, last of all.
  std::function<void(ErrorCode)> on_end;

 private:
  void read() {
    stream.async_read(incoming_, [self = this->shared_from_this()](ErrorCode error, std::size_t size) {
      if (error) return self->finish(error);
      if (!self->closing_) self->on_message({static_cast<const char*>(self->incoming_.data().data()), size});
      self->incoming_.clear();
      self->read();
    });
  }

  void write() {
    if (!open_ || writing_ || cause_ || (backlog_.empty() && !closing_)) return;
    writing_ = true;
    if (backlog_.empty()) {
      stream.async_close(beast::websocket::normal, [self = this->shared_from_this()](ErrorCode /*error*/) {});
      return;
    }
    stream.async_write(asio::buffer(backlog_.front()),
                       [self = this->shared_from_this()](ErrorCode error, std::size_t /*size*/) {
                         // The reading goes on after an error, since the other end may have said why it has
                         // gone.
                         if (error) return;
                         self->writing_ = false;
                         self->backlog_bytes_ -= self->backlog_.front().size();
                         self->backlog_.pop_front();
                         self->write();
                       });
  }

  void finish(ErrorCode error) {
    abort(error);
    on_end(cause_);
  }

  asio::steady_timer linger_{stream.get_executor()};
  beast::flat_buffer incoming_;
  std::list<std::string> backlog_;
  std::size_t backlog_bytes_ = 0;
  ErrorCode cause_;
  bool open_ = false;
  bool writing_ = false;
  bool closing_ = false;
};

}  // namespace minowell::network
