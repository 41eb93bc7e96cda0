#pragma once

#include <string>

#include "base/language.hpp"
#include "online/client.hpp"
#include "view/page.hpp"

// These functions put an online room into words.

namespace minowell {

/// Says why the player is no longer in a room, or never got in, and what they can do about it.
std::string end_text(const Translator& tr, const online::Client::End& end);

std::string member_name(const Translator& tr, const online::Roster::Member& member);
/// Shows a member, whether they are ready, and their ping. `self` is the player.
view::Item member_item(const Translator& tr, const online::Roster& roster,
                       const online::Roster::Member& member, online::MemberId self);

/// Names a mode as a room offers it, such as "Battle" or "Sprint".
std::string room_mode_label(const Translator& tr, const RuleSet& set, const Mode& mode);
/// Says how a match in that mode is won.
std::string how_to_win_text(const Translator& tr, const Mode& mode);
/// Says what the next match is waiting for.
std::string waiting_text(const Translator& tr, const online::Roster& roster);

}  // namespace minowell
