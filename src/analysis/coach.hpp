#pragma once

#include <atomic>
#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include "analysis/moves.hpp"

// The coach reviews a replay: it compares each of the player's placements with the bot's choice, and explains
// the costliest mistakes.

namespace minowell::coach {

/// A `Flaw` says why a placement is worse than the bot's. They are listed in the order in which the coach
/// looks for them.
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
  /// Pieces are numbered from 1.
  int number = 0;
  Move move;
  Landing best{};
  /// The cost says how much worse the move is than `best`. A cost of 100 is about one line sent if
  /// `costs_are_lines`, and otherwise about one hole.
  int cost = 0;
  Flaw flaw = Flaw::none;
};

struct Review {
  /// Each piece has one cost, in the order of play.
  std::vector<int> costs;
  /// Up to five moves are listed, the costliest first.
  std::vector<MoveReview> costliest;
};

/// Returns whether moves are judged by the planner, which counts the rules' own attack and spins. Under other
/// rules the greedy bot judges them.
bool costs_are_lines(const Rules& rules);

/// Has the bot judge each of the first player's placements, using only what that player could see. The same
/// replay always gets the same review. `judged` counts the pieces, so that another thread can show progress.
Review review_of(const Replay& replay, const std::stop_token& stop, std::atomic<int>& judged);

/// Returns the review as the JSON that docs/practice.md describes.
std::string review_json(const Review& review);

}  // namespace minowell::coach
