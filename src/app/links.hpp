#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "app/navigator.hpp"

// A link opens the game at a rule set, a position, a replay or a room. All that it says comes after its "#",
// as in "play=pivot&inside", so no server ever sees it. docs/browser.md lists the keys.
namespace minowell {

inline constexpr std::size_t longest_link = 16'000;

/// Reads a link, which may come from anyone. It can name only a rule set of the catalogue, and never a file.
/// It can name only a room on the server of the `page`, which is the game's own address. Keys that it does
/// not know are ignored. Throws an InputError.
Destination destination_of_link(std::string_view text, const Catalogue& catalogue,
                                std::string_view page = "");

/// Both may return more than `longest_link`. The second throws an InputError if fumen cannot hold the
/// position.
std::string link_to_replay(const Replay& replay);
std::string link_to_position(const Setup& setup, const RuleSet& set);

}  // namespace minowell
