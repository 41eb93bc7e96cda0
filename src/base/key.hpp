#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace minowell {

/// A `Key` is a keyboard key or a controller button, known by a name that files, the window and the terminal
/// all share. Letters and punctuation are named for their position on a US keyboard, and "ISO" is the extra
/// key beside the left Shift. "Unnamed" stands for any other key. The touch keys stand for the buttons and
/// the gestures of a touch screen. Neither can be rebound, so they never appear in a file.
class Key {
 public:
  /// A name that is not in the list does not compile.
  consteval Key(const char* name) : index_(std::ranges::find(names, name) - names.begin()) {
    if (index_ == names.size()) throw std::invalid_argument(name);
  }

  /// Returns the key with that name, in any letter case, or nothing if there is none.
  static std::optional<Key> named(std::string_view name);

  constexpr std::string_view name() const { return names[index_]; }

  bool is_touch() const { return name().starts_with("Touch "); }

  auto operator<=>(const Key&) const = default;

 private:
  struct Index {
    std::size_t value;
  };
  explicit constexpr Key(Index index) : index_(index.value) {}

  // clang-format off
  static constexpr auto names = std::to_array<std::string_view>({
      "Left", "Right", "Up", "Down", "Space", "Enter", "Esc", "Tab", "Backspace",
      "Shift", "Right Shift", "Ctrl", "Right Ctrl", "Alt", "Right Alt",
      "Home", "End", "PageUp", "PageDown", "Insert", "Delete",
      "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
      "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
      "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
      ",", ".", "/", ";", "'", "[", "]", "\\", "-", "=", "`",
      "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
      "Caps Lock", "Num Lock", "Scroll Lock", "Print Screen", "Pause", "Menu", "Super", "Right Super", "ISO",
      "Keypad 0", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4",
      "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9",
      "Keypad +", "Keypad -", "Keypad *", "Keypad /", "Keypad .",
      "Pad Left", "Pad Right", "Pad Up", "Pad Down", "Pad A", "Pad B", "Pad X", "Pad Y",
      "Pad LB", "Pad RB", "Pad LT", "Pad RT", "Pad LS", "Pad RS", "Pad Start", "Pad Back",
      "Stick Left", "Stick Right", "Stick Up", "Stick Down",
      "Unnamed",
      "Touch Left", "Touch Right", "Touch Down", "Touch Drop", "Touch CW", "Touch CCW", "Touch 180",
      "Touch Hold", "Touch Morph", "Touch Pause", "Touch Restart", "Touch Leave",
  });
  // clang-format on

  std::size_t index_;
};

inline bool is_arrow(Key key) {
  return key == "Left" || key == "Right" || key == "Up" || key == "Down";
}

class TomlField;

/// Reads a key's name from a file.
Key read_key(const TomlField& field);

}  // namespace minowell
