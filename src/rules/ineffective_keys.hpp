#pragma once

#include <string>
#include <vector>

#include "rules/rule_set.hpp"

namespace minowell {

/// Keys that the file itself sets but that change nothing, each as "file:line: cause". They are no
/// faults, since a copy of a complete file keeps its spare parts, but they are often slips.
std::vector<std::string> ineffective_keys(const RuleFile& file, const RuleSet& set, bool skin_shows_colours);

}  // namespace minowell
