#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "replay/replay.hpp"
#include "session/services.hpp"
#include "view/front_end.hpp"

namespace minowell {

/// A game that the player has asked for.
struct GameRequest {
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
  static GameRequest like(const Replay& replay) {
    const GameConfig& config = replay.players.front();
    return {
        replay.set,  config.level,     replay.marks.chosen_seed ? std::optional(config.seed) : std::nullopt,
        config.mode, replay.marks.bot, replay.opponent};
  }

  bool two_people() const { return mode.versus() && opponent.kind == Opponent::Kind::person; }
  /// Two people cannot share a keyboard whose keys are never seen going up.
  bool playable_on(const FrontEnd& front_end) const {
    return !two_people() || front_end.reports_key_releases();
  }
};

OpenGame new_game(Services& services, const GameRequest& request);

}  // namespace minowell
