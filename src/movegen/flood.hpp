#pragma once

#include "movegen/positions.hpp"

// This header is the heart of the move generator: a flood fill that finds everywhere a piece can come to
// rest. It does not visit positions one by one. It keeps a set of them, as a bitboard for each rotation
// state, and applies each move to the whole set at once. It goes through these steps:
//
// 1. It finds `room`, the positions in which the piece fits, and `grounded`, those of them in which it cannot
//    fall.
// 2. It starts with every position that the piece can drop straight into. If the stack is too near the spawn
//    row for that, it starts with those that the piece can drop into from that row.
// 3. It adds the positions that a step left, right or down leads to, and those that a rotation with its kicks
//    leads to, keeping only the ones in `room`.
// 4. It repeats step 3 until nothing is added, or until all of `grounded` has been reached. On a stack with
//    no overhangs, step 2 has usually reached it all already.
// 5. It returns the grounded positions that were reached. t_spins.hpp then finds the spin of each T.
//
// North, east, south and west are the rotation states 0 to 3.

namespace minowell::movegen {

/// The low layout serves a stack up to this height, if the piece can drop anywhere. A rotation whose kicks
/// leave the layout's rows can then only end above the stack, where it changes nothing.
inline constexpr int low_height = Low::rows - 4;
/// The tall layout keeps more rows free, in which a piece may have to climb over the stack.
inline constexpr int tall_height = Tall::rows - 6;

/// Returns the cells, and every cell below one of them.
template <int Rows = 1, class Cells>
[[gnu::always_inline]] inline Cells with_all_below(const Cells& cells) {
  if constexpr (Rows < Cells::Layout::rows)
    return with_all_below<2 * Rows>(cells | moved<Cell{0, -Rows}>(cells));
  else
    return cells;
}

/// Returns the positions that the piece can drop straight into from above the stack.
template <Tetromino Piece, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> dropped_from_above(const Bitboard& filled) {
  return positions_clear_of<Piece>(with_all_below(filled));
}

/// Adds the positions that `Steps` steps sideways lead to.
template <int Steps, class Bitboard>
[[gnu::always_inline]] inline Bitboard slid(const Bitboard& from, const Bitboard& room) {
  if constexpr (Steps > 0)
    return slid<Steps - 1>((from | moved<Cell{-1, 0}>(from) | moved<Cell{1, 0}>(from)) & room, room);
  else
    return from;
}

/// Adds the positions that any number of steps down lead to, by the method of `fallen` in stack.hpp.
template <int Rows = 1, class Bitboard>
[[gnu::always_inline]] inline Bitboard sunk(const Bitboard& from, const Bitboard& room) {
  constexpr Cell down{0, -Rows};
  if constexpr (Rows < Bitboard::Layout::rows)
    return sunk<2 * Rows>(from | (moved<down>(from) & room), room & moved<down>(room));
  else
    return from;
}

template <Tetromino Piece, int From, int To, class Bitboard>
[[gnu::always_inline]] inline Bitboard rotated_without_kick(const Bitboard& from, const Bitboard& room) {
  return moved<kicks_of(Piece, From, To).front()>(from) & room;
}

/// Returns the positions that the piece can drop straight into, after it has moved and rotated at the height
/// where it spawns.
template <Tetromino Piece, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> dropped_from_spawn(int spawn_row,
                                                                     const Positions<Bitboard>& room) {
  Stack spawn;
  spawn.fill(spawn_cell(spawn_row));
  const Bitboard north = slid<4>(Bitboard::of(Bitboard::Layout::bits_of(spawn)) & room.north, room.north);
  if constexpr (Piece == Tetromino::o) return {sunk(north, room.north), Bitboard{}, Bitboard{}, Bitboard{}};
  const Bitboard east = slid<2>(rotated_without_kick<Piece, 0, 1>(north, room.east), room.east);
  const Bitboard west = slid<2>(rotated_without_kick<Piece, 0, 3>(north, room.west), room.west);
  const Bitboard south = rotated_without_kick<Piece, 1, 2>(east, room.south) |
                         rotated_without_kick<Piece, 3, 2>(west, room.south);
  return {sunk(north, room.north), sunk(east, room.east), sunk(south, room.south), sunk(west, room.west)};
}

/// Adds the positions that `Steps` steps sideways and down lead to.
template <int Steps, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> spread(const Positions<Bitboard>& from,
                                                         const Positions<Bitboard>& room) {
  if constexpr (Steps > 0)
    return spread<Steps - 1>((from | stepped(from)) & room, room);
  else
    return from;
}

/// Returns the positions that moves can reach from `start`. It stops early once they include all of `wanted`.
template <Tetromino Piece, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> flood(const Positions<Bitboard>& start,
                                                        const Positions<Bitboard>& room,
                                                        const Positions<Bitboard>& wanted) {
  // Steps seldom lead far, so taking a fixed number costs less than an unpredictable branch.
  Positions<Bitboard> reached = spread<2>(start, room);
  while ((wanted - without_twins<Piece>(reached)).any()) {
    const Positions<Bitboard> before = reached;
    reached = spread<1>((reached | rotated<Piece>(reached, room)) & room, room);
    if (!(reached - before).any()) break;
  }
  return reached;
}

template <class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> grounded_in(const Positions<Bitboard>& room) {
  return room - seen_at<one_down>(room);
}

/// Returns where the piece can come to rest.
template <Tetromino Piece, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> resting(const Positions<Bitboard>& start,
                                                          const Positions<Bitboard>& room) {
  const Positions<Bitboard> grounded = grounded_in(room);
  // A position needs to be reached only in one of two states that cover the same cells.
  const Positions<Bitboard> wanted =
      has_twins(Piece) ? Positions<Bitboard>{grounded.north, grounded.east, Bitboard{}, Bitboard{}}
                       : grounded;
  return without_twins<Piece>(flood<Piece>(start, room, wanted)) & wanted;
}

}  // namespace minowell::movegen
