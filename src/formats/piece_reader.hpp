#pragma once

#include <string>

#include "engine/rules.hpp"
#include "formats/colour.hpp"
#include "formats/rule_file.hpp"

// A rule file describes pieces by pictures and a way of turning; the engine wants tables of states
// and offsets. This is where one becomes the other.
namespace minowell {

/// The dealer's letters in upper case, repeats and all.
std::string read_piece_letters(const RuleFile& file);

/// Throws a Fault also if the piece could not enter the empty well.
PieceKind read_piece(const RuleFile& file, char letter, const WellRules& well);

Colour read_piece_colour(const RuleFile& file, char letter);

}  // namespace minowell
