#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <numeric>

#include "engine/rules.hpp"
#include "engine/score.hpp"

// This header works out how many lines of garbage a clear earns. garbage.hpp takes them from there.

namespace minowell {

/// No single attack is larger than this, whatever the rules, so that no count of lines can overflow.
inline constexpr int largest_attack = 1000;

/// `Attacks` lists the separate attacks of one lock, in lines. Each gets a hole of its own.
class Attacks {
 public:
  /// An attack of no lines is left out.
  void add(int lines) {
    assert(count_ < lines_.size());
    if (lines > 0) lines_[count_++] = lines;
  }

  auto begin() const { return lines_.begin(); }
  auto end() const { return lines_.begin() + static_cast<std::ptrdiff_t>(count_); }
  int total() const { return std::accumulate(begin(), end(), 0); }

  bool operator==(const Attacks&) const = default;

 private:
  std::array<int, 5> lines_{};
  std::size_t count_ = 0;
};

/// Returns the attacks that a clear earns at the time `now`, before any of them cancel waiting garbage. They
/// are the three parts of a surge, the clear's own attack, and that of an all clear, in this order.
Attacks attacks_of(const AttackRules& rules, const Clear& clear, Time now = {});

}  // namespace minowell
