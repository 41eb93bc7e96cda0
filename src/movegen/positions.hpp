#pragma once

#include "movegen/bitboard.hpp"
#include "movegen/placement.hpp"

// This header applies a piece's moves and rotations to a whole set of positions at once. The flood fill is
// built from these operations.

namespace minowell::movegen {

/// `Positions` is a set of positions of one piece. Each rotation state has a bitboard of the cells that the
/// centre is in, and is named for the way that a T points.
template <class Bitboard>
struct Positions {
  Bitboard north;
  Bitboard east;
  Bitboard south;
  Bitboard west;

  [[gnu::always_inline]] Positions operator&(const Positions& other) const {
    return {north & other.north, east & other.east, south & other.south, west & other.west};
  }
  [[gnu::always_inline]] Positions operator|(const Positions& other) const {
    return {north | other.north, east | other.east, south | other.south, west | other.west};
  }
  [[gnu::always_inline]] Positions operator-(const Positions& other) const {
    return {north - other.north, east - other.east, south - other.south, west - other.west};
  }
  template <Cell By>
  [[gnu::always_inline]] Positions moved() const {
    return {movegen::moved<By>(north), movegen::moved<By>(east), movegen::moved<By>(south),
            movegen::moved<By>(west)};
  }
  [[gnu::always_inline]] bool any() const { return ((north | east) | (south | west)).any(); }
};

template <Tetromino Piece, int State, class Bitboard>
[[gnu::always_inline]] inline Bitboard centres_clear_of(const Bitboard& cells) {
  constexpr std::array<Cell, 4> shape = cells_of(Piece, State);
  constexpr auto across = std::ranges::minmax(shape, {}, &Cell::x);
  constexpr auto up = std::ranges::minmax(shape, {}, &Cell::y);
  const auto within_walls = box<Bitboard, Cell{-across.min.x, -up.min.y},
                                Cell{Stack::width - across.max.x, Stack::rows - up.max.y}>();
  return within_walls - ((seen_at<shape[0]>(cells) | seen_at<shape[1]>(cells)) |
                         (seen_at<shape[2]>(cells) | seen_at<shape[3]>(cells)));
}

/// Returns the positions in which the piece is on the board, and covers none of `cells`. An O gets only its
/// first state, because rotating it changes nothing.
template <Tetromino Piece, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> positions_clear_of(const Bitboard& cells) {
  const Bitboard north = centres_clear_of<Piece, 0>(cells);
  if constexpr (Piece == Tetromino::o) return {north, Bitboard{}, Bitboard{}, Bitboard{}};
  return {north, centres_clear_of<Piece, 1>(cells), centres_clear_of<Piece, 2>(cells),
          centres_clear_of<Piece, 3>(cells)};
}

/// Returns where one step left, right or down leads. The caller must remove the positions that do not fit.
template <class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> stepped(const Positions<Bitboard>& from) {
  return moved<one_down>(from) | moved<Cell{-1, 0}>(from) | moved<Cell{1, 0}>(from);
}

/// `Kicks` chooses which kicks of a rotation to follow. The last is set apart because it makes any T-spin a
/// full one.
enum class Kicks : std::uint8_t { all, early, last };

template <Tetromino Piece, int From, int To, Kicks Which, class Bitboard>
[[gnu::always_inline]] inline Bitboard kicked(const Bitboard& first, const Bitboard& room) {
  // Each kick is tried only from the positions for which all earlier kicks were blocked.
  constexpr std::array<Cell, kick_count> kicks = kicks_of(Piece, From, To);
  const Bitboard second = first - seen_at<kicks[0]>(room);
  const Bitboard third = second - seen_at<kicks[1]>(room);
  const Bitboard fourth = third - seen_at<kicks[2]>(room);
  const Bitboard fifth = fourth - seen_at<kicks[3]>(room);
  const Bitboard early =
      moved<kicks[0]>(first) | moved<kicks[1]>(second) | moved<kicks[2]>(third) | moved<kicks[3]>(fourth);
  const Bitboard last = moved<kicks[4]>(fifth);
  if constexpr (Which == Kicks::all) return early | last;
  return Which == Kicks::early ? early : last;
}

/// Returns where the two 90-degree rotations into state `To` lead, from the states before and after it.
template <Tetromino Piece, int To, Kicks Which, class Bitboard>
[[gnu::always_inline]] inline Bitboard rotated_into(const Bitboard& before, const Bitboard& after,
                                                    const Bitboard& room) {
  constexpr int previous = (To + 3) % 4;
  constexpr int next = (To + 1) % 4;
  if constexpr (kicks_of(Piece, previous, To) == kicks_of(Piece, next, To))
    return kicked<Piece, next, To, Which>(before | after, room);
  else
    return kicked<Piece, previous, To, Which>(before, room) | kicked<Piece, next, To, Which>(after, room);
}

/// Returns where a 90-degree rotation either way leads. The caller must remove the positions that do not fit.
template <Tetromino Piece, Kicks Which = Kicks::all, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> rotated(const Positions<Bitboard>& from,
                                                          const Positions<Bitboard>& room) {
  if constexpr (Piece == Tetromino::o) return from;
  return {rotated_into<Piece, 0, Which>(from.west, from.east, room.north),
          rotated_into<Piece, 1, Which>(from.north, from.south, room.east),
          rotated_into<Piece, 2, Which>(from.east, from.west, room.south),
          rotated_into<Piece, 3, Which>(from.south, from.north, room.west)};
}

/// Keeps one of every two positions that cover the same cells.
template <Tetromino Piece, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> without_twins(const Positions<Bitboard>& all) {
  if constexpr (!has_twins(Piece)) return all;
  return {all.north | moved<to_twin(Piece, 0)>(all.south), all.east | moved<to_twin(Piece, 1)>(all.west),
          Bitboard{}, Bitboard{}};
}

}  // namespace minowell::movegen
