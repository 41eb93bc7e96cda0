#pragma once

#include <algorithm>
#include <array>

#include "engine/score.hpp"

namespace minowell {

/// The figures that players compare. Nothing in the rules reads them.
struct Tally {
  int pieces = 0;
  /// Clears of one, two, three, and four or more rows.
  std::array<int, 4> clears{};
  int spins = 0;
  int longest_combo = 0;
  int emptied_wells = 0;
  /// How many pieces the dealer has handed over: in all, of each kind, and up to the last of each kind.
  int dealt = 0;
  std::array<int, max_kinds> dealt_of{};
  std::array<int, max_kinds> last_dealt{};

  Deal count(Deal deal) {
    ++dealt_of[deal.kind];
    last_dealt[deal.kind] = ++dealt;
    return deal;
  }

  void count(const Clear& clear) {
    ++pieces;
    if (clear.rows > 0) ++clears[std::min(clear.rows, 4) - 1];
    if (clear.spin != Spin::none) ++spins;
    if (clear.emptied_well) ++emptied_wells;
    longest_combo = std::max(longest_combo, clear.combo);
  }

  bool operator==(const Tally&) const = default;
};

}  // namespace minowell
