#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/game.hpp"

namespace minowell {

/// One for each player.
using EventSinks = PerSeat<EventSink>;

/// One player's figures, over any number of rounds.
struct MatchStats {
  std::int64_t score = 0;
  int lines = 0;
  int presses = 0;
  Time time{};
  Stats stats{};

  void add(const Game& game);
  bool operator==(const MatchStats&) const = default;
};

/// One player's game, or the games of two on one clock. Two send each other garbage, and play rounds
/// until one has won as many as the mode's goal.
class Match {
 public:
  explicit Match(std::span<const GameConfig> players);

  void advance_to(Time time, const EventSinks& reports = {});
  /// A player who retires loses the whole match.
  void apply(Seat seat, const GameInput& input, const EventSinks& reports = {});
  Time deadline() const;

  Time now() const { return now_; }
  bool over() const { return ending_.has_value(); }
  /// For the first player.
  const std::optional<Ending>& ending() const { return ending_; }

  /// Those of this round. Each round has a clock of its own, from 0.
  std::span<const Game> games() const { return games_; }
  const Game& game(Seat seat = Seat::first) const { return games_.at(ordinal(seat)); }
  auto seats() const { return first_values<Seat>(games_.size()); }
  bool versus() const { return games_.size() > 1; }
  /// From 0. It goes up when the next begins, a moment after the last has ended.
  int round() const { return round_; }
  bool in_play() const { return !over() && next_round_at_ == never; }
  int wins(Seat seat) const { return sides_.at(ordinal(seat)).wins; }
  const Handling& handling(Seat seat) const { return sides_.at(ordinal(seat)).handling; }
  MatchStats totals(Seat seat = Seat::first) const;
  /// How many have locked, in all wells and rounds.
  int pieces() const;

  bool operator==(const Match&) const = default;

 private:
  struct Side {
    /// Both sides draw the same holes, as they get the same pieces.
    Random holes;
    /// For the next round, as it may be changed between two.
    Handling handling;
    int delivered = 0;
    int wins = 0;
    MatchStats earlier_rounds{};

    bool operator==(const Side&) const = default;
  };

  void settle();
  void begin_next_round();

  std::vector<Game> games_;
  std::vector<Side> sides_;
  Time now_{};
  Time round_began_{};
  Time next_round_at_ = never;
  int round_ = 0;
  std::optional<Ending> ending_;
};

}  // namespace minowell
