#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "session/practice_game.hpp"
#include "session/session.hpp"
#include "ui/dialogs.hpp"

namespace minowell {

/// An `ExerciseScreen` runs a short game with no gravity again and again, and keeps count of how the tries
/// go. The opener trainer, the two drills and the puzzles derive from it, and each judges the pieces in its
/// own way.
class ExerciseScreen : public Screen {
 public:
  void on_key(const KeyInput& input) final;
  void on_click(const Click& click) final;
  void on_back() final;
  bool is_game_key(Key key) const final { return !dialogs_.open() && bindings_->action(key); }
  bool inhibits_screen_saver() const final { return context_.input.device == Device::controller; }
  void on_interruption() final { resync(); }
  void advance(Millis time) final;
  std::optional<Millis> next_wake() const final;
  bool animating() const final { return !dialogs_.open() && session_->effects().animating(); }
  view::View view() final;

 protected:
  /// The board is empty and still until `start` is called.
  ExerciseScreen(Context& context, const std::shared_ptr<const RuleSet>& set);

  virtual void on_lock(const event::Locked& lock) = 0;
  /// Tells the exercise that another piece is falling: after a start, a lock, a hold or an undo.
  virtual void on_new_piece() {}
  /// Returns whether the game should get that input of the player's.
  virtual bool lets_through(const GameInput& /*input*/) { return true; }
  /// Takes in what the workers have done meanwhile.
  virtual void catch_up() {}
  /// Starts the same try again.
  virtual void retry() = 0;
  virtual Shortcuts shortcuts() = 0;
  /// Returns the exercises to choose from, and the index of the present one.
  virtual MenuEntries choices() { return {}; }
  virtual int chosen() const { return 0; }
  /// Fills in the title, the remark and the blocks, and adds to the board.
  virtual void describe(view::Study& study) = 0;

  Context& context() const { return context_; }
  DialogStack& dialogs() { return dialogs_; }
  const Game& game() const { return session_->game(); }
  const Rules& rules() const { return game().rules(); }
  const Style& style() const { return session_->effects().style(); }

  void start(const std::shared_ptr<const RuleSet>& set, const Game& game);
  /// These two start under the present rules.
  void start(const Game& game) { start(std::shared_ptr(set_), game); }
  void start(const Setup& setup);
  void undo();
  bool running() const { return !pause_; }
  /// Takes the board away from the player until the next `start`, and calls `then` after that time, if any.
  void pause(std::optional<Millis> time = {}, std::function<void()> then = {});
  /// These two show how a try has ended for a moment, with a sound, and then call `then`.
  void succeed(std::function<void()> then);
  void fail(const event::Locked& lock, std::function<void()> then);
  /// Returns the time since the first key of this try.
  Millis elapsed() const { return elapsed_.value_or(Millis{}); }

  void count(const std::string& exercise, std::optional<Millis> time);
  ExerciseStats stats_of(const std::string& exercise) const;
  /// Returns the share of successes, or a word that says that there has been no try.
  std::string rate_of(const std::string& exercise) const;
  /// Adds the streak, the mean time and the latest tries to the study's blocks.
  void add_stats(view::Study& study, const std::string& exercise) const;

  /// Returns the shortest keys from where a piece of that kind spawns, or nothing if they cannot be found.
  std::optional<std::vector<FinesseKey>> keys_to(const Piece& target) const;
  /// Returns them as keycaps, which start with Hold if the falling piece is of another kind.
  std::vector<view::Prompt> keycaps_to(const Piece& target) const;

 private:
  struct Pause {
    std::optional<Millis> left{};
    std::function<void()> then{};
    view::Banner banner{};
    std::vector<Cell> wrong_cells{};
  };

  struct KeysTo {
    Piece target;
    Device device;
    std::optional<std::vector<FinesseKey>> keys;
  };

  /// Makes the game hold exactly the keys that are down now, or none if a dialog is open.
  void resync();
  void follow_game();
  Question menu();

  Context& context_;
  std::shared_ptr<const RuleSet> set_;
  std::optional<Bindings> bindings_;
  std::optional<Session<PracticeGame>> session_;
  DialogStack dialogs_;
  std::optional<Pause> pause_;
  std::optional<Millis> elapsed_;
  /// The exercise has been told of the piece that follows this many locks, with or without a hold.
  std::optional<std::pair<int, bool>> known_piece_;
  /// The search is too slow to repeat for each frame, so its answer is kept until the next piece.
  mutable std::optional<KeysTo> known_keys_;
  TrainingLog log_;
  Pending<std::optional<TrainingLog>> pending_log_;
};

}  // namespace minowell
