#pragma once

#include <optional>

#include "engine/time.hpp"
#include "view/input.hpp"
#include "view/view.hpp"

namespace minowell {

/// A screen never reads a clock: it is told how much time has passed.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void on_key(const KeyInput& input) = 0;
  virtual void on_click(const Click& click) = 0;
  /// Whether that key now moves a piece. While it is a Ctrl that does, it makes no shortcuts.
  virtual bool plays_with(Key /*key*/) const { return false; }
  /// These answer Ctrl-Z and Ctrl-Y, and say whether the screen has a use for them.
  virtual bool on_undo() { return false; }
  virtual bool on_redo() { return false; }
  virtual bool takes_text() const { return false; }
  virtual void on_text(const Text& /*text*/) {}
  virtual void on_interruption() {}
  /// A screen that was opened on top of it has gone.
  virtual void on_return() {}
  /// The program is ending.
  virtual void on_close() {}
  virtual void advance(Millis /*time*/) {}
  /// How long it can be left alone if there is no input.
  virtual std::optional<Millis> next_wake() const { return std::nullopt; }
  /// Whether each new frame would look different.
  virtual bool animating() const { return false; }
  /// Whether a game is running, which the player may watch for long without touching the keyboard.
  virtual bool shows_play() const { return false; }
  virtual bool wants_music() const { return false; }
  virtual view::View view() = 0;
};

}  // namespace minowell
