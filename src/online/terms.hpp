#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "online/messages.hpp"

// This header checks what people choose for a room: its code, its terms, and their own names.

namespace minowell::online {

inline constexpr std::size_t shortest_code = 4;
inline constexpr std::size_t longest_code = 16;

/// Returns a room's code in capitals, or nothing unless it is 4 to 16 letters and digits of ASCII.
std::optional<std::string> room_code(std::string_view text);
/// Returns a code of five characters, with no vowel to make a word, and none that is mistaken for another.
std::string new_room_code(std::uint64_t random);

/// Returns the name as a room shows it. Throws an InputError if it is empty or too long.
std::string checked_name(std::string_view name);

/// Returns the modes that a room can play under those rules, each with its usual goal. A battle comes first,
/// if there is one.
std::vector<Mode> modes_under(const RuleSet& set);
/// Returns the goals that a room can choose among, for one of those modes.
std::vector<int> goals_under(const RuleSet& set, Mode::Kind kind);

bool offers(const RuleSet& set, const Mode& mode);

/// Returns the rule set that the terms name. Throws an InputError unless a match can be played on them.
std::shared_ptr<const RuleSet> rule_set_for(const Terms& terms,
                                            std::span<const std::shared_ptr<const RuleSet>> sets);

}  // namespace minowell::online
