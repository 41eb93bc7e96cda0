#pragma once

#include <memory>
#include <vector>

#include "engine/playfield.hpp"
#include "rules/rule_set.hpp"
#include "view/stage.hpp"

namespace minowell {

/// `FadingStack` hides the stack under rules that make it fade or vanish. It follows the cells that have
/// locked lately, and hides every other cell that a piece has left. So a game that is continued, or a replay
/// after a seek, begins with its stack hidden.
class FadingStack {
 public:
  explicit FadingStack(const RuleSet& set)
      : rules_(set.rules), visibility_(set.look.stack), fade_after_(set.look.fade_after) {}

  void on_event(const Event& event);
  void advance(Millis time);
  /// Returns whether any cell has yet to fade.
  bool running() const { return !recent_.empty(); }

  /// Hides every cell. Call it when the game has jumped to another position.
  void forget() { recent_.clear(); }

  /// Takes the hidden cells out of a view of that playfield, unless its game is over.
  void hide(view::Board& board, const Playfield& field) const;

 private:
  struct LockedCell {
    Cell at;
    Millis age{};
  };

  std::shared_ptr<const Rules> rules_;
  StackVisibility visibility_;
  Millis fade_after_;
  /// The oldest cell comes first.
  std::vector<LockedCell> recent_;
};

}  // namespace minowell
