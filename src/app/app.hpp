#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "app/context.hpp"

namespace minowell {

/// The whole program but for its pixels and keys. A front end tells it the time and the input, draws
/// its view, and sleeps until its deadline. Times count from any fixed moment.
class App {
 public:
  /// Opens the menu, or goes straight into the game that was ordered.
  App(Context context, const std::optional<Order>& order);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  void attach(FrontEnd front_end);

  /// The first call starts the clock. One that comes long after the deadline pauses the game instead
  /// of catching up: the player saw none of that time.
  void advance_to(Millis now);
  /// Acts at the time of the last `advance_to`.
  void handle(const Input& input);

  view::View view();
  /// The sounds since the last call.
  std::vector<Cue> take_cues() { return std::exchange(context_.cues, {}); }
  /// With the music at 0 while it should not play.
  Volumes volumes() const;
  std::optional<Millis> deadline() const;
  bool animating() const { return screen_->animating(); }
  /// The warnings that have not yet had their time on the screen.
  std::vector<std::string> unread_warnings() const;
  const Translator& translator() const { return context_.tr; }
  bool finished() const { return context_.quitting; }

 private:
  void change_screen();

  Context context_;
  std::unique_ptr<Screen> screen_;
  std::optional<Millis> now_;
  Millis troubles_shown_{};
};

}  // namespace minowell
