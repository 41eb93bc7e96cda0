#pragma once

#include "movegen/positions.hpp"
#include "movegen/resting.hpp"

// Follows all of a piece's positions at once, a move at a time, as water floods a cave.
namespace minowell::movegen {

template <class Plane>
inline constexpr bool is_low = std::same_as<typename Plane::Layout, Low>;

template <class Plane>
[[gnu::always_inline]] inline Plane filled_cells(const Stack& stack) {
  if constexpr (is_low<Plane>) {
    const auto& column = stack.columns;
    return Plane::of({column[0], column[1], column[2], column[3]}) |
           moved<Cell{4, 0}>(Plane::of({column[4], column[5], column[6], column[7]})) |
           moved<Cell{8, 0}>(Plane::of({column[8], column[9], 0, 0}));
  } else {
    return Plane::of(stack.columns);
  }
}

/// The cells that have no filled one above them.
template <class Plane>
[[gnu::always_inline]] inline Plane open_cells(const Plane& filled) {
  Plane covered = filled | moved<Cell{0, -1}>(filled);
  covered = covered | moved<Cell{0, -2}>(covered);
  covered = covered | moved<Cell{0, -4}>(covered);
  if constexpr (is_low<Plane>) {
    // What sinks through the floor comes out in the seven empty rows at the top of another column.
    covered = covered & whole_rows<Plane, low_height>();
    covered = (covered | moved<Cell{0, -7}>(covered)) & whole_rows<Plane, low_height>();
  } else {
    covered = covered | moved<Cell{0, -8}>(covered);
    covered = covered | moved<Cell{0, -16}>(covered);
    covered = covered | moved<Cell{0, -32}>(covered);
  }
  return whole_rows<Plane>() - covered;
}

/// Where the flood starts: with all that can be dropped straight in, unless the stack is in the way.
template <Tetromino Piece, class Plane>
[[gnu::always_inline]] inline Positions<Plane> springs(const Stack& stack, int entry_row,
                                                       const Positions<Plane>& room) {
  if (is_low<Plane> || enters_freely(stack.height(), entry_row))
    return positions_within<Piece>(open_cells(filled_cells<Plane>(stack)));
  const Cell entry = entry_in(entry_row);
  return {Plane::of(Plane::Layout::box(entry, entry + Cell{1, 1})) & room.north, Plane{}, Plane{}, Plane{}};
}

/// Adds what shifts and steps down lead to. On a low stack they seldom lead far, and taking a fixed
/// number of them costs less than a branch that the processor cannot foresee.
template <int Steps, class Plane>
[[gnu::always_inline]] inline Positions<Plane> spread(const Positions<Plane>& from,
                                                      const Positions<Plane>& room) {
  if constexpr (!is_low<Plane>) {
    return {from.north.spread_in(room.north), from.east.spread_in(room.east),
            from.south.spread_in(room.south), from.west.spread_in(room.west)};
  } else if constexpr (Steps > 0) {
    return spread<Steps - 1>((from | stepped(from)) & room, room);
  } else {
    return from;
  }
}

/// What moves lead to from `start`. It stops early once that includes all of `wanted`.
template <Tetromino Piece, class Plane>
[[gnu::always_inline]] inline Positions<Plane> flood(const Positions<Plane>& start,
                                                     const Positions<Plane>& room,
                                                     const Positions<Plane>& wanted) {
  Positions<Plane> reached = spread<2>(start, room);
  while ((wanted - reached).any()) {
    const Positions<Plane> before = reached;
    reached = spread<1>((reached | turned<Piece>(reached, room)) & room, room);
    if (!(reached - before).any()) break;
  }
  return reached;
}

}  // namespace minowell::movegen
