#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "online/client_match.hpp"
#include "online/server_clock.hpp"

namespace minowell::online {

/// A `Socket` is a client's end of one connection. It never blocks, and keeps what is sent until it has
/// connected.
class Socket {
 public:
  virtual ~Socket() = default;

  virtual void send(std::string message) = 0;
  virtual std::optional<std::string> receive() = 0;
  /// Returns whether the connection has ended or failed, and nothing is left to receive.
  virtual bool closed() const = 0;
  /// Says in English why the connection has failed, if that is known.
  virtual std::string failure() const { return ""; }
};

/// A `Client` is one member of a room. If its connection drops, it plays on and makes a new one. It trusts
/// the server no more than the server trusts it. Its times may count from any moment.
class Client {
 public:
  /// This makes a new connection to the room.
  using Dial = std::function<std::unique_ptr<Socket>()>;

  enum class State : std::uint8_t { connecting, connected, reconnecting, ended };

  /// An `End` says why the client is no longer in the room.
  struct End {
    enum class Kind : std::uint8_t { unreachable, lost, refused, update_client, update_server, wrong_server };

    Kind kind = Kind::unreachable;
    /// If the server has refused, this says why.
    Farewell::Reason reason{};
    std::string detail{};
  };

  Client(Dial dial, Hello hello, Seating seating, Millis now);

  /// Plays up to now, handles what has arrived, and sends what is due. Call it when a message arrives, before
  /// each input, and at least every `report_interval`. It stops at a new `match`, so all the reports are of
  /// the one before the call.
  void advance(Millis now, const EventSinks& reports = {});
  void apply(const GameInput& input, const EventSinks& reports = {});
  /// These are dropped while there is no connection.
  void send(const Wish& wish) { send_if_connected(wish); }
  void send(const Terms& terms) { send_if_connected(terms); }
  void send(const NewName& name) { send_if_connected(name); }
  /// The handling applies from the next round.
  void set_handling(const Handling& handling) { seating_.handling = handling; }

  State state() const { return state_; }
  const std::optional<End>& end() const { return end_; }
  MemberId member() const { return member_; }
  /// Returns the client's own line of the roster, or null until that has come.
  const Roster::Member* self() const;
  const Roster& roster() const { return roster_; }
  /// Returns the latest match, which may be over, or null if there has been none.
  std::shared_ptr<const ClientMatch> match() const { return match_; }
  /// Returns whether the server has said that its copy of this round differs from the player's.
  bool mismatched() const { return mismatched_; }
  /// Returns the matches that the player has finished since the last call, for their records.
  std::vector<std::shared_ptr<const ClientMatch>> take_finished() { return std::exchange(finished_, {}); }

 private:
  void connect(Millis now);
  void keep_connected(Millis now);
  void stop(End end);
  void send_if_connected(const ClientMessage& message);
  void report();
  void handle(const ServerMessage& message, Millis now, const EventSinks& reports);
  void on_farewell(const Farewell& farewell);
  void on_welcome(const Welcome& welcome, Millis now);
  void on_standing(const Standing& standing);

  Dial dial_;
  Hello hello_;
  Seating seating_;
  State state_ = State::connecting;
  std::optional<End> end_;
  std::unique_ptr<Socket> socket_;
  Millis dialled_at_{};
  Millis heard_at_{};
  /// The first answer took this long, which stands in until the server has measured a round trip.
  Millis first_round_trip_{};
  ServerClock clock_;
  MemberId member_ = 0;
  std::uint64_t token_ = 0;
  Roster roster_;
  std::shared_ptr<ClientMatch> match_;
  bool mismatched_ = false;
  std::vector<std::shared_ptr<const ClientMatch>> finished_;
};

}  // namespace minowell::online
