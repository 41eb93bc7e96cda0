#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "base/key.hpp"
#include "engine/shape.hpp"

namespace minowell {

enum class Stroke : std::uint8_t {
  press,
  /// The keyboard's own repeat, between a press and its release.
  repeat,
  release,
  /// A press whose release will never be reported, as in most terminals.
  tap,
};

/// Returns the key whose job this one does where it has none of its own: the left Shift for the right one,
/// and the arrows and their like for the keypad. Any other key comes back as it is.
Key equivalent_key(Key key);

struct KeyInput {
  Key key;
  Stroke stroke = Stroke::press;
  /// Whose controller it is, when two play.
  Seat seat = Seat::first;
  bool with_ctrl = false;
  bool with_shift = false;
  /// This is what the key types in a terminal. A window sends that as `Text`.
  std::string text{};

  /// Returns the key, or for a controller's button or a key of the keypad, the key whose job it has in menus.
  Key in_menus() const;
  /// Whether the player has just struck the key, as opposed to holding it or letting go.
  bool is_new_press() const { return stroke == Stroke::press || stroke == Stroke::tap; }
  bool goes_back() const { return is_new_press() && in_menus() == "Esc"; }
};

/// A click on an item of a `view::Menu`, in a well, or on a hint.
struct Click {
  int menu = 0;
  int item = 0;
  /// -1 or 1 on the arrows beside a value, and otherwise 0.
  int step = 0;
  /// How far along a slider.
  std::optional<int> percent{};
  /// In a well, and whether the button was down already.
  std::optional<Cell> cell{};
  bool dragging = false;
  /// Of a hint. Screens get the key, and never this click.
  std::optional<Key> key{};

  static Click on_prompt(Key key) { return {.menu = -1, .key = key}; }

  bool operator==(const Click&) const = default;
};

/// The player cannot see the game or reach it: focus was lost, a controller was unplugged, or the
/// process stood still.
struct Interruption {};

/// A notch of the mouse wheel: 1 is down, -1 up.
struct Scroll {
  int step = 0;
};

struct Text {
  std::string utf8;
  /// As opposed to pasted. Only a field has any use for that.
  bool typed = false;
  /// An input method is still composing it, and it replaces what was sent like this before.
  bool composing = false;
};

struct DroppedFile {
  std::filesystem::path path;
};

using Input = std::variant<KeyInput, Click, Scroll, Interruption, Text, DroppedFile>;

}  // namespace minowell
