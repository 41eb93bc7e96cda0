#pragma once

#include <bit>

#include "movegen/flood.hpp"

// Floods the well for one piece, and keeps the positions in which it rests, each with its spins.
namespace minowell::movegen {

/// The positions of a T, by which of the cells diagonal to its centre are blocked.
template <class Plane>
struct Corners {
  /// Three or four of them.
  Positions<Plane> wedged;
  /// Both of those that it points between.
  Positions<Plane> facing;
};

template <class Plane>
[[gnu::always_inline]] inline Corners<Plane> corners_in(const Plane& empty) {
  const Plane north_east = empty - seen_at<Cell{1, 1}>(empty);
  const Plane south_east = empty - seen_at<Cell{1, -1}>(empty);
  const Plane south_west = empty - seen_at<Cell{-1, -1}>(empty);
  const Plane north_west = empty - seen_at<Cell{-1, 1}>(empty);
  const Positions<Plane> facing{north_west & north_east, north_east & south_east, south_east & south_west,
                                south_west & north_west};
  const Plane wedged = (facing.north | facing.south) & (facing.east | facing.west);
  return {{wedged, wedged, wedged, wedged}, facing};
}

template <class Plane>
[[gnu::always_inline]] inline void record(Resting<typename Plane::Layout>& resting, Spin spin,
                                          const Positions<Plane>& found) {
  auto& states = resting.centres[static_cast<std::size_t>(spin)];
  states = {found.north.bits(), found.east.bits(), found.south.bits(), found.west.bits()};
#pragma GCC unroll 4
  for (const auto& state : states) {
#pragma GCC unroll 4
    for (const std::uint64_t word : state) resting.count += std::popcount(word);
  }
}

/// Low planes are only for a stack of at most `low_height` that the piece enters freely.
template <Tetromino Piece, class Plane>
[[gnu::always_inline]] inline Resting<typename Plane::Layout> find_resting(const Stack& stack, int entry_row,
                                                                           bool spins) {
  const Plane empty = whole_rows<Plane>() - filled_cells<Plane>(stack);
  const Positions<Plane> room = positions_within<Piece>(empty);
  const Positions<Plane> grounded = room - seen_at<one_down>(room);
  const Positions<Plane> start = springs<Piece>(stack, entry_row, room);

  Resting<typename Plane::Layout> resting;
  if (Piece == Tetromino::t && spins) {
    const auto [wedged, facing] = corners_in(empty);
    if (const Positions<Plane> slots = grounded & wedged; slots.any()) {
      // A spin depends on the last move, so every way into a slot is wanted, from anywhere.
      const Positions<Plane> reached = flood<Piece>(start, room, room);
      const Positions<Plane> early = turned<Piece, Kicks::early>(reached, room) & slots;
      const Positions<Plane> last = turned<Piece, Kicks::last>(reached, room) & slots;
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
