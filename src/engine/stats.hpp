#pragma once

#include <algorithm>
#include <array>

#include "engine/garbage.hpp"
#include "engine/rules.hpp"

namespace minowell {

/// The figures that players compare.
struct Stats {
  int pieces = 0;
  /// Clears of one, two, three, and four or more rows.
  std::array<int, 4> clears{};
  int spins = 0;
  int longest_combo = 0;
  int all_clears = 0;
  /// Rows of garbage: all that were earned, and those left to send after cancelling.
  int attack = 0;
  int sent = 0;
  /// How many pieces the dealer has handed over: in all, of each kind, and up to the last of each kind.
  int dealt = 0;
  PerKind<int> dealt_of{};
  PerKind<int> last_dealt{};

  QueuedPiece count(QueuedPiece queued) {
    ++dealt_of[queued.kind];
    last_dealt[queued.kind] = ++dealt;
    return queued;
  }

  void count(const Clear& clear) {
    ++pieces;
    attack += attack_of(clear);
    if (clear.lines > 0) ++clears[std::min(clear.lines, 4) - 1];
    if (clear.spin != Spin::none) ++spins;
    if (clear.all_clear) ++all_clears;
    longest_combo = std::max(longest_combo, clear.combo);
  }

  /// Of another round. What was dealt stays this round's.
  void add(const Stats& other) {
    for (const auto count : {&Stats::pieces, &Stats::spins, &Stats::all_clears, &Stats::attack, &Stats::sent})
      this->*count += other.*count;
    for (std::size_t lines = 0; lines < clears.size(); ++lines) clears[lines] += other.clears[lines];
    longest_combo = std::max(longest_combo, other.longest_combo);
  }

  bool operator==(const Stats&) const = default;
};

}  // namespace minowell
