#include "planner/terrain.hpp"

namespace minowell::planner {
namespace {

// Each shape is tested in all rows at once: `above(rows, 1)` holds y where `rows` holds y + 1.
constexpr Terrain::Rows above(Terrain::Rows rows, unsigned distance) {
  return rows >> distance;
}
constexpr Terrain::Rows below(Terrain::Rows rows, unsigned distance) {
  return rows << distance;
}

/// Returns the rows in which a T with its centre in column `x` would fill this shape or its mirror image:
///
///     # . .
///     T T T
///     # T #
Terrain::Rows open_slots(const Terrain& terrain, int x) {
  const Terrain::Rows left = terrain.filled(x - 1);
  const Terrain::Rows right = terrain.filled(x + 1);
  const Terrain::Rows notch = below(terrain.sky(x) & left & right, 1) & ~left & ~right;
  return notch & ((above(left, 1) & terrain.sky(x + 1)) | (above(right, 1) & terrain.sky(x - 1)));
}

/// Does the same for this shape, which needs a kick, where the T points along `direction`:
///
///     ? # . .
///     ? . . .
///     # T # ?
///     ? T T ?
///     # T ? ?
Terrain::Rows kick_slots(const Terrain& terrain, int x, int direction) {
  const auto inside = [](int column) { return column >= 0 && column < Terrain::width; };
  const Terrain::Rows bar = terrain.filled(x);
  const Terrain::Rows stem = terrain.filled(x + direction);
  const Terrain::Rows shaft = ~below(bar, 1) & ~bar & ~above(bar, 1) & ~above(bar, 2) & above(bar, 3);
  const Terrain::Rows ledge = ~stem & above(stem, 1) & above(terrain.sky(x + direction), 2);
  Terrain::Rows slots = shaft & ledge & above(terrain.sky(x + 2 * direction), 2) & ~Terrain::Rows{1};
  if (slots == 0) return 0;
  if (inside(x - direction))
    slots &= above(terrain.filled(x - direction), 1) & below(terrain.filled(x - direction), 1);
  // The T slides under the overhang from open ground, or is kicked there by a wall.
  const int beyond = x + 3 * direction;
  if (inside(beyond)) slots &= above(terrain.sky(beyond), 2) | above(terrain.filled(beyond), 3);
  return slots;
}

movegen::Placement spin_at(int x, Terrain::Rows rows, std::uint8_t orientation) {
  return {movegen::Tetromino::t, orientation, static_cast<std::uint8_t>(x),
          static_cast<std::uint8_t>(std::countr_zero(rows)), Spin::full};
}

}  // namespace

std::optional<movegen::Placement> find_t_slot(const Terrain& terrain) {
  // Every slot has an overhang, and few columns have holes, so it is quickest to start from those
  // whose holes are open to one side.
  for (unsigned columns = terrain.columns_with_holes(); columns != 0; columns &= columns - 1) {
    const int x = std::countr_zero(columns);
#pragma GCC unroll 2
    for (const int direction : {1, -1}) {
      const int beside = x + direction;
      if (beside < 1 || beside > Terrain::width - 2) continue;
      if ((terrain.holes(x) & terrain.sky(beside)) == 0) continue;
      if (const Terrain::Rows rows = open_slots(terrain, beside)) return spin_at(beside, rows, 2);
      if (const Terrain::Rows rows = kick_slots(terrain, x, direction))
        return spin_at(x, rows, direction > 0 ? 1 : 3);
    }
  }
  return std::nullopt;
}

}  // namespace minowell::planner
