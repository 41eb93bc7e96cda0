#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "app/context.hpp"
#include "view/input_timing.hpp"

namespace minowell {

/// The program opens at a destination, or with a file from the desktop. A file opens over the menu, which
/// says so if it is not a replay.
using Opening = std::variant<Destination, DroppedFile>;

/// The whole program but for its pixels and keys. A front end tells it the time and the input, draws
/// its view, and sleeps until its deadline. Times count from any fixed moment.
class App {
 public:
  App(Services services, Opening opening);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  void attach(FrontEnd front_end);

  /// The first call starts the clock. One that comes long after the deadline pauses the game instead
  /// of catching up: the player saw none of that time.
  void advance_to(Millis now);
  /// Gives a time to each of the inputs that were found waiting `now`. Advance to it before handling that
  /// input.
  std::vector<PendingInput> timed(std::vector<PendingInput> arrivals, Millis now) const;
  /// Acts at the time of the last `advance_to`.
  void handle(const Input& input);
  /// Returns the letter on the key if the input is Ctrl with a letter, unless that Ctrl is moving a piece.
  std::optional<char> shortcut_of(const Input& input) const;

  view::View view();
  /// The sounds since the last call.
  std::vector<Cue> take_cues() { return std::exchange(context_.output.cues, {}); }
  /// What the player has copied since the last call, if anything.
  std::string take_clipboard() { return std::exchange(context_.output.clipboard, {}); }
  /// With the music at 0 while it should not play.
  Volumes volumes() const;
  std::optional<Millis> deadline() const;
  bool animating() const { return screen().animating(); }
  /// Whether the screen saver should be held off.
  bool shows_play() const { return screen().shows_play(); }
  /// Whether a paste would mean anything.
  bool takes_text() const { return screen().takes_text(); }
  const Translator& translator() const { return context_.tr; }
  bool finished() const { return context_.navigator.quitting(); }
  /// Puts away what is being played, and returns the warnings that have not had their time on the screen.
  std::vector<std::string> close();

 private:
  Screen& screen() const { return *screens_.back(); }
  void on_key(const KeyInput& input);
  void open_dropped(const std::filesystem::path& file);
  void change_screen();
  void hear_from_workers();

  Context context_;
  /// The last is in view; going back leads to the one before.
  std::vector<std::unique_ptr<Screen>> screens_;
  std::optional<Millis> now_;

  Pending<std::optional<Playback>> dropped_replay_;
  /// How many of the jobs on the player's files were done before the screen last had its turn.
  std::int64_t jobs_seen_ = 0;
};

}  // namespace minowell
