#pragma once

#include <atomic>
#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include "analysis/moves.hpp"

namespace minowell::bot {

/// What is worse about a placement than about the bot's, in the order in which that is looked for.
enum class Flaw : std::uint8_t {
  none,
  fatal,
  hole,
  covered_well,
  broke_back_to_back,
  missed_clear,
  too_high,
  rough
};

inline constexpr auto flaw_names = names<Flaw>("none", "fatal", "hole", "covered-well", "broke-back-to-back",
                                               "missed-clear", "too-high", "rough");

struct MoveReview {
  /// Of the piece, from 1.
  int number = 0;
  Move move;
  Landing best{};
  /// In hundredths. A hundred is about a row of attack under the modern rules, and about a hole under others.
  int cost = 0;
  Flaw flaw = Flaw::none;
};

struct Review {
  /// One for each piece.
  std::vector<int> costs;
  /// Up to five, the costliest first.
  std::vector<MoveReview> costliest;
};

/// Has the bot judge each of the first player's placements, from what that player could see. The same
/// replay always gets the same review. `judged` counts the pieces for another thread to read.
Review review_of(const Replay& replay, const std::stop_token& stop, std::atomic<int>& judged);

/// As docs/practice.md describes it.
std::string review_json(const Review& review);

}  // namespace minowell::bot
