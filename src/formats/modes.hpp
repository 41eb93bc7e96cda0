#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/engine_names.hpp"
#include "formats/rule_set.hpp"

namespace minowell {

/// Those that one player plays.
inline constexpr std::array solo_modes{Mode::Kind::marathon, Mode::Kind::sprint, Mode::Kind::ultra,
                                       Mode::Kind::dig, Mode::Kind::zen};

/// The goals that a player can choose among, in the menu's order.
std::vector<int> goals_of(Mode::Kind kind);
/// With its usual goal.
Mode usual_mode(Mode::Kind kind);
/// What a player gets who asks for no mode.
Mode usual_mode(const RuleSet& set);

/// From the words of a command line or a scenario. Throws a Fault.
Mode read_mode(const RuleSet& set, std::string_view name, std::optional<std::string_view> goal);

}  // namespace minowell
