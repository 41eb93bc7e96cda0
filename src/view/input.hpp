#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "base/key.hpp"
#include "engine/shape.hpp"

// Front ends translate their system's events into the `Input` values below, so that screens handle the
// window, the terminal and a controller in the same way.
namespace minowell {

enum class Stroke : std::uint8_t {
  press,
  /// The keyboard's auto-repeat sent the key again, between its press and its release.
  repeat,
  release,
  /// The key was pressed and its release will never be reported, as in most terminals.
  tap,
};

/// Returns the key that `key` stands in for when it is not bound itself. The right Shift stands in for the
/// left one, and the keypad for the arrows, Home, End and the page keys. Any other key is returned unchanged.
Key equivalent_key(Key key);

/// Two people who share a machine have these seats.
inline constexpr std::array both_seats{Seat::first, Seat::second};

/// A `KeyInput` reports a key of the keyboard or a button of a controller.
struct KeyInput {
  Key key;
  Stroke stroke = Stroke::press;
  /// When two people play, the seat tells their controllers apart.
  Seat seat = Seat::first;
  bool with_ctrl = false;
  bool with_shift = false;
  /// A terminal puts the text that the key types here. A window sends it separately, as `Text`.
  std::string text{};

  /// Returns the key as menus understand it: a controller's A becomes Enter, the keypad's 8 becomes Up, and
  /// so on.
  Key menu_key() const;
  /// Returns whether the player has just struck the key, as opposed to holding it or letting go.
  bool is_new_press() const { return stroke == Stroke::press || stroke == Stroke::tap; }
  bool goes_back() const { return is_new_press() && menu_key() == "Esc"; }
};

/// A `Click` says what the player clicked on: an item of a `view::Menu`, a cell of a board, a key prompt or a
/// replay's timeline. The front end has already done the hit testing, so screens never see pixels.
struct Click {
  int menu = 0;
  int item = 0;
  /// The step is -1 or 1 for a click on the arrows beside a value, and otherwise 0.
  int step = 0;
  /// A click on a slider or a timeline says how far along it was.
  std::optional<int> percent{};
  /// A click on a board names the cell. It is a drag if the mouse button was already down.
  std::optional<Cell> cell{};
  bool dragging = false;
  /// A click on a key prompt names its key. `App` turns it into a tap of that key, so screens never see it.
  std::optional<Key> key{};
  /// A click on a rival's small board names its seat.
  std::optional<Seat> seat{};
  /// A click or a drag on a board's cell was made with the right button.
  bool erasing = false;

  static Click on_prompt(Key key) { return {.menu = -1, .key = key}; }

  bool operator==(const Click&) const = default;
};

/// An interruption means that the player cannot see the game or control it: the focus was lost, a controller
/// was unplugged, or the process was suspended.
struct Interruption {};

/// The mouse wheel has moved by one notch. A step of 1 is down, and -1 is up.
struct Scroll {
  int step = 0;
};

/// The player has typed or pasted some text.
struct Text {
  std::string utf8;
  /// The text was typed and not pasted. Only a text field has any use for typed text.
  bool typed = false;
  /// An input method (IME) is still composing the text, which replaces any earlier composition.
  bool composing = false;
  /// The text is all that the field now holds. A keyboard on the screen edits a field in ways that keys
  /// cannot tell.
  bool replaces = false;
};

struct DroppedFile {
  std::filesystem::path path;
};

/// The player has followed a link to the game. The text is what comes after its "#".
struct Link {
  std::string text;
};

/// The player has used the system's own way back, such as the browser's button or a phone's swipe.
struct GoBack {};

using Input = std::variant<KeyInput, Click, Scroll, Interruption, Text, DroppedFile, Link, GoBack>;

}  // namespace minowell
