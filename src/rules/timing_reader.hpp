#pragma once

#include "engine/rules.hpp"
#include "rules/rule_file.hpp"

// A rule file times a piece in milliseconds under [timers], or in frames under [frames]. This header reads
// either table into the engine's one life cycle.
namespace minowell {

/// Sets `timing`, `life`, `timers` and `frames`. It needs the rules' levels.
void read_timing(const RuleFile& file, Rules& rules);

}  // namespace minowell
