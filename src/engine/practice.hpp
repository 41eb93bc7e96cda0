#pragma once

#include <utility>
#include <vector>

#include "engine/game.hpp"

namespace minowell {

/// A game that can be taken back and put forward again, a piece at a time and without limit. A game is
/// a value, so all that takes is a list of copies.
class Practice {
 public:
  explicit Practice(Game start) : game_(std::move(start)), line_{game_} {}

  const Game& game() const { return game_; }

  void advance(Time time, EventSink report = {});
  void apply(const GameInput& input, EventSink report = {});
  void release_all() { game_.release_all(); }
  void set_gravity(bool on) { game_.set_gravity(on); }

  // Each of these lets go of all keys, and leaves the gravity and the handling as they are.
  /// To where the last piece entered.
  void undo();
  /// To exactly what the last `undo` left, until another piece has locked.
  void redo();
  /// To the start, with all that was played still there to redo.
  void retry();

 private:
  struct Undone {
    Game at_spawn;
    Game as_left;
  };

  void note_lock();
  void go_to(Game game);

  Game game_;
  /// The game as each piece began, up to the falling one.
  std::vector<Game> line_;
  std::vector<Undone> undone_;
};

}  // namespace minowell
