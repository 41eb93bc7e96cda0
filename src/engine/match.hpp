#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/game.hpp"

namespace minowell {

inline constexpr int max_players = 2;

/// One for each player.
using Reporters = std::array<Reporter, max_players>;

/// One player's figures, over any number of rounds.
struct Showing {
  std::int64_t score = 0;
  int lines = 0;
  int presses = 0;
  Time time{};
  Tally tally{};

  void add(const Game& game);
  bool operator==(const Showing&) const = default;
};

/// One player's game, or the games of two on one clock. Two send each other garbage, and play rounds
/// until one has won as many as the mode's goal.
class Match {
 public:
  explicit Match(std::span<const Setup> players);

  void advance_to(Time time, const Reporters& reports = {});
  /// A player who retires loses the whole match.
  void apply(int player, const GameInput& input, const Reporters& reports = {});
  Time deadline() const;

  Time now() const { return now_; }
  bool over() const { return ending_.has_value(); }
  /// For the first player.
  const std::optional<Ending>& ending() const { return ending_; }

  /// Those of this round. Each round has a clock of its own, from 0.
  std::span<const Game> games() const { return games_; }
  const Game& game(int player = 0) const { return games_.at(player); }
  bool versus() const { return games_.size() > 1; }
  /// From 0. It goes up when the next begins, a moment after the last has ended.
  int round() const { return round_; }
  bool in_play() const { return !over() && next_round_at_ == never; }
  int wins(int player) const { return sides_.at(player).wins; }
  const Handling& handling(int player) const { return sides_.at(player).handling; }
  Showing showing(int player = 0) const;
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
    Showing earlier_rounds{};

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
