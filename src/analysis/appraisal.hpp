#pragma once

#include <cstdint>
#include <vector>

#include "analysis/reason.hpp"

// This header judges one placement, for a review and for a puzzle.

namespace minowell::coach {

/// A `Unit` is what costs are measured in. They are kept in hundredths of it.
enum class Unit : std::uint8_t { lines, holes, pieces, seconds };

inline constexpr auto unit_names = names<Unit>("lines", "holes", "pieces", "seconds");
/// Losing the game costs this, and no placement costs more.
inline constexpr int highest_cost = 2000;

/// A placement that is fine has an empty `Appraisal`.
struct Appraisal {
  Grade grade = Grade::fine;
  int cost = 0;
  Reason reason{};
  /// The better line starts with what should have been played, and goes on with the other known pieces.
  std::vector<Landing> better{};
};

/// Returns the unit of `appraise`, which never is seconds.
Unit unit_of(const Rules& rules, Aim aim);

/// Compares a placement with the bot's own, by what the player could see. A search is only an estimate, so
/// the placement counts as fine unless the difference is large, a wider search confirms it, and it has a
/// reason.
Job<Appraisal> appraise(const bot::Observation& observation, Aim aim, Landing played);

}  // namespace minowell::coach
