#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "network/page.hpp"
#include "network/web_server.hpp"
#include "network/web_socket.hpp"

namespace minowell::network {

/// The `Reception` is the HTTP side of the server. It reads the one request of each new connection, and
/// either answers it with a file or hands it on as a WebSocket. It must outlive the event loop.
class Reception {
 public:
  struct Health {
    bool winding_down = false;
    std::size_t rooms = 0;
    std::size_t connections = 0;
  };

  /// A `Caller` is a WebSocket whose handshake is over, and that has yet to be told so.
  struct Caller {
    std::shared_ptr<WebSocket<Tcp>> socket;
    std::string address;
    std::string code;
    /// The connection counts towards the limits for as long as this is kept.
    std::shared_ptr<void> ticket;
  };

  Reception(const ServerOptions& options, std::function<Health()> health, std::function<void(Caller)> hand_on)
      : options_(options), page_(options.page), health_(std::move(health)), hand_on_(std::move(hand_on)) {}

  void receive(Tcp socket);
  int open_connections() const { return open_; }

 private:
  class Exchange;

  /// Returns null if there are too many connections, from that address or in all.
  std::shared_ptr<void> ticket_for(const std::string& address);

  const ServerOptions& options_;
  Page page_;
  std::function<Health()> health_;
  std::function<void(Caller)> hand_on_;
  std::map<std::string, int> open_by_address_;
  int open_ = 0;
};

}  // namespace minowell::network
