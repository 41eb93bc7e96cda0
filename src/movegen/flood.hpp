#pragma once

#include <bit>

#include "movegen/generator.hpp"
#include "movegen/positions.hpp"

// Follows all of a piece's positions at once, a move at a time, as water floods a cave.
// Floods the well for one piece, and keeps the positions in which it rests, each with its spins.

namespace minowell::movegen {

template <class Bitboard>
inline constexpr bool is_low = std::same_as<typename Bitboard::Layout, Low>;

template <class Bitboard>
[[gnu::always_inline]] inline Bitboard filled_cells(const Stack& stack) {
  if constexpr (is_low<Bitboard>) {
    const auto& column = stack.columns;
    return Bitboard::of({column[0], column[1], column[2], column[3]}) |
           moved<Cell{4, 0}>(Bitboard::of({column[4], column[5], column[6], column[7]})) |
           moved<Cell{8, 0}>(Bitboard::of({column[8], column[9], 0, 0}));
  } else {
    return Bitboard::of(stack.columns);
  }
}

/// The cells that have no filled one above them.
template <class Bitboard>
[[gnu::always_inline]] inline Bitboard open_cells(const Bitboard& filled) {
  Bitboard covered = filled | moved<Cell{0, -1}>(filled);
  covered = covered | moved<Cell{0, -2}>(covered);
  covered = covered | moved<Cell{0, -4}>(covered);
  if constexpr (is_low<Bitboard>) {
    // What sinks through the floor comes out in the seven empty rows at the top of another column.
    covered = covered & whole_rows<Bitboard, low_height>();
    covered = (covered | moved<Cell{0, -7}>(covered)) & whole_rows<Bitboard, low_height>();
  } else {
    covered = covered | moved<Cell{0, -8}>(covered);
    covered = covered | moved<Cell{0, -16}>(covered);
    covered = covered | moved<Cell{0, -32}>(covered);
  }
  return whole_rows<Bitboard>() - covered;
}

/// Where the flood starts: with all that can be dropped straight in, unless the stack is in the way.
template <Tetromino Piece, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> flood_start(const Stack& stack, int spawn_row,
                                                              const Positions<Bitboard>& room) {
  if (is_low<Bitboard> || spawns_freely(stack.height(), spawn_row))
    return positions_within<Piece>(open_cells(filled_cells<Bitboard>(stack)));
  const Cell entry = spawn_cell(spawn_row);
  return {Bitboard::of(Bitboard::Layout::box(entry, entry + Cell{1, 1})) & room.north, Bitboard{}, Bitboard{},
          Bitboard{}};
}

/// Adds what shifts and steps down lead to. On a low stack they seldom lead far, and taking a fixed
/// number of them costs less than a branch that the processor cannot foresee.
template <int Steps, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> spread(const Positions<Bitboard>& from,
                                                         const Positions<Bitboard>& room) {
  if constexpr (!is_low<Bitboard>) {
    return {from.north.spread_in(room.north), from.east.spread_in(room.east),
            from.south.spread_in(room.south), from.west.spread_in(room.west)};
  } else if constexpr (Steps > 0) {
    return spread<Steps - 1>((from | stepped(from)) & room, room);
  } else {
    return from;
  }
}

/// What moves lead to from `start`. It stops early once that includes all of `wanted`.
template <Tetromino Piece, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> flood(const Positions<Bitboard>& start,
                                                        const Positions<Bitboard>& room,
                                                        const Positions<Bitboard>& wanted) {
  Positions<Bitboard> reached = spread<2>(start, room);
  while ((wanted - reached).any()) {
    const Positions<Bitboard> before = reached;
    reached = spread<1>((reached | rotated<Piece>(reached, room)) & room, room);
    if (!(reached - before).any()) break;
  }
  return reached;
}

/// The positions of a T, by which of the cells diagonal to its centre are blocked.
template <class Bitboard>
struct Corners {
  /// Three or four of them.
  Positions<Bitboard> wedged;
  /// Both of those that it points between.
  Positions<Bitboard> facing;
};

template <class Bitboard>
[[gnu::always_inline]] inline Corners<Bitboard> corners_in(const Bitboard& empty) {
  const Bitboard north_east = empty - seen_at<Cell{1, 1}>(empty);
  const Bitboard south_east = empty - seen_at<Cell{1, -1}>(empty);
  const Bitboard south_west = empty - seen_at<Cell{-1, -1}>(empty);
  const Bitboard north_west = empty - seen_at<Cell{-1, 1}>(empty);
  const Positions<Bitboard> facing{north_west & north_east, north_east & south_east, south_east & south_west,
                                   south_west & north_west};
  const Bitboard wedged = (facing.north | facing.south) & (facing.east | facing.west);
  return {{wedged, wedged, wedged, wedged}, facing};
}

template <class Bitboard>
[[gnu::always_inline]] inline void record(RestingPositions<typename Bitboard::Layout>& resting, Spin spin,
                                          const Positions<Bitboard>& found) {
  auto& states = resting.centres[static_cast<std::size_t>(spin)];
  states = {found.north.bits(), found.east.bits(), found.south.bits(), found.west.bits()};
#pragma GCC unroll 4
  for (const auto& state : states) {
#pragma GCC unroll 4
    for (const std::uint64_t word : state) resting.count += std::popcount(word);
  }
}

/// Low planes are only for a stack of at most `low_height` that the piece enters freely.
template <Tetromino Piece, class Bitboard>
[[gnu::always_inline]] inline RestingPositions<typename Bitboard::Layout> find_resting(const Stack& stack,
                                                                                       int spawn_row,
                                                                                       bool spins) {
  const Bitboard empty = whole_rows<Bitboard>() - filled_cells<Bitboard>(stack);
  const Positions<Bitboard> room = positions_within<Piece>(empty);
  const Positions<Bitboard> grounded = room - seen_at<one_down>(room);
  const Positions<Bitboard> start = flood_start<Piece>(stack, spawn_row, room);

  RestingPositions<typename Bitboard::Layout> resting;
  if (Piece == Tetromino::t && spins) {
    const auto [wedged, facing] = corners_in(empty);
    if (const Positions<Bitboard> slots = grounded & wedged; slots.any()) {
      // A spin depends on the last move, so every way into a slot is wanted, from anywhere.
      const Positions<Bitboard> reached = flood<Piece>(start, room, room);
      const Positions<Bitboard> early = rotated<Piece, Kicks::early>(reached, room) & slots;
      const Positions<Bitboard> last = rotated<Piece, Kicks::last>(reached, room) & slots;
      record(resting, Spin::none, ((reached - wedged) | start | stepped(reached)) & grounded);
      record(resting, Spin::mini, early - facing);
      record(resting, Spin::full, (early & facing) | last);
      return resting;
    }
  }
  record(resting, Spin::none, without_twins<Piece>(flood<Piece>(start, room, grounded) & grounded));
  return resting;
}

}  // namespace minowell::movegen
