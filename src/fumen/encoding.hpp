#pragma once

#include <array>
#include <string>
#include <string_view>

#include "fumen/fumen.hpp"

// This header holds the details of fumen's encoding that the reader and the writer share. A code is a series
// of numbers in base 64. Each page has its field, as runs of differences from the page before; then one
// number for its piece and flags, which fumen calls the action; and then its comment, if that has changed.
namespace minowell::fumen {

/// Fumen's number for a cell is the index of its letter in this string.
inline constexpr std::string_view cell_letters = ".ILOZTJSX";

/// A field's cells count from the top left. The last row lies under the floor, and rises as garbage when a
/// page says so.
inline constexpr int cell_count = (height + 1) * width;
using Field = std::array<int, cell_count>;

constexpr int index_of(Cell cell) {
  return (height - 1 - cell.y) * width + cell.x;
}

/// One number encodes a run of cells: its length, and how the cells differ from the page before. This offset
/// is added to the difference, so that it is never negative.
inline constexpr int no_difference = 8;
constexpr int unchanged_field(int cells) {
  return no_difference * cells + cells - 1;
}

/// These flags are stored above the piece in a page's action.
enum Flag : std::uint8_t { rises = 1, mirrors = 2, coloured = 4, has_comment = 8, does_not_lock = 16 };

/// Comments are printable ASCII, four characters to a number.
inline constexpr int comment_base = 96;
inline constexpr std::size_t longest_comment = 4095;

/// Converts an orientation to fumen's numbering or back again. Fumen counts counter-clockwise from the south,
/// so the conversion is its own inverse.
constexpr int convert_orientation(int orientation) {
  return (6 - orientation) % 4;
}
/// Returns the step from the cell by which fumen places a piece to the piece's centre.
Cell to_centre(movegen::Tetromino piece, int orientation);

bool fits(movegen::Placement piece);
/// Adds the piece to the field, if there is one, and clears the full rows.
void lock(Field& field, const std::optional<movegen::Placement>& piece);

/// These work like JavaScript's `escape` and `unescape`, which encode UTF-16.
std::string escaped(std::string_view utf8);
std::string unescaped(std::string_view text);

}  // namespace minowell::fumen
