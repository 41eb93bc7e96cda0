#pragma once

#include <string>
#include <vector>

#include "rules/rule_set.hpp"

// This header warns the author of a rule file about keys that have no effect.

namespace minowell {

/// Returns a warning, as "file:line: cause", for each key that the file itself sets but that changes nothing.
/// These are not errors, since a copy of a complete file keeps keys that it does not use, but they are often
/// mistakes.
std::vector<std::string> ineffective_keys(const RuleFile& file, const RuleSet& set, bool skin_shows_colours);

}  // namespace minowell
