#pragma once

#include <array>
#include <chrono>
#include <cstdint>

#include "engine/time.hpp"
#include "engine/types.hpp"

// This header defines modes. A mode is a row of a small table, so no code asks for one by its name.

namespace minowell {

/// `ModeTerms` is all that sets one kind of mode apart from the others.
struct ModeTerms {
  /// The goal is what ends the game well. A mode's `goal` counts in this unit.
  enum class Goal : std::uint8_t { lines, garbage_lines, seconds, rounds };
  enum class Ranked : std::uint8_t { by_score, by_time, not_at_all };
  enum class TopOut : std::uint8_t { ends_game, empties_board };
  enum class Garbage : std::uint8_t { none, supplied, from_opponents };

  Goal goal = Goal::lines;
  Ranked ranked = Ranked::by_score;
  bool level_rises = false;
  TopOut top_out = TopOut::ends_game;
  Garbage garbage = Garbage::none;
};

/// A `Mode` says what a game is played for. It is independent of the rules: the engine can play any rules in
/// any mode.
struct Mode {
  using Goal = ModeTerms::Goal;
  using Ranked = ModeTerms::Ranked;
  using Garbage = ModeTerms::Garbage;

  enum class Kind : std::uint8_t { marathon, sprint, ultra, dig, zen, versus };

  static constexpr std::array<ModeTerms, 6> terms_by_kind{{
      {.level_rises = true},
      {.ranked = Ranked::by_time},
      {.goal = Goal::seconds},
      {.goal = Goal::garbage_lines, .ranked = Ranked::by_time, .garbage = Garbage::supplied},
      {.top_out = ModeTerms::TopOut::empties_board},
      {.goal = Goal::rounds, .ranked = Ranked::not_at_all, .garbage = Garbage::from_opponents},
  }};

  Kind kind = Kind::marathon;
  /// 0 means that there is no goal.
  int goal = 0;

  const ModeTerms& terms() const { return terms_by_kind[ordinal(kind)]; }

  bool level_rises() const { return terms().level_rises; }
  bool ranked_by_time() const { return terms().ranked == Ranked::by_time; }
  /// Returns whether the game is played against the clock.
  bool timed() const { return ranked_by_time() || terms().goal == Goal::seconds; }
  bool counts_lines() const { return goal > 0 && (terms().goal == Goal::lines || counts_garbage()); }
  bool counts_garbage() const { return terms().goal == Goal::garbage_lines; }
  bool versus() const { return terms().garbage == Garbage::from_opponents; }
  bool needs_goal() const { return timed() || versus(); }
  bool survives_top_out() const { return terms().top_out == ModeTerms::TopOut::empties_board; }
  Time time_limit() const { return terms().goal == Goal::seconds ? Time{std::chrono::seconds{goal}} : never; }

  auto operator<=>(const Mode&) const = default;
};

}  // namespace minowell
