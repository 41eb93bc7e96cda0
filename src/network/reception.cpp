#include "network/reception.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "online/terms.hpp"

namespace minowell::network {
namespace {

constexpr std::chrono::seconds time_to_ask{10};
constexpr std::chrono::minutes time_to_download{5};
/// A browser fetches the page over up to six connections, besides the one to its room.
constexpr int connections_per_player = 7;
constexpr int most_downloads = 1000;

/// Returns the address by which limits are counted. One IPv6 customer has all of a /64 network.
std::string counted_address(const asio::ip::address& address) {
  if (address.is_v4()) return address.to_string();
  const asio::ip::address_v6 v6 = address.to_v6();
  if (v6.is_v4_mapped()) return asio::ip::make_address_v4(asio::ip::v4_mapped, v6).to_string();
  asio::ip::address_v6::bytes_type bytes = v6.to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return v6.is_loopback() ? v6.to_string() : asio::ip::address_v6(bytes).to_string() + "/64";
}

}  // namespace

/// An `Exchange` is one request and its answer. Its pending operations keep it alive.
class Reception::Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(Reception& reception, Tcp socket, std::string address, std::shared_ptr<void> ticket)
      : reception_(reception),
        socket_(std::move(socket)),
        address_(std::move(address)),
        ticket_(std::move(ticket)) {}

  void start() {
    if (!ticket_) {
      refuse(http::status::too_many_requests, "too many connections");
      return;
    }
    allow(time_to_ask);
    http::async_read_header(
        socket_, buffer_, parser_, [self = shared_from_this()](ErrorCode error, std::size_t /*size*/) {
          // A browser opens spare connections and closes them unused, which is no cause to refuse anything.
          if (!error) {
            self->route();
          } else if (self->parser_.got_some()) {
            self->refuse(http::status::bad_request, "no HTTP request: " + error.message());
          }
        });
  }

 private:
  std::string_view header(std::string_view name) const {
    // Of a field that is repeated, only the last is the proxy's own.
    const auto [first, end] = parser_.get().equal_range(name);
    return first != end ? std::prev(end)->value() : "";
  }

  void allow(std::chrono::seconds time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](ErrorCode cancelled) {
      if (const std::shared_ptr<Exchange> self = weak.lock(); self && !cancelled)
        self->socket_.close(cancelled);
    });
  }

  void route() {
    const auto& request = parser_.get();
    const std::string_view path = request.target().substr(0, request.target().find('?'));
    if (reception_.options_.behind_proxy) take_forwarded_address();
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
      response_.set(http::field::allow, "GET, HEAD");
      answer_in_words(http::status::method_not_allowed, "only GET and HEAD are served\n");
    } else if (beast::websocket::is_upgrade(request)) {
      upgrade(std::string(path.substr(std::min(path.find_first_not_of('/'), path.size()))));
    } else if (path == "/health") {
      const Health health = reception_.health_();
      words_ = fmt::format(R"({{"status":"{}","rooms":{},"connections":{},"protocol":{}}})"
                           "\n",
                           health.winding_down ? "stopping" : "ok", health.rooms, health.connections,
                           online::protocol_version);
      answer(health.winding_down ? http::status::service_unavailable : http::status::ok, words_,
             "application/json");
    } else if (const Page::File* const file = reception_.page_.find(path)) {
      response_.set(http::field::etag, file->tag);
      answer(header("If-None-Match").ends_with(file->tag) ? http::status::not_modified : http::status::ok,
             file->bytes, file->type);
    } else {
      answer_in_words(
          http::status::not_found,
          fmt::format("there is no such file or room; a room's code has {} to {} letters and digits\n",
                      online::shortest_code, online::longest_code));
    }
  }

  void take_forwarded_address() {
    ErrorCode unreadable;
    const asio::ip::address forwarded = asio::ip::make_address(
        std::string(trimmed(split(header("X-Forwarded-For"), ',').back())), unreadable);
    if (!unreadable) address_ = counted_address(forwarded);
  }

  /// Only a browser sends an origin, and a page cannot forge it.
  bool has_allowed_origin() const {
    const std::string origin = lower_case(header("Origin"));
    const std::string host = lower_case(header("Host"));
    return origin.empty() || origin == "http://" + host || origin == "https://" + host ||
           std::ranges::count(reception_.options_.origins, origin) > 0;
  }

  void upgrade(std::string code) {
    if (!has_allowed_origin()) {
      refuse(http::status::forbidden, "a page from " + in_quotes(header("Origin")) + " may not connect");
      return;
    }
    const auto socket = std::make_shared<WebSocket<Tcp>>(online::longest_client_message, std::move(socket_));
    socket->stream.async_accept(parser_.get(),
                                [self = shared_from_this(), socket, code = std::move(code)](ErrorCode error) {
                                  if (!error)
                                    self->reception_.hand_on_({socket, self->address_, code, self->ticket_});
                                });
  }

  void refuse(http::status status, const std::string& reason) {
    reception_.options_.log(fmt::format("{} is refused: {}", address_, reason));
    answer_in_words(status, reason + '\n');
  }

  void answer_in_words(http::status status, std::string words) {
    words_ = std::move(words);
    answer(status, words_, "text/plain; charset=utf-8");
  }

  /// The body must outlive the exchange, or be its `words_`.
  void answer(http::status status, std::string_view body, std::string_view type) {
    response_.result(status);
    response_.keep_alive(false);
    response_.set(http::field::content_type, type);
    response_.set(http::field::cache_control, "no-cache");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.content_length(body.size());
    if (status != http::status::not_modified && parser_.get().method() != http::verb::head)
      response_.body() = {body.data(), body.size()};
    allow(time_to_download);
    http::async_write(socket_, response_, [self = shared_from_this()](ErrorCode error, std::size_t /*size*/) {
      self->socket_.shutdown(Tcp::shutdown_send, error);
    });
  }

  Reception& reception_;
  Tcp socket_;
  std::string address_;
  std::shared_ptr<void> ticket_;
  asio::steady_timer timer_{socket_.get_executor()};
  /// The parser takes a header of at most 8 KiB.
  beast::flat_buffer buffer_{16 << 10};
  http::request_parser<http::empty_body> parser_;
  std::string words_;
  http::response<http::span_body<const char>> response_;
};

std::shared_ptr<void> Reception::ticket_for(const std::string& address) {
  const auto found = open_by_address_.find(address);
  const bool address_is_full =
      !options_.behind_proxy && found != open_by_address_.end() &&
      found->second >= connections_per_player * options_.limits.connections_per_address;
  if (address_is_full || open_ >= options_.limits.connections + most_downloads) return nullptr;
  ++open_;
  ++open_by_address_[address];
  return {this, [address](Reception* self) {
            --self->open_;
            if (--self->open_by_address_[address] == 0) self->open_by_address_.erase(address);
          }};
}

void Reception::receive(Tcp socket) {
  ErrorCode gone;
  socket.set_option(asio::ip::tcp::no_delay(true), gone);
  const std::string address = counted_address(socket.remote_endpoint(gone).address());
  if (!gone) std::make_shared<Exchange>(*this, std::move(socket), address, ticket_for(address))->start();
}

}  // namespace minowell::network
