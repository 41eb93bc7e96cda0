#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "base/key.hpp"

namespace minowell {

/// A front end, which is the window, the terminal or the browser, describes its abilities in a `FrontEnd`.
/// Screens ask what it can do, and never which one it is.
struct FrontEnd {
  enum class KeyReleases : std::uint8_t {
    /// Every front end of this kind reports when a key goes up, so the player need not be told.
    always,
    /// This front end was found to report releases, although others of its kind do not.
    detected,
    /// Each press arrives as a single tap, and modifier keys do not arrive at all.
    missing,
  };
  enum class Unicode : std::uint8_t { yes, unknown, no };

  /// Describes a front end that has a keyboard, but no sound, controllers or paste key of its own.
  static FrontEnd keyboard_only(KeyReleases releases) {
    return {.key_releases = releases,
            .has_sound = false,
            .shows_cards = false,
            .has_controllers = false,
            .pastes_with_ctrl_v = false,
            .has_own_background = true};
  }

  bool reports_key_releases() const { return key_releases != KeyReleases::missing; }

  KeyReleases key_releases = KeyReleases::always;
  bool has_sound = true;
  /// There is room to show games as cards with pictures, and not only as a list.
  bool shows_cards = true;
  bool has_controllers = true;
  bool pastes_with_ctrl_v = true;
  /// Languages other than English need Unicode. Where support is unknown, they are used only on request.
  Unicode unicode = Unicode::yes;
  /// Returns what the keyboard's layout prints on the key at that position.
  std::function<std::string(Key)> key_cap = [](Key key) { return std::string(key.name()); };
  /// The player has chosen a background outside the game, as in a terminal, which can be left to show.
  bool has_own_background = false;
  bool has_touch = false;
  bool can_quit = true;
  /// The player cannot reach the game's folders. Files come in through a picker, and go out as downloads.
  bool hides_files = false;
  /// A link to the game begins with this address. It is empty unless the game runs from one.
  std::string address{};
};

}  // namespace minowell
