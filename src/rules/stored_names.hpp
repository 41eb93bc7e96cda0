#pragma once

#include "base/enum_table.hpp"
#include "engine/event.hpp"
#include "engine/game_input.hpp"
#include "engine/mode.hpp"

// This header says how scenarios, JSON, replays and the records spell the engine's enumerations. Stored files
// depend on these spellings, so they must not change.
namespace minowell {

inline constexpr auto action_names =
    names<Action>("left", "right", "down", "drop", "cw", "ccw", "flip", "hold", "morph");
static_assert(action_names.values() == all_actions);
inline constexpr auto mode_names = names<Mode::Kind>("marathon", "sprint", "ultra", "dig", "zen", "versus");
inline constexpr auto spin_names = names<Spin>("none", "mini", "full");
inline constexpr auto ending_names =
    names<Ending>("no-room", "locked-above", "buried", "retired", "lost-match", "reached-score",
                  "reached-rows", "time-up", "won-match", "reached-level");

}  // namespace minowell
