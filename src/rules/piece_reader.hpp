#pragma once

#include <string>

#include "base/colour.hpp"
#include "engine/rules.hpp"
#include "rules/rule_file.hpp"

// A rule file describes pieces by pictures and a way of turning; the engine wants tables of states
// and offsets. This is where one becomes the other.
namespace minowell {

/// The dealer's letters in upper case, repeats and all.
std::string read_piece_letters(const RuleFile& file);

/// Throws an InputError also if the piece could not enter the empty well.
PieceRules read_piece(const RuleFile& file, char letter, const BoardRules& board);

Colour read_piece_colour(const RuleFile& file, char letter);

}  // namespace minowell
