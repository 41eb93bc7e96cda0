#pragma once

#include <optional>
#include <string>

#include "engine/time.hpp"
#include "view/input.hpp"
#include "view/view.hpp"

namespace minowell {

/// A `Screen` is one page of the program, such as the main menu or a game. `App` gives the input to the
/// screen on top of its stack, and asks it for a view to draw. A screen never reads a clock. It is told how
/// much time has passed, so tests can run it at any speed.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void on_key(const KeyInput& input) = 0;
  virtual void on_click(const Click& click) = 0;
  /// Returns whether the key controls a piece at the moment. A player may bind Ctrl to an action, and then it
  /// must not turn Z into Ctrl-Z.
  virtual bool is_game_key(Key /*key*/) const { return false; }
  /// These two handle Ctrl-Z and Ctrl-Y, and return whether the screen has a use for them.
  virtual bool on_undo() { return false; }
  virtual bool on_redo() { return false; }
  /// Returns whether the screen has a use for pasted text.
  virtual bool takes_text() const { return false; }
  virtual void on_text(const Text& /*text*/) {}
  /// Tells the screen that the player cannot see or reach it, as when the window loses focus or the program
  /// stalls. A running game should pause.
  virtual void on_interruption() {}
  /// Tells the screen that it is on top again, because the one that was opened over it has closed.
  virtual void on_return() {}
  /// Handles the system's own way back. Unlike Esc, it must lead out of the screen if it is used again and
  /// again.
  virtual void on_back() { on_key({"Esc", Stroke::tap}); }
  /// Tells the screen that games or rule files have been added from outside.
  virtual void on_files_added() {}
  /// Tells the screen that the program is ending.
  virtual void on_close() {}
  virtual void advance(Millis /*time*/) {}
  /// Returns how soon `advance` must be called if no input comes, or nothing if the screen can wait for ever.
  virtual std::optional<Millis> next_wake() const { return std::nullopt; }
  /// Returns whether time passes for the screen even while another is open over it. `App` then calls
  /// `advance_beneath`.
  virtual bool runs_beneath() const { return false; }
  virtual void advance_beneath(Millis /*time*/) {}
  /// Returns what a link that leads back to this screen has after its "#", if the screen knows of one.
  virtual std::string link() const { return ""; }
  /// Returns whether each new frame would look different.
  virtual bool animating() const { return false; }
  /// Returns whether a game is running that may go on for long without the keyboard being touched. The screen
  /// saver is held off meanwhile.
  virtual bool inhibits_screen_saver() const { return false; }
  virtual bool wants_music() const { return false; }
  virtual view::View view() = 0;
};

}  // namespace minowell
