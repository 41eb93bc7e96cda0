#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bot/bot.hpp"
#include "play/held_keys.hpp"
#include "play/order.hpp"
#include "play/screen.hpp"
#include "replay/playback.hpp"
#include "sound/cue.hpp"
#include "store/archive.hpp"
#include "store/diagram_folder.hpp"
#include "store/file_worker.hpp"
#include "store/rule_library.hpp"
#include "store/settings_file.hpp"
#include "view/translator.hpp"

namespace minowell {

/// What only the front end knows.
struct FrontEnd {
  enum class Keys : std::uint8_t { window, terminal_releases, terminal_taps };
  /// Whether it can show other languages than English. Where that is unknown, it does only if asked to.
  enum class Unicode : std::uint8_t { yes, unknown, no };

  Keys keys = Keys::window;
  Unicode unicode = Unicode::yes;
  /// What is printed on the key at that position, if the layout makes it other than its name.
  std::function<std::string(Key)> key_cap = [](Key key) { return std::string(key.name()); };
};

/// Takes effect once the current screen has returned.
struct ScreenChange {
  enum class Way : std::uint8_t { none, replace_all, on_top, replace_top, back };

  Way way = Way::none;
  std::unique_ptr<Screen> next{};
};

/// What all screens share.
struct Context {
  CatalogueCache catalogue;
  LiveSettings live_settings;
  DiagramFolder diagrams;
  Archive& archive;
  /// It reads and writes all other files: rule files, settings and set-ups.
  FileWorker& files;
  /// Where the bots think.
  Worker& thinker;
  std::function<std::uint64_t()> fresh_seed;
  std::function<Date()> clock;
  Language system_language = Language::english;
  /// From the command line. It beats the setting, until the player changes that.
  std::optional<Language> asked_language{};

  /// The command of an outside bot, which only the command line can give.
  std::string outside_bot{};
  Millis thinking_time = bot::usual_thinking_time;

  FrontEnd front_end{};
  Translator tr{};
  /// Guides name the keys of whatever the player touched last.
  Device device = Device::keyboard;
  KeysDown keys_down{};
  /// The last game ordered, so that the menu comes back to it.
  std::optional<Order> last_order{};
  bool practice_gravity = false;
  /// For the front end to put there.
  std::string clipboard{};
  Troubles troubles{};
  /// How long the first of them has been on the screen.
  Millis trouble_shown{};
  std::vector<Cue> cues{};

  ScreenChange screen_change{};
  bool quitting = false;

  const Settings& settings() const { return live_settings.current(); }
  /// Two people cannot share a keyboard whose keys are never seen going up.
  bool can_play(const Order& order) const {
    return !order.two_people() || front_end.keys != FrontEnd::Keys::terminal_taps;
  }
  /// Applies them at once, and has them saved.
  void change_settings(const Settings& wanted);
  void choose_language();
  /// Of something that the player has just done, so it goes before any older warning.
  void warn(const Trouble& trouble);

  /// In place of all screens that are open.
  template <class Next, class... Arguments>
  void go(Arguments&&... arguments) {
    screen_change = {ScreenChange::Way::replace_all,
                     std::make_unique<Next>(*this, std::forward<Arguments>(arguments)...)};
  }
  /// On top of this one, until it goes `back`.
  template <class Next, class... Arguments>
  void open(Arguments&&... arguments) {
    go<Next>(std::forward<Arguments>(arguments)...);
    screen_change.way = ScreenChange::Way::on_top;
  }
  /// In place of this one alone.
  template <class Next, class... Arguments>
  void replace(Arguments&&... arguments) {
    go<Next>(std::forward<Arguments>(arguments)...);
    screen_change.way = ScreenChange::Way::replace_top;
  }
  void back() { screen_change = {ScreenChange::Way::back}; }
};

}  // namespace minowell
