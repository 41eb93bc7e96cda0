#pragma once

#include <optional>
#include <vector>

#include "app/context.hpp"
#include "ui/dialogs.hpp"

// The practice screen and the editor copy and paste positions as fumen codes, the format in which players
// share boards. Any failure is shown to the player as a warning.
namespace minowell {

/// Returns the entries of a screen's menu that copy its position, as a code or a link. A player with no
/// keyboard also gets one that asks for a code, and hands it to the screen as if it had been pasted.
MenuEntries exchange_entries(Context& context, DialogStack& dialogs, Screen& screen, const RuleSet& set,
                             const std::function<Setup()>& position);
/// Tidies what the player puts into a field that asks for a code.
std::string tidy_code(const std::string& text);
/// Returns the pages of a pasted fumen code. The list is empty if the text was typed, if it is not a valid
/// code, or if its first page does not suit the rules.
std::vector<fumen::Page> pasted_fumen(Context& context, const Text& text, const Rules& rules);
/// Returns a sentence that tells the player how to paste a code, or an empty string if the board is not as
/// wide as fumen's.
std::string invitation_to_paste(const Context& context, const Rules& rules);

}  // namespace minowell
