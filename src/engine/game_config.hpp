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

// This header defines the configuration that a game starts from, and the checks that it can be played.

namespace minowell {

/// `Shared` holds an immutable value, which all of its copies share. Two are equal if their values are.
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

/// The revision must go up whenever the same configuration and inputs would give a different game. The engine
/// then keeps the old behaviour for configurations that name an old revision.
inline constexpr int engine_revision = 2;

inline constexpr std::size_t longest_queue = 1'000'000;

/// An attack in an online match lands this long after it was made, whatever the ping. Replays depend on it.
inline constexpr Millis attack_travel{333};

/// A `GameConfig` holds everything that decides a game, apart from the player's inputs.
struct GameConfig {
  Shared<Rules> rules{};
  Mode mode{};
  /// The game starts at the rules' first level if this is empty, or if the level does not rise in this mode.
  std::optional<int> level{};
  std::uint64_t seed = 0;
  Handling handling{};
  /// The starting stack rests on the floor. Its rows are letters and dots, as wide as the board, top row
  /// first.
  std::vector<std::string> stack{};
  /// These pieces come before the randomizer's own.
  std::vector<QueuedPiece> queue{};
  int revision = engine_revision;
  /// The seats of an online match are on different machines, so their attacks take `attack_travel` to land.
  bool online = false;

  int starting_level() const { return level && mode.level_rises() ? *level : rules->levels.first; }
  bool operator==(const GameConfig&) const = default;
};

// Code that reads a configuration from outside calls these checks before it starts a game. Each returns a
// message for the player if the engine could not play it, and otherwise nothing.
std::optional<std::string> problem_with_level(const Rules& rules, int level);
std::optional<std::string> problem_with_stack(const Rules& rules, const std::vector<std::string>& stack);
std::optional<std::string> problem_with(const GameConfig& config);

}  // namespace minowell
