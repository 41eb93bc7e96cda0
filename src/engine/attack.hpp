#pragma once

#include <algorithm>
#include <array>

#include "engine/score.hpp"

namespace minowell {

/// No more garbage than this rises after one piece.
inline constexpr int most_rising_rows = 8;

/// The rows of garbage that a lock is worth, before it cancels any.
constexpr int attack_of(const Clear& clear) {
  constexpr std::array plain{0, 0, 1, 2, 4};
  constexpr std::array by_combo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
  if (clear.rows == 0) return 0;
  if (clear.emptied_well) return 10;
  int rows = plain[std::min(clear.rows, 4)];
  if (clear.spin != Spin::none) rows = clear.spin == Spin::full ? 2 * clear.rows : clear.rows - 1;
  return rows + (clear.back_to_back > 0 ? 1 : 0) + by_combo[std::min(clear.combo, 11)];
}

}  // namespace minowell
