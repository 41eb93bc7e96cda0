#pragma once

#include <cstdint>

#include "engine/game.hpp"

// This header defines one seat's side of a match, which can be played and checked with no other seat at hand.

namespace minowell {

/// `MatchStats` adds up one player's figures over any number of rounds.
struct MatchStats {
  std::int64_t score = 0;
  int lines = 0;
  int presses = 0;
  Time time{};
  Stats stats{};

  /// Returns how many of something there were in each second.
  double per_second(double count) const {
    return time > Time::zero() ? count / std::chrono::duration<double>(time).count() : 0;
  }
  double pps() const { return per_second(stats.pieces); }
  /// APM is attack per minute, and the VS score also rewards clearing garbage.
  double apm() const { return 60 * per_second(stats.attack); }
  double vs_score() const { return 100 * per_second(sum_of_lines(stats.attack, stats.garbage_cleared)); }

  void add(const Game& game);
  bool operator==(const MatchStats&) const = default;
};

/// A `SeatGame` is all that happens at one seat: a game for each round, on the clock of the match. Its
/// configuration and its own log of inputs decide it wholly. Whatever the other seats do to it comes as an
/// input too, such as garbage that lands or the end of a round.
class SeatGame {
 public:
  explicit SeatGame(GameConfig config) : game_(std::move(config)), handling_(game_.handling()) {}

  void advance_to(Time time, EventSink report = {});
  void apply(const GameInput& input, EventSink report = {});
  Time deadline() const { return playing() ? round_began_ + game_.deadline() : never; }

  Time now() const { return now_; }
  /// Returns the game of the current round, whose own clock started at 0.
  const Game& game() const { return game_; }
  /// Returns whether the game is running. It stops when the player loses, wins the round or retires.
  bool playing() const { return !game_.over() && !won_round_ && !retired_; }
  /// Returns the time that the game has reached, which is when it stopped if it is not running.
  Time played_until() const { return round_began_ + game_.now(); }
  /// Rounds count from 0.
  int round() const { return round_; }
  bool won_round() const { return won_round_; }
  int wins() const { return wins_; }
  /// Returns whether the player has left a versus match, and so takes no part in later rounds.
  bool retired() const { return retired_; }
  const Handling& handling() const { return handling_; }
  int pieces() const { return earlier_rounds_.stats.pieces + game_.field().stats().pieces; }
  MatchStats totals() const;

  bool operator==(const SeatGame&) const = default;

 private:
  void begin_next_round();

  Game game_;
  /// The next round starts with this handling. It is kept here because it may change between rounds.
  Handling handling_;
  MatchStats earlier_rounds_;
  Time now_{};
  Time round_began_{};
  int round_ = 0;
  int wins_ = 0;
  bool won_round_ = false;
  bool retired_ = false;
};

}  // namespace minowell
