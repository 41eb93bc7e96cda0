#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/rule_set.hpp"

// This header lists the modes and goals that a player can choose.

namespace minowell {

/// These modes are for one player.
inline constexpr std::array solo_modes{Mode::Kind::marathon, Mode::Kind::sprint, Mode::Kind::ultra,
                                       Mode::Kind::dig, Mode::Kind::zen};

/// Returns the goals that a player can choose among, in the menu's order.
std::vector<int> goals_of(Mode::Kind kind);
/// Returns the mode with its usual goal.
Mode default_mode(Mode::Kind kind);
/// Returns the usual match against that many opponents. A free-for-all is a single round.
Mode default_match(int opponents);
/// Returns the mode for a player who does not ask for one.
Mode default_mode(const RuleSet& set);

/// Throws an InputError, which says what to do about it, unless the rule set can be played in versus.
void check_versus(const RuleSet& set);

/// Reads a mode from the words of a command line or a scenario. Throws an InputError if the rule set does not
/// offer it.
Mode read_mode(const RuleSet& set, std::string_view name, std::optional<std::string_view> goal);

}  // namespace minowell
