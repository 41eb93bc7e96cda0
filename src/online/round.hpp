#pragma once

#include <chrono>
#include <span>
#include <vector>

#include "online/seat_log.hpp"

namespace minowell::online {

/// Whoever is still in a round after this long gives it up.
inline constexpr std::chrono::minutes longest_round{30};
/// A seat may log this many entries in each second of the round so far, and in two seconds more.
inline constexpr int most_entries_a_second = 100;

/// A `Round` is one round of an online match while it is being played. The server has one, and so has each
/// client.
///
/// Each seat goes at its own pace. A seat that is played on this machine writes its log, and never waits.
/// Every other seat follows its log as that arrives. An attack is not sent as such: it shows when its
/// sender's log is played. Times count from the start of the round.
class Round {
 public:
  /// The match must be at the start of a round.
  explicit Round(Match match);

  const Match& match() const { return match_; }
  const SeatLog& log(Seat seat) const { return logs_.at(ordinal(seat)); }
  std::optional<LogPart> take_news(Seat seat) { return logs_.at(ordinal(seat)).take_news(); }
  bool playing(Seat seat) const { return match_.at(seat).playing(); }

  /// Plays a seat of this machine up to that time. Each attack on it lands when it is due, or at once if it
  /// is known only later. If its target is out, it aims at the next seat that is not.
  void play_until(Seat seat, Millis time, const EventSinks& reports = {});
  /// Applies and logs an input of such a seat. Once it is out, it can only retire.
  void apply(Seat seat, const GameInput& input, const EventSinks& reports = {});

  /// Plays other machines' seats on, in order of time. Throws an InputError at the first thing that no honest
  /// player could have logged. The lines and the hole of a landing are not taken from the log, but worked out
  /// again.
  void follow(std::span<const LogPart> parts, const EventSinks& reports = {});

  /// Returns the earliest time at which an attack of `from` may land on `to`, if one is on its way.
  std::optional<Millis> landing_due(Seat from, Seat to) const;
  /// Returns whether nothing that any log may still gain can change the places.
  bool decided() const;

 private:
  void advance(Seat seat, Millis time, const EventSinks& reports);
  void record(Seat seat, const GameInput& input, const EventSinks& reports);
  void check(const LogPart& part) const;
  /// Returns the input that an entry of another machine's log stands for.
  GameInput checked(Seat seat, const GameInput& input) const;

  Match match_;
  Time began_;
  std::vector<SeatLog> logs_;
};

}  // namespace minowell::online
