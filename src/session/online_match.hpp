#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "online/server_match.hpp"
#include "session/room_visit.hpp"

namespace minowell {

/// An `OnlineMatch` is the driver of a match in a room. The first seat's inputs come from the keys, unless
/// the player is a spectator, and all others come from the server.
class OnlineMatch {
 public:
  /// The visit must have a match, and must outlive this driver.
  explicit OnlineMatch(RoomVisit& visit) : visit_(&visit), copy_(visit.client().match()) {}

  const Replay& replay() const { return *copy_->replay(); }
  /// Returns the round that is being played or counted down to. Before that, it returns the end of the last
  /// one.
  const Match& match() const { return shows_round() ? copy_->round()->match() : copy_->standing(); }
  bool shows_round() const { return !over() && until_start() <= online::countdown; }
  Millis until_start() const { return copy_->start() - visit_->now(); }
  bool over() const { return copy_->round() == nullptr; }
  bool has_seat() const { return copy_->has_seat(); }

  bool has_new_standing() const { return visit_->client().match() != copy_; }
  /// Goes on to the client's latest standing, unless that is of another match. Returns whether it did.
  bool follow_standing() {
    std::shared_ptr<const online::ClientMatch> next = visit_->client().match();
    if (over() || next->replay()->configs() != replay().configs() || next->has_seat() != has_seat())
      return false;
    copy_ = std::move(next);
    return true;
  }

  int seat_count() const { return match().seat_count(); }
  const Game& game(Seat seat) const { return match().game(seat); }
  bool takes_keys(Seat seat) const { return seat == Seat::first && has_seat() && !has_new_standing(); }
  void apply(Seat /*seat*/, const GameInput& input, const EventSinks& reports) {
    visit_->client().apply(input, reports);
  }
  void advance(Millis time, const EventSinks& reports) {
    visit_->advance(time, has_new_standing() ? EventSinks{} : reports);
  }
  static std::optional<Millis> next_wake() { return RoomVisit::poll_interval; }

 private:
  RoomVisit* visit_;
  std::shared_ptr<const online::ClientMatch> copy_;
};

}  // namespace minowell
