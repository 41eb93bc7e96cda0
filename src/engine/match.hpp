#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/game.hpp"

namespace minowell {

inline constexpr int max_players = 2;

/// One for each player.
using Reporters = std::array<Reporter, max_players>;

/// The games of all players, on one clock. It is over as soon as one of them is.
class Match {
 public:
  explicit Match(std::span<const Setup> players) : games_(players.begin(), players.end()) {}

  void advance_to(Time time, const Reporters& reports = {});
  void apply(int player, const GameInput& input, const Reporters& reports = {});
  Time deadline() const;

  Time now() const { return games_.front().now(); }
  bool over() const;
  std::span<const Game> games() const { return games_; }
  const Game& game(int player = 0) const { return games_.at(player); }
  /// How many have locked, in all wells.
  int pieces() const;

  bool operator==(const Match&) const = default;

 private:
  std::vector<Game> games_;
};

}  // namespace minowell
