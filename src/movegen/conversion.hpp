#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/rules.hpp"
#include "movegen/stack.hpp"

// Between the engine's pieces and pictures, which are for any rules, and the generator's own.
namespace minowell::movegen {

/// From rows of ten, the top one first, with a dot for an empty cell.
Stack stack_from(const std::vector<std::string>& rows);

/// Nothing unless it has the letter of one of the seven pieces, and one of that piece's shapes.
std::optional<Placement> placement_of(const Rules& rules, const Piece& piece);

}  // namespace minowell::movegen
