#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/game_input.hpp"
#include "engine/mode.hpp"
#include "engine/rules.hpp"

namespace minowell {

/// A value that never changes, so that its copies can share it. Two are equal if their values are.
template <class T>
class Shared {
 public:
  Shared() = default;
  Shared(std::shared_ptr<const T> value) : value_(std::move(value)) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }
  bool operator==(const Shared& other) const { return value_ == other.value_ || **this == *other; }

 private:
  std::shared_ptr<const T> value_;
};

inline constexpr std::size_t longest_queue = 1'000'000;

/// All that decides a game, apart from its inputs.
struct GameConfig {
  Shared<Rules> rules{};
  Mode mode{};
  /// The rules' first level if left out, or if the mode has no other.
  std::optional<int> level{};
  std::uint64_t seed = 0;
  Handling handling{};
  /// Rows of letters and dots as wide as the well, top row first, resting on the floor.
  std::vector<std::string> stack{};
  /// Dealt before the dealer's own pieces.
  std::vector<QueuedPiece> queue{};

  int starting_level() const { return level && mode.level_rises() ? *level : rules->levels.first; }
  bool operator==(const GameConfig&) const = default;
};

// Whoever reads a configuration from outside asks these before starting a game. Each returns what the engine
// could not play, in words for the player, or nothing if all is well.
std::optional<std::string> problem_with_level(const Rules& rules, int level);
std::optional<std::string> problem_with_stack(const Rules& rules, const std::vector<std::string>& stack);
std::optional<std::string> problem_with(const GameConfig& config);

}  // namespace minowell
