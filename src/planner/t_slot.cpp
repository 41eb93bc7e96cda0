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

/// The rows for the centre of a T in column `x`, in this shape or its mirror image:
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

/// The same for this shape, where the T points along `way`:
///
///     ? # . .
///     ? . . .
///     # T # ?
///     ? T T ?
///     # T ? ?
Terrain::Rows kick_slots(const Terrain& terrain, int x, int way) {
  const auto inside = [](int column) { return column >= 0 && column < Terrain::width; };
  const Terrain::Rows bar = terrain.filled(x);
  const Terrain::Rows stem = terrain.filled(x + way);
  const Terrain::Rows shaft = ~below(bar, 1) & ~bar & ~above(bar, 1) & ~above(bar, 2) & above(bar, 3);
  const Terrain::Rows ledge = ~stem & above(stem, 1) & above(terrain.sky(x + way), 2);
  Terrain::Rows slots = shaft & ledge & above(terrain.sky(x + 2 * way), 2) & ~Terrain::Rows{1};
  if (slots == 0) return 0;
  if (inside(x - way)) slots &= above(terrain.filled(x - way), 1) & below(terrain.filled(x - way), 1);
  // The T slides under the roof from open ground, or is kicked there by a wall.
  const int beyond = x + 3 * way;
  if (inside(beyond)) slots &= above(terrain.sky(beyond), 2) | above(terrain.filled(beyond), 3);
  return slots;
}

movegen::Placement spin_at(int x, Terrain::Rows rows, std::uint8_t orientation) {
  return {movegen::Tetromino::t, orientation, static_cast<std::uint8_t>(x),
          static_cast<std::uint8_t>(std::countr_zero(rows)), Spin::full};
}

}  // namespace

std::optional<movegen::Placement> find_t_slot(const Terrain& terrain) {
  // Every slot has a roof, and few columns have holes, so it is quickest to start from those.
  for (unsigned columns = terrain.hollow_columns(); columns != 0; columns &= columns - 1) {
    const int x = std::countr_zero(columns);
#pragma GCC unroll 2
    for (const int way : {1, -1}) {
      const int beside = x + way;
      if (beside < 1 || beside > Terrain::width - 2) continue;
      if (const Terrain::Rows rows = open_slots(terrain, beside)) return spin_at(beside, rows, 2);
      if (const Terrain::Rows rows = kick_slots(terrain, x, way)) return spin_at(x, rows, way > 0 ? 1 : 3);
    }
  }
  return std::nullopt;
}

}  // namespace minowell::planner
