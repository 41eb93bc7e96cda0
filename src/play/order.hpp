#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "replay/replay.hpp"

namespace minowell {

/// A game that the player has asked for.
struct Order {
  std::shared_ptr<const RuleSet> set;
  std::optional<int> level{};
  /// A fresh one for each game if left out.
  std::optional<std::uint64_t> seed{};
  Mode mode{};
  /// The bot plays, and the player watches.
  bool by_bot = false;
  /// In versus.
  Opponent opponent{};

  /// For another game like that one.
  static Order like(const Replay& replay) {
    const Setup& setup = replay.players.front();
    return {replay.set, setup.level,      replay.marks.chosen_seed ? std::optional(setup.seed) : std::nullopt,
            setup.mode, replay.marks.bot, replay.opponent};
  }

  bool two_people() const { return mode.versus() && opponent.kind == Opponent::Kind::person; }
};

}  // namespace minowell
