#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "app/arrivals.hpp"
#include "app/context.hpp"
#include "view/input_timing.hpp"

namespace minowell {

/// The program starts at a destination, or with a file to open. A file opens on top of the main menu.
using Opening = std::variant<Destination, DroppedFile>;

/// `App` is the whole interactive program, except for drawing and reading devices. It owns the stack of
/// screens and the context that they share. A front end tells it the time and the input, draws its view, and
/// then sleeps until its deadline or the next input. Times may count from any fixed moment.
class App {
 public:
  App(Services services, Opening opening);
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  void attach(FrontEnd front_end);
  /// Says whether the layout is tall. Side menus then run across the top as tabs, and the arrows follow them.
  void set_tall(bool tall) { tall_ = tall; }
  bool tall() const { return tall_; }
  /// Says what the player is using, if that does not come as a key.
  void set_device(Device device) { context_.input.device = device; }
  Device device() const { return context_.input.device; }
  bool is_game_key(Key key) const { return screen().is_game_key(key); }

  /// Lets time pass until `now`; the first call only starts the clock. A call that comes long after the
  /// deadline pauses the game instead of catching up, since the player saw none of that time.
  void advance_to(Millis now);
  /// Gives a time to each of the inputs that were found waiting at `now`. The caller should advance to each
  /// input's time before handling it.
  std::vector<PendingInput> assign_times(std::vector<PendingInput> arrivals, Millis now) const;
  /// Handles an input as if it happened at the time of the last `advance_to`.
  void handle(const Input& input);
  /// Returns the letter of a Ctrl+letter press. Returns nothing if the player has bound that Ctrl key to an
  /// action and is playing.
  std::optional<char> shortcut_of(const Input& input) const;

  view::View view();
  /// Returns the link to the room that the player is in. Otherwise it returns the link to a replay or to
  /// practice that was last followed, for as long as its screen is open.
  std::string link() const;
  /// Returns the sounds that have been cued since the last call.
  std::vector<Cue> take_cues() { return std::exchange(context_.output.cues, {}); }
  /// Returns the text that the player has copied since the last call, if any.
  std::string take_clipboard() { return std::exchange(context_.output.clipboard, {}); }
  /// These two pass on what `Output` has for a front end that hides its files.
  std::filesystem::path take_download() { return std::exchange(context_.output.download, {}); }
  bool take_wish_for_file() { return std::exchange(context_.output.wants_file, false); }
  /// Says why the front end cannot keep the player's files, or with no value that it can again.
  void set_storage_warning(std::optional<Warning::Kind> kind);
  /// Returns the volumes from the settings, with the music at 0 while it should not play.
  Volumes volumes() const;
  /// Returns when `advance_to` must next be called, or nothing if only an input can change anything.
  std::optional<Millis> deadline() const;
  bool animating() const { return screen().animating(); }
  /// Returns whether the screen saver should be held off.
  bool inhibits_screen_saver() const { return screen().inhibits_screen_saver(); }
  /// Returns whether the current screen has a use for pasted text.
  bool takes_text() const { return screen().takes_text(); }
  const Translator& translator() const { return context_.tr; }
  const Settings& settings() const { return context_.settings(); }
  /// Applies and saves settings that the front end itself changes, such as the size of its window.
  void change_settings(const Settings& wanted) { context_.change_settings(wanted); }
  /// A front end may read its own files on this worker. The screen shows the warnings about them.
  FileWorker& files() const { return context_.services.files; }
  const PlayerFolders& folders() const { return context_.services.folders; }
  bool finished() const { return context_.navigator.quitting(); }
  /// Saves any game in progress and the settings, and returns the warnings that the player has not had time
  /// to read.
  std::vector<std::string> close();

 private:
  Screen& screen() const { return *screens_.back(); }
  auto covered_screens() const { return std::span(screens_).first(screens_.size() - 1); }
  void on_key(const KeyInput& input);
  /// Turns h, j, k and l into arrows and q into Esc while a menu has the focus, as terminal programs do.
  KeyInput with_vi_keys(KeyInput input) const;
  /// Turns the arrows by a quarter while the focus is on tabs that run across.
  KeyInput along_tabs(KeyInput input) const;
  void go_back();
  /// Carries out the change that a screen has asked the navigator for, if any.
  void change_screen();
  /// Collects the worker threads' warnings, and opens a file or a link once it has been read.
  void poll_workers();

  Context context_;
  /// The screens form a stack. The last one is shown, and going back leads to the one before it.
  std::vector<std::unique_ptr<Screen>> screens_;
  std::optional<Millis> now_;
  Arrivals arrivals_{context_};
  std::string link_;
  /// The stack was this high with the link's screen on top.
  std::size_t linked_depth_ = 0;
  /// This many file jobs had finished when the screen was last advanced. While more have been posted,
  /// `deadline` asks to be woken soon, so that the screen picks up their results.
  std::int64_t jobs_seen_ = 0;
  bool tall_ = false;
};

}  // namespace minowell
