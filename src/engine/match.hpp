#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/game.hpp"

// This header defines a match, which runs one game or two on a common clock, and its totals.

namespace minowell {

using EventSinks = PerSeat<EventSink>;

/// `MatchStats` adds up one player's figures over any number of rounds.
struct MatchStats {
  std::int64_t score = 0;
  int lines = 0;
  int presses = 0;
  Time time{};
  Stats stats{};

  void add(const Game& game);
  bool operator==(const MatchStats&) const = default;
};

/// A `Match` is a solo game, or two players' games on one clock. Two players send each other garbage, and
/// play rounds until one of them has won as many as the mode's goal.
class Match {
 public:
  explicit Match(std::span<const GameConfig> players);

  void advance_to(Time time, const EventSinks& reports = {});
  /// A player who retires loses the whole match.
  void apply(Seat seat, const GameInput& input, const EventSinks& reports = {});
  Time deadline() const;

  Time now() const { return now_; }
  bool over() const { return ending_.has_value(); }
  /// Returns how the match ended, from the first player's point of view.
  const std::optional<Ending>& ending() const { return ending_; }

  /// Returns the games of the current round. Each round has its own clock, which starts at 0.
  std::span<const Game> games() const { return games_; }
  const Game& game(Seat seat = Seat::first) const { return games_.at(ordinal(seat)); }
  auto seats() const { return first_values<Seat>(games_.size()); }
  bool versus() const { return games_.size() > 1; }
  /// Rounds count from 0. The number goes up when the next round begins, a short pause after the last one
  /// ended.
  int round() const { return round_; }
  bool in_play() const { return !over() && next_round_at_ == never; }
  int wins(Seat seat) const { return sides_.at(ordinal(seat)).wins; }
  const Handling& handling(Seat seat) const { return sides_.at(ordinal(seat)).handling; }
  MatchStats totals(Seat seat = Seat::first) const;
  /// Returns how many pieces have locked, on all boards and in all rounds.
  int pieces() const;

  bool operator==(const Match&) const = default;

 private:
  struct Side {
    /// Both sides draw the same sequence of garbage holes, just as they get the same pieces.
    Random holes;
    /// The next round starts with this handling. It is kept here because it may change between rounds.
    Handling handling;
    /// This many of the lines sent in this round have been handed to the opponent.
    int delivered = 0;
    int wins = 0;
    MatchStats earlier_rounds{};

    bool operator==(const Side&) const = default;
  };

  /// Delivers new attacks, and then ends the round or the match if a game is over.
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
