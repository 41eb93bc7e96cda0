#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/game_config.hpp"
#include "movegen/rule_generator.hpp"
#include "planner/position.hpp"

// This header is all that the planner knows about the rules. The search and the evaluation ask a `Model`
// where pieces can go, what a lock sends and what loses the game.

namespace minowell::planner {

/// A `Lock` is what one placement achieved.
struct Lock {
  Clear clear;
  /// The clear earned this many lines, before any of them cancelled garbage.
  int attack = 0;
  /// This many of those lines are due to a combo.
  int combo_attack = 0;
  /// This many of them cancelled garbage, and the rest were sent.
  int cancelled = 0;

  int sent() const { return attack - cancelled; }
};

/// A `Model` applies the rules to the planner's own types, with the gravity and the attack that they have at
/// one level and time. It is quick to copy.
class Model {
 public:
  /// Returns whether the planner can play these rules. They need a board of 10 by 20, the seven tetrominoes,
  /// a preview, and a lock delay in which to slide and spin a piece.
  static bool can_describe(const Rules& rules);

  /// The rules must pass `can_describe`.
  explicit Model(const Shared<Rules>& rules) : Model(rules, rules->levels.first, {}) {}
  Model(Shared<Rules> rules, int level, Time now);

  const Rules& rules() const { return *rules_; }
  /// Returns whether the rules have initial rotation, and an entry delay in which to press its key.
  bool has_initial_rotation() const { return has_initial_rotation_; }
  /// Returns whether a piece has fewer placements once it has spawned, because it has landed or has missed
  /// its initial rotation. Otherwise a falling piece is planned for as if it were about to spawn.
  bool commits_at_spawn() const { return descent_ == Descent::at_once || has_initial_rotation_; }

  /// Returns the field of a position, without the distinctions that make no difference under these rules.
  Field field_of(const Position& position) const;

  /// Returns the piece as it stands after spawning, or nothing if it cannot spawn. An initial rotation must
  /// fit without a kick.
  std::optional<Piece> spawned(const Field& field, movegen::Tetromino piece,
                               std::optional<Rotation> initial_rotation = {}) const;
  /// Returns whether the stack is too low to be in the way of any piece that spawns.
  bool is_below_spawn(const Field& field) const { return field.stack.height() + field.risen <= spawn_row_; }
  bool is_through_ceiling(const Field& field) const {
    return field.risen > 0 && field.stack.height() + field.risen > rules_->board.rows();
  }
  /// Returns whether the placement loses the game, unless it clears a line, by being above the visible board.
  bool locks_out(const Field& field, movegen::Placement placement) const;

  /// Appends the placements of a piece that is about to spawn.
  void generate(const Field& field, movegen::Tetromino piece,
                std::vector<movegen::Placement>& placements) const;
  /// Appends the placements that a falling piece can reach from where it is.
  void generate(const Field& field, const Piece& falling, std::vector<movegen::Placement>& placements) const;

  /// Locks a piece. Its attack cancels waiting garbage, and garbage rises if it clears nothing.
  Lock lock(Field& field, movegen::Placement placement) const;
  /// Locks the falling piece or, if the placement is of another kind, the piece that hold gives. Garbage that
  /// would rise is taken off `garbage`, but the caller must add it to `stack`, since only the caller knows
  /// its holes.
  Lock play(Position& position, movegen::Placement placement) const;
  /// Returns the lines that breaking the field's back-to-back chain would send, before they grow with time.
  int surge_of(const Field& field) const {
    return surge_chain_ > 0 && field.streaks.chain >= surge_chain_ ? field.streaks.chain - 1 : 0;
  }

 private:
  bool fits(const Field& field, const Piece& piece) const;
  Lock score_clear(Field& field, Clear clear) const;
  int longest_chain() const;

  Shared<Rules> rules_;
  Time now_;
  movegen::RuleGenerator generator_;
  Descent descent_;
  bool has_initial_rotation_;
  /// If this is set, the rules allow the faster generator, whose kicks are compiled in.
  bool is_plain_srs_;
  int surge_chain_;
  /// No piece spawns with a cell below this row.
  int spawn_row_ = movegen::Stack::rows;
  ArrayBy<movegen::Tetromino, PieceKind, movegen::tetromino_letters.size()> kinds_{};
};

}  // namespace minowell::planner
