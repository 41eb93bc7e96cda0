#pragma once

#include <array>
#include <string>
#include <string_view>

#include "fumen/fumen.hpp"

// What the reader and the writer of fumen share.
namespace minowell::fumen {

/// A cell's number is its letter's place here.
inline constexpr std::string_view cell_letters = ".ILOZTJSX";

/// From the top left. The last row lies under the floor, and rises when a page says so.
inline constexpr int cell_count = (height + 1) * width;
using Field = std::array<int, cell_count>;

constexpr int index_of(Cell cell) {
  return (height - 1 - cell.y) * width + cell.x;
}

/// A run of cells is one number, of their length and of how they differ from the page before.
inline constexpr int no_difference = 8;
constexpr int unchanged_field(int cells) {
  return no_difference * cells + cells - 1;
}

/// The bits of a page's number, above its piece.
enum Flag : std::uint8_t { rises = 1, mirrors = 2, coloured = 4, has_comment = 8, stays_loose = 16 };

/// Comments are printable ASCII, four characters to a number.
inline constexpr int comment_base = 96;
inline constexpr std::size_t longest_comment = 4095;

/// Fumen counts orientations backwards from the south, which is its own inverse.
constexpr int other_way_round(int orientation) {
  return (6 - orientation) % 4;
}
/// From the cell by which fumen places a piece to the piece's centre.
Cell to_centre(movegen::Tetromino piece, int orientation);

bool fits(movegen::Placement piece);
/// Puts the piece in, if there is one, and clears the full rows.
void lock(Field& field, const std::optional<movegen::Placement>& piece);

/// As JavaScript's `escape` and `unescape`, which work on UTF-16.
std::string escaped(std::string_view utf8);
std::string unescaped(std::string_view text);

}  // namespace minowell::fumen
