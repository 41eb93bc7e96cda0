#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "online/allowance.hpp"
#include "online/room.hpp"

namespace minowell::online {

/// Going past one of the `Limits` ends the connection that does so, with a reason.
struct Limits {
  int rooms = 2000;
  int connections = 5000;
  /// A whole class may share one address.
  int connections_per_address = 64;
  /// Every connection is an attempt at a code, whether or not it is right.
  Allowance::Rate attempts_per_address{128, Millis{1000}};
  /// The burst is what a client may have queued up during the longest silence.
  Allowance::Rate messages{400, Millis{20}};
  /// A connection must say hello within this time.
  Millis hello_time{10'000};
  /// All the rooms' bots think on one thread. The wish for one more is ignored.
  int bots = 16;

  /// Sets the connections for each address, and the attempts in proportion if those would be too few.
  void allow_per_address(int most) {
    const int factor = (most + connections_per_address - 1) / connections_per_address;
    connections_per_address = most;
    attempts_per_address = {attempts_per_address.burst * factor, attempts_per_address.interval / factor};
  }
};

/// The `Server` leads each connection to its room, and enforces the limits. Its times may count from any
/// moment in the past.
class Server {
 public:
  using ConnectionId = std::uint64_t;

  explicit Server(Host host, Limits limits = {}) : host_(std::move(host)), limits_(limits) {}
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// Takes a new connection from that address, which asks for the room with that code.
  ConnectionId open(std::unique_ptr<Peer> peer, const std::string& address, std::string_view code,
                    Millis now);
  // These two ignore a connection that the server has ended.
  void receive(ConnectionId id, std::string_view message, Millis now);
  void drop(ConnectionId id);
  /// Call this every `tick`, unless the server is `idle`.
  void advance(Millis now);
  static constexpr Millis tick{10};

  /// Lets each running round finish, and then empties its room. Only those who resume can still come in.
  void wind_down();
  /// Sends everyone away. A round that is still running has no result.
  void shut_down();
  bool idle() const { return rooms_.empty() && connections_.empty() && addresses_.empty(); }
  std::size_t room_count() const { return rooms_.size(); }
  std::size_t connection_count() const { return connections_.size(); }

 private:
  struct Address {
    int connections = 0;
    Allowance attempts;
  };

  struct Connection : Room::Visitor {
    void send(const std::string& message) override { peer->send(message); }
    void dismiss(const Farewell& farewell) override;

    /// The pointer is null once the connection has ended. The connection itself goes with the next tick.
    std::unique_ptr<Peer> peer;
    std::string address;
    std::optional<std::string> code;
    Room* room = nullptr;
    Millis opened_at{};
    Allowance messages;
  };

  void greet(Connection& connection, const ClientMessage& message, Millis now);
  Room& room_for(const Connection& connection, const Hello& hello);
  void refuse(Connection& connection, const Refusal& refusal, Millis now) const;
  int bots() const;

  Host host_;
  Limits limits_;
  std::map<std::string, Room> rooms_;
  std::map<ConnectionId, Connection> connections_;
  std::map<std::string, Address> addresses_;
  ConnectionId last_id_ = 0;
  bool winding_down_ = false;
};

}  // namespace minowell::online
