#pragma once

#include <algorithm>
#include <array>

#include "engine/attack.hpp"

namespace minowell {

/// The figures that players compare.
struct Tally {
  int pieces = 0;
  /// Clears of one, two, three, and four or more rows.
  std::array<int, 4> clears{};
  int spins = 0;
  int longest_combo = 0;
  int emptied_wells = 0;
  /// Rows of garbage: all that were earned, and those left to send after cancelling.
  int attack = 0;
  int sent = 0;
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
    attack += attack_of(clear);
    if (clear.rows > 0) ++clears[std::min(clear.rows, 4) - 1];
    if (clear.spin != Spin::none) ++spins;
    if (clear.emptied_well) ++emptied_wells;
    longest_combo = std::max(longest_combo, clear.combo);
  }

  /// Of another round. What was dealt stays this round's.
  void add(const Tally& other) {
    for (const auto count :
         {&Tally::pieces, &Tally::spins, &Tally::emptied_wells, &Tally::attack, &Tally::sent})
      this->*count += other.*count;
    for (std::size_t rows = 0; rows < clears.size(); ++rows) clears[rows] += other.clears[rows];
    longest_combo = std::max(longest_combo, other.longest_combo);
  }

  bool operator==(const Tally&) const = default;
};

}  // namespace minowell
