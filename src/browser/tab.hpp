#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"
#include "browser/canvas_renderer.hpp"
#include "browser/keyboard.hpp"
#include "browser/page_network.hpp"
#include "browser/speaker.hpp"
#include "graphical/fingers.hpp"
#include "graphical/mouse.hpp"
#include "graphical/pads.hpp"
#include "graphical/skin_file.hpp"
#include "graphical/transcript.hpp"

// The browser owns the event loop, so this front end has none. The shell in web/ calls a `Tab` for each
// event, timer and frame, and the tab calls back through a `Host`. web/game.ts describes both from the other
// side.

namespace minowell::browser {

/// A `Tab` is the game in one tab of a browser. Times are the browser's own, in milliseconds.
class Tab {
 public:
  /// The player's files must already be in place.
  explicit Tab(emscripten::val host);
  Tab(const Tab&) = delete;
  Tab& operator=(const Tab&) = delete;

  /// Takes a keyboard event, and returns whether the game has a use for it. Otherwise it is left to the
  /// browser.
  bool on_key(const emscripten::val& event);
  void learn_key_cap(const std::string& code, const std::string& cap) { layout_.learn(key_at(code), cap); }
  void on_pointer(const emscripten::val& event, double x, double y);
  /// Takes a turn of the wheel, by that many points.
  void on_wheel(double x, double y, double points);
  void on_field(const std::string& text) { deliver({Text{.utf8 = text, .typed = true, .replaces = true}}); }
  void on_paste(const std::string& text);
  void on_gamepad(const emscripten::val& gamepad);
  void on_gamepad_lost(int index) { deliver(pads_.unplug(index, now())); }
  /// Presses the button on that line of the transcript.
  void on_line(unsigned index);
  void on_file(const std::string& path);
  void on_link(const std::string& text) { deliver({Link{text}}); }
  void on_back() { deliver({GoBack{}}); }
  void on_interruption() { deliver({Interruption{}}); }
  /// Says how saving goes: "fine", "denied", "full" or "changed".
  void on_storage(const std::string& state);

  /// Lets time pass, up to now.
  void advance();
  /// Paints a frame if anything has changed, or if `all` is set, and returns whether it did.
  bool draw(bool all);
  /// Does a slice of the long jobs, and returns whether more remains.
  bool work();
  /// Returns in how many milliseconds `advance` must be called, which is infinite if only an input can change
  /// anything.
  double time_to_sleep() const;
  bool animating() const { return app_.animating() || fingers_.gliding(); }
  bool keeps_screen_on() const { return app_.inhibits_screen_saver(); }
  emscripten::val next_music() { return speaker_.next_music(); }

 private:
  static Millis now();
  Services services();
  void deliver(const std::vector<Input>& inputs, std::optional<Millis> at = {});
  void on_mouse(const emscripten::val& event, const std::string& type, graphical::Point at);
  void on_finger(const emscripten::val& event, const std::string& type, graphical::Point at);
  bool is_for_browser(const KeyInput& input, const emscripten::val& event) const;
  /// Hands the shell the sounds, text and files that the application has made.
  void pass_output_on();
  void describe(const view::View& view);

  emscripten::val host_;
  GameStore store_;
  FileWorker files_{Worker::Runs::in_slices};
  Worker bot_worker_{Worker::Runs::in_slices};
  PageNetwork network_{host_};
  App app_;
  Layout layout_;
  CanvasRenderer renderer_;
  graphical::Scene scene_{renderer_};
  graphical::Mouse mouse_{scene_};
  graphical::Fingers fingers_{scene_, [this](Key key) { return app_.is_game_key(key); }};
  graphical::Pads pads_;
  graphical::OwnSkin own_skin_;
  graphical::Transcript transcript_;
  Speaker speaker_;
  /// The wheel has turned this far towards its next notch.
  double wheel_ = 0;
  /// This many file jobs were done when the shell was last asked to save.
  std::int64_t jobs_saved_ = 0;
};

}  // namespace minowell::browser
