#include "network/web_server.hpp"

#include <fmt/format.h>

#include <csignal>
#include <optional>

#include "network/machine.hpp"
#include "network/reception.hpp"
#include "online/room_link.hpp"
#include "platform/system.hpp"
#include "store/rule_library.hpp"
// This needs Beast's own headers first.
#include <boost/asio/signal_set.hpp>

namespace minowell::network {
namespace {

/// The last farewells get this long to be delivered.
constexpr Millis time_for_farewells{300};

class SocketPeer : public online::Peer {
 public:
  explicit SocketPeer(std::shared_ptr<WebSocket<Tcp>> socket) : socket_(std::move(socket)) {}

  void send(std::string message) override { socket_->send(std::move(message)); }
  void close() override { socket_->close(); }

 private:
  std::shared_ptr<WebSocket<Tcp>> socket_;
};

/// Returns the limit that a connection has gone past, if that is why it ended.
std::optional<std::string> broken_limit(ErrorCode cause) {
  if (cause == asio::error::no_buffer_space)
    return fmt::format("it has left {} MiB unread", longest_backlog >> 20U);
  if (cause == beast::websocket::error::message_too_big)
    return fmt::format("a message is over the limit of {} KiB", online::longest_client_message >> 10U);
  if (cause == beast::websocket::condition::protocol_violation) return cause.message();
  return std::nullopt;
}

}  // namespace

class WebServer::Loop {
 public:
  explicit Loop(ServerOptions options) : options_(std::move(options)) {
    listen();
    accept();
  }

  const std::string& url() const { return url_; }
  void run() { events_.run(); }

  void wind_down() {
    asio::post(events_, [this] {
      options_.log(stop_at_ ? "stopping at once" : "winding down");
      stop_at_ = now() + (stop_at_ ? Millis{} : options_.grace);
      rooms_.wind_down();
      keep_ticking();
    });
  }

  void wait_for_signal() {
    if (!signals_) signals_.emplace(events_, SIGTERM, SIGINT);
    signals_->async_wait([this](ErrorCode cancelled, int /*signal*/) {
      if (cancelled) return;
      wind_down();
      wait_for_signal();
    });
  }

 private:
  Millis now() const { return platform::uptime_ms() - began_; }

  void listen() {
    ErrorCode error;
    const asio::ip::address address =
        asio::ip::make_address(options_.address == "localhost" ? "127.0.0.1" : options_.address, error);
    if (error)
      throw InputError(in_quotes(options_.address) +
                       " is no IP address; 0.0.0.0 listens on all of this machine's");
    try {
      acceptor_ =
          Acceptor(events_, {address, static_cast<std::uint16_t>(options_.port)}, must_ask_to_reuse_a_port());
    } catch (const boost::system::system_error& failure) {
      throw SystemError(fmt::format("cannot listen on {}, port {}: {}", options_.address, options_.port,
                                    failure.code().message()));
    }
    online::RoomLink link{.host = address.to_string(), .port = acceptor_.local_endpoint().port()};
    if (address.is_unspecified()) {
      const std::vector<std::string> addresses = own_addresses();
      link.host = addresses.empty() ? "127.0.0.1" : addresses.front();
    }
    url_ = link.server();
  }

  void accept() {
    acceptor_.async_accept([this](ErrorCode error, Tcp socket) {
      if (!acceptor_.is_open()) return;
      if (!error) {
        reception_.receive(std::move(socket));
        accept();
        return;
      }
      // The usual cause is that no descriptor is left, and trying again at once would only spin.
      options_.log("cannot accept a connection: " + error.message());
      accept_timer_.expires_after(Millis{250});
      accept_timer_.async_wait([this](ErrorCode /*cancelled*/) { accept(); });
    });
  }

  void admit(Reception::Caller caller) {
    WebSocket<Tcp>& socket = *caller.socket;
    const online::Server::ConnectionId id =
        rooms_.open(std::make_unique<SocketPeer>(caller.socket), caller.address, caller.code, now());
    socket.on_message = [this, id](std::string_view message) { rooms_.receive(id, message, now()); };
    socket.on_end = [this, id, &socket, address = std::move(caller.address),
                     ticket = std::move(caller.ticket)](ErrorCode cause) {
      const std::optional<std::string> limit = broken_limit(cause);
      if (limit) options_.log(fmt::format("{} is refused: {}", address, *limit));
      // A browser says that it is going away when its tab is closed, and then nobody need wait for it.
      if (limit || socket.stream.reason().code == beast::websocket::going_away)
        rooms_.receive(id, online::encode(online::Wish{online::Wish::Kind::leave}), now());
      rooms_.drop(id);
    };
    socket.on_handshake({});
    keep_ticking();
  }

  void keep_ticking() {
    if (std::exchange(ticking_, true)) return;
    tick_timer_.expires_after(online::Server::tick);
    tick_timer_.async_wait([this](ErrorCode /*cancelled*/) {
      ticking_ = false;
      rooms_.advance(now());
      if (stop_at_) stop_if_due();
      if (stop_at_ || !rooms_.idle()) keep_ticking();
    });
  }

  void stop_if_due() {
    if (acceptor_.is_open() && (rooms_.room_count() == 0 || now() >= *stop_at_)) {
      acceptor_.close();
      rooms_.shut_down();
      stop_at_ = now() + time_for_farewells;
    } else if (!acceptor_.is_open() && (reception_.open_connections() == 0 || now() >= *stop_at_)) {
      options_.log("stopped");
      events_.stop();
    }
  }

  using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, asio::io_context::executor_type>;

  ServerOptions options_;
  Millis began_ = platform::uptime_ms();
  std::string url_;
  Reception reception_{options_,
                       [this] {
                         return Reception::Health{stop_at_.has_value(), rooms_.room_count(),
                                                  rooms_.connection_count()};
                       },
                       [this](Reception::Caller caller) { admit(std::move(caller)); }};
  asio::io_context events_{1};
  Acceptor acceptor_{events_};
  asio::steady_timer accept_timer_{events_};
  asio::steady_timer tick_timer_{events_};
  std::optional<asio::signal_set> signals_;
  Worker bot_worker_;
  online::Server rooms_{{.rule_sets = RuleLibrary("").built_in_catalogue().sets,
                         .bot_worker = bot_worker_,
                         .random = options_.random ? options_.random : platform::random_number,
                         .date = [] { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); },
                         .log = options_.log},
                        options_.limits};
  bool ticking_ = false;
  /// Once the server winds down, its present stage ends at this time at the latest.
  std::optional<Millis> stop_at_;
};

WebServer::WebServer(ServerOptions options) : loop_(std::make_unique<Loop>(std::move(options))) {}

WebServer::~WebServer() = default;

const std::string& WebServer::url() const {
  return loop_->url();
}

void WebServer::run() {
  loop_->run();
}

void WebServer::wind_down() {
  loop_->wind_down();
}

void WebServer::wind_down_on_signals() {
  loop_->wait_for_signal();
}

}  // namespace minowell::network
