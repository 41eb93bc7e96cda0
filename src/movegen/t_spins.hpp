#pragma once

#include "movegen/flood.hpp"

// This header sorts the resting positions of a T by the spin that they score, which depends on the corners
// around the T and on the last move.

namespace minowell::movegen {

/// `Corners` sorts the positions of a T by which of the four cells diagonal to its centre are blocked.
template <class Bitboard>
struct Corners {
  /// In these positions at least three corners are blocked, which any spin needs.
  Positions<Bitboard> three_blocked;
  /// In these positions both of the corners that the T points between are blocked, which makes a spin full.
  Positions<Bitboard> front_blocked;
};

template <Cell Corner, class Bitboard>
[[gnu::always_inline]] inline Bitboard blocked_at(const Bitboard& filled) {
  constexpr Cell size{Stack::width, Stack::rows};
  constexpr Cell low{std::max(-Corner.x, 0), std::max(-Corner.y, 0)};
  constexpr Cell high = size - Cell{std::max(Corner.x, 0), std::max(Corner.y, 0)};
  return seen_at<Corner>(filled) | (box<Bitboard, Cell{}, size>() - box<Bitboard, low, high>());
}

template <class Bitboard>
[[gnu::always_inline]] inline Corners<Bitboard> corners_in(const Bitboard& filled) {
  const Bitboard north_east = blocked_at<Cell{1, 1}>(filled);
  const Bitboard south_east = blocked_at<Cell{1, -1}>(filled);
  const Bitboard south_west = blocked_at<Cell{-1, -1}>(filled);
  const Bitboard north_west = blocked_at<Cell{-1, 1}>(filled);
  const Positions<Bitboard> front_blocked{north_west & north_east, north_east & south_east,
                                          south_east & south_west, south_west & north_west};
  const Bitboard three_blocked =
      (front_blocked.north | front_blocked.south) & (front_blocked.east | front_blocked.west);
  return {{three_blocked, three_blocked, three_blocked, three_blocked}, front_blocked};
}

/// Returns where a T can come to rest, indexed by `Spin`. A position is listed under each spin that some way
/// into it scores.
template <class Bitboard>
[[gnu::always_inline]] inline std::array<Positions<Bitboard>, 3> resting_by_spin(
    const Positions<Bitboard>& start, const Positions<Bitboard>& room, const Corners<Bitboard>& corners) {
  // Every way into a slot matters, so the flood fill must not stop early. One more rotation from all that was
  // reached then shows which slots can be rotated into, and by which kick.
  const Positions<Bitboard> reached = flood<Tetromino::t>(start, room, room);
  const Positions<Bitboard> grounded = grounded_in(room);
  const Positions<Bitboard> slots = grounded & corners.three_blocked;
  const Positions<Bitboard> early = rotated<Tetromino::t, Kicks::early>(reached, room) & slots;
  const Positions<Bitboard> last = rotated<Tetromino::t, Kicks::last>(reached, room) & slots;
  const Positions<Bitboard> never_rotated{start.north, Bitboard{}, Bitboard{}, Bitboard{}};
  return {((reached - slots) | never_rotated | stepped(reached)) & grounded, early - corners.front_blocked,
          (early & corners.front_blocked) | last};
}

}  // namespace minowell::movegen
