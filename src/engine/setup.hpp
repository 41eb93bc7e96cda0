#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/mode.hpp"
#include "engine/rules.hpp"
#include "engine/shared.hpp"

namespace minowell {

/// How held keys repeat. It belongs to the player, not to the rules.
struct Handling {
  /// As `sdf`: straight to the ground.
  static constexpr int instant = 0;
  static constexpr int highest_sdf = 1'000'000;
  static constexpr int longest_ms = 60'000;

  /// From the press of a direction to its first repeat.
  Millis das{167};
  /// Between repeats; 0 is straight to the wall.
  Millis arr{33};
  /// How many times as fast a piece falls while down is held.
  int sdf = 20;
  /// A held direction waits this long after a drop.
  Millis das_cut{0};
  /// A drop is ignored for this long after a piece has locked by itself.
  Millis drop_guard{0};

  bool operator==(const Handling&) const = default;
};

inline constexpr std::size_t longest_queue = 1'000'000;

/// All that decides a game, apart from its inputs.
struct Setup {
  Shared<Rules> rules{};
  Mode mode{};
  /// The rules' first level if left out, or if the mode has no other.
  std::optional<int> level{};
  std::uint64_t seed = 0;
  Handling handling{};
  /// Rows of letters and dots as wide as the well, top row first, resting on the floor.
  std::vector<std::string> stack{};
  /// Dealt before the dealer's own pieces.
  std::vector<Deal> queue{};

  int starting_level() const { return level && mode.level_rises() ? *level : rules->levels.first; }
  bool operator==(const Setup&) const = default;
};

}  // namespace minowell
