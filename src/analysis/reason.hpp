#pragma once

#include <cstdint>
#include <span>

#include "base/enum_table.hpp"
#include "bot/brain.hpp"

// The coach calls a placement a mistake only if it can say what is wrong with it. This header finds that
// reason, as a fact about the board that the player can check.

namespace minowell::coach {

/// An `Aim` is what a game is played for.
enum class Aim : std::uint8_t { attack, score, speed, dig };

inline constexpr auto aim_names = names<Aim>("attack", "score", "speed", "dig");

Aim aim_of(const Mode& mode);

enum class Grade : std::uint8_t { fine, mistake, blunder };

inline constexpr auto grade_names = names<Grade>("fine", "mistake", "blunder");

struct Reason {
  /// Each kind says what `amount` counts. A hole is an empty cell with a filled one somewhere above it.
  enum class Kind : std::uint8_t {
    none,
    /// The game was lost with this piece.
    fatal,
    /// The piece covered empty cells in `column`, and the board has that many more holes.
    covered_column,
    /// The piece covered a well in `column`, at least three rows deep, and so made that many holes.
    covered_well,
    /// The piece put that many more cells over the highest hole, which is in `column`.
    buried_hole,
    /// The better placement would have cancelled that many waiting lines, and this one cancelled none.
    did_not_cancel,
    /// The T cleared nothing with a spin, and the better line spins it for that many lines.
    t_without_spin,
    broke_back_to_back,
    /// The better placement clears that many lines, and this one fewer.
    missed_clear,
    /// The better line has a quad, or a spin for that many lines, that the best line after this piece lacks.
    gave_up_quad,
    gave_up_spin,
    /// The stack has grown to that many rows, and at least two more than it had to.
    too_high,
    /// The piece left `column` that many rows above a neighbour.
    cliff,
    /// The piece took that many milliseconds.
    slow,
    /// The piece took that many presses more than it had to.
    finesse,
  };

  Kind kind = Kind::none;
  int amount = 0;
  /// Columns count from 0.
  int column = 0;
  /// This is the letter of the piece whose spin was given up.
  char piece = '\0';

  bool is_covering() const { return kind == Kind::covered_column || kind == Kind::covered_well; }
  bool names_a_column() const { return is_covering() || kind == Kind::buried_hole || kind == Kind::cliff; }
  explicit operator bool() const { return kind != Kind::none; }
  bool operator==(const Reason&) const = default;
};

/// A review's JSON gives each reason twice: in the few words that scripts have always had, and exactly.
inline constexpr auto reason_words = names<Reason::Kind>(
    "none", "fatal", "hole", "covered-well", "rough", "missed-clear", "missed-clear", "broke-back-to-back",
    "missed-clear", "missed-clear", "missed-clear", "too-high", "rough", "slow", "finesse");
inline constexpr auto reason_details =
    names<Reason::Kind>("none", "fatal", "covered-column", "covered-well", "buried-hole", "did-not-cancel",
                        "t-without-spin", "broke-back-to-back", "missed-clear", "gave-up-quad",
                        "gave-up-spin", "too-high", "cliff", "slow", "finesse");

/// Returns how many more holes the board has after the placement, if any.
int holes_added(const bot::Observation& observation, const Landing& played);

/// Says why the first placement of the line `played` is worse than that of the line `better`, if it can.
/// What is a matter of degree or of style, such as an uneven stack, counts only against a blunder.
Reason reason_for(const bot::Observation& observation, Aim aim, Grade grade, std::span<const Landing> played,
                  std::span<const Landing> better);

}  // namespace minowell::coach
