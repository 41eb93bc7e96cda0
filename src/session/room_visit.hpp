#pragma once

#include <memory>
#include <optional>
#include <string>

#include "online/network.hpp"
#include "session/autosave.hpp"

namespace minowell {

/// A `RoomRequest` holds everything that the player chooses before they enter a room.
struct RoomRequest {
  online::RoomLink link{};
  /// If this is empty, the name comes from the settings.
  std::string name{};
  bool watching = false;
  /// The player makes the room, with these terms.
  std::optional<online::Terms> new_room{};
  /// The room is on this server of the player's own, which stops when they leave.
  std::shared_ptr<online::LocalServer> server{};
};

/// A `RoomVisit` is the player's stay in an online room. The room's screens share it, and the player leaves
/// when the last of them closes. It puts each finished match into the records.
class RoomVisit {
 public:
  /// The request must have a name.
  RoomVisit(Services& services, RoomRequest request);
  RoomVisit(const RoomVisit&) = delete;
  RoomVisit& operator=(const RoomVisit&) = delete;
  ~RoomVisit() { client_.send(online::Wish{online::Wish::Kind::leave}); }

  /// A screen must call `advance` this often, since on the desktop nothing wakes it when a message comes.
  static constexpr Millis poll_interval{10};

  void advance(Millis time, const EventSinks& reports = {});
  Millis now() const { return now_; }

  const RoomRequest& request() const { return request_; }
  const online::Client& client() const { return client_; }
  online::Client& client() { return client_; }
  bool is_owner() const { return client_.roster().owner == client_.member(); }
  bool watching() const { return client_.self() != nullptr ? client_.self()->watching : request_.watching; }
  bool match_is_running() const {
    return !client_.end() && client_.match() && client_.match()->round() != nullptr;
  }
  /// Returns the last match that the player has played to its end, if any.
  const std::optional<FinishedGame>& last_game() const { return last_game_; }

  // A change of these two shows at once, and does not wait for the server to repeat it.
  bool ready() const { return ready_.or_else(client_.self() != nullptr && client_.self()->ready, now_); }
  void set_ready(bool ready);
  online::Terms terms() const { return terms_.or_else(client_.roster().terms, now_); }
  void set_terms(const online::Terms& terms);

 private:
  /// A `Wished` value stands in for the server's for a moment.
  template <class Value>
  struct Wished {
    Value value{};
    Millis until{};

    Value or_else(const Value& known, Millis now) const { return now < until ? value : known; }
  };

  Services& services_;
  RoomRequest request_;
  Millis now_{};
  online::Client client_;
  Wished<bool> ready_;
  Wished<online::Terms> terms_;
  std::optional<FinishedGame> last_game_;
};

}  // namespace minowell
