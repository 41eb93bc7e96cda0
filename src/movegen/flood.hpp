#pragma once

#include <bit>

#include "movegen/generator.hpp"
#include "movegen/positions.hpp"

// This header is the heart of the move generator: a flood fill that finds everywhere a piece can come to
// rest. It does not visit positions one by one. It keeps a set of them, as a bitboard for each rotation
// state, and applies each move to the whole set at once. `find_resting` goes through these steps:
//
// 1. It finds `room`, the positions in which the piece fits, and `grounded`, those of them in which it cannot
//    fall.
// 2. It starts with every position that the piece can drop straight into. If the stack is too near the spawn
//    row for that, it starts with just the spawn position.
// 3. It adds the positions that a step left, right or down leads to, and those that a rotation with its kicks
//    leads to, keeping only the ones in `room`.
// 4. It repeats step 3 until nothing is added, or until all of `grounded` has been reached. On a stack with
//    no overhangs, step 2 has usually reached it all already.
// 5. It records the grounded positions that were reached. A T's are sorted by the spin that they would score.
//
// The fill runs on either of two layouts (see bitboard.hpp): a low bitboard, which is one 256-bit vector and
// serves stacks of up to 14 rows, or a tall one, which serves any stack. North, east, south and west are the
// rotation states 0 to 3.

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

/// Returns the empty cells that have no filled cell above them, by smearing the filled cells downwards.
template <class Bitboard>
[[gnu::always_inline]] inline Bitboard open_cells(const Bitboard& filled) {
  Bitboard covered = filled | moved<Cell{0, -1}>(filled);
  covered = covered | moved<Cell{0, -2}>(covered);
  covered = covered | moved<Cell{0, -4}>(covered);
  if constexpr (is_low<Bitboard>) {
    // Bits shifted through the floor come out in the seven empty rows at the top of another column, so they
    // are masked off after every seven rows.
    covered = covered & whole_rows<Bitboard, low_height>();
    covered = (covered | moved<Cell{0, -7}>(covered)) & whole_rows<Bitboard, low_height>();
  } else {
    covered = covered | moved<Cell{0, -8}>(covered);
    covered = covered | moved<Cell{0, -16}>(covered);
    covered = covered | moved<Cell{0, -32}>(covered);
  }
  return whole_rows<Bitboard>() - covered;
}

/// Returns the positions that the flood fill starts from: all that the piece can drop straight into, or only
/// its spawn position if the stack is in the way.
template <Tetromino Piece, class Bitboard>
[[gnu::always_inline]] inline Positions<Bitboard> flood_start(const Stack& stack, int spawn_row,
                                                              const Positions<Bitboard>& room) {
  if (is_low<Bitboard> || spawns_freely(stack.height(), spawn_row))
    return positions_within<Piece>(open_cells(filled_cells<Bitboard>(stack)));
  const Cell spawn = spawn_cell(spawn_row);
  return {Bitboard::of(Bitboard::Layout::box(spawn, spawn + Cell{1, 1})) & room.north, Bitboard{}, Bitboard{},
          Bitboard{}};
}

/// Adds the positions that steps sideways and down lead to. A tall bitboard follows them to the end. On a low
/// stack they seldom lead far, so it takes just `Steps` of them, which costs less than an unpredictable
/// branch.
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

/// Returns the positions that moves can reach from `start`. It stops early once they include all of `wanted`.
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

/// `Corners` sorts the positions of a T by which of the four cells diagonal to its centre are blocked.
template <class Bitboard>
struct Corners {
  /// In these positions at least three corners are blocked, which any spin needs.
  Positions<Bitboard> three_blocked;
  /// In these positions both of the corners that the T points between are blocked, which makes a spin full.
  Positions<Bitboard> front_blocked;
};

template <class Bitboard>
[[gnu::always_inline]] inline Corners<Bitboard> corners_in(const Bitboard& empty) {
  const Bitboard north_east = empty - seen_at<Cell{1, 1}>(empty);
  const Bitboard south_east = empty - seen_at<Cell{1, -1}>(empty);
  const Bitboard south_west = empty - seen_at<Cell{-1, -1}>(empty);
  const Bitboard north_west = empty - seen_at<Cell{-1, 1}>(empty);
  const Positions<Bitboard> front_blocked{north_west & north_east, north_east & south_east,
                                          south_east & south_west, south_west & north_west};
  const Bitboard three_blocked =
      (front_blocked.north | front_blocked.south) & (front_blocked.east | front_blocked.west);
  return {{three_blocked, three_blocked, three_blocked, three_blocked}, front_blocked};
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

/// Finds where the piece can come to rest, by the steps at the top of this file. A low bitboard may be used
/// only if the stack is at most `low_height` high and the piece spawns freely.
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
    const auto [three_blocked, front_blocked] = corners_in(empty);
    if (const Positions<Bitboard> slots = grounded & three_blocked; slots.any()) {
      // A spin depends on the last move, so every way into a slot matters and the flood fill must not stop
      // early. One more rotation from all that was reached then shows which slots can be rotated into, and by
      // which kick.
      const Positions<Bitboard> reached = flood<Piece>(start, room, room);
      const Positions<Bitboard> early = rotated<Piece, Kicks::early>(reached, room) & slots;
      const Positions<Bitboard> last = rotated<Piece, Kicks::last>(reached, room) & slots;
      record(resting, Spin::none, ((reached - three_blocked) | start | stepped(reached)) & grounded);
      record(resting, Spin::mini, early - front_blocked);
      record(resting, Spin::full, (early & front_blocked) | last);
      return resting;
    }
  }
  record(resting, Spin::none, without_twins<Piece>(flood<Piece>(start, room, grounded) & grounded));
  return resting;
}

}  // namespace minowell::movegen
