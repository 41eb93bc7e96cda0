#include "terminal/key_codes.hpp"

#include <algorithm>
#include <span>
#include <string>

namespace minowell::terminal {
namespace {

struct Coded {
  int code;
  Key key;
};

std::optional<Key> look_up(std::span<const Coded> table, int code) {
  const auto found = std::ranges::find(table, code, &Coded::code);
  return found != table.end() ? std::optional(found->key) : std::nullopt;
}

// clang-format off
constexpr auto by_code = std::to_array<Coded>({
    {8, "Backspace"}, {9, "Tab"}, {10, "Enter"}, {13, "Enter"}, {27, "Esc"}, {32, "Space"}, {127, "Backspace"},
    {57399, "Keypad 0"}, {57400, "Keypad 1"}, {57401, "Keypad 2"}, {57402, "Keypad 3"}, {57403, "Keypad 4"},
    {57404, "Keypad 5"}, {57405, "Keypad 6"}, {57406, "Keypad 7"}, {57407, "Keypad 8"}, {57408, "Keypad 9"},
    {57409, "Keypad ."}, {57410, "Keypad /"}, {57411, "Keypad *"}, {57412, "Keypad -"}, {57413, "Keypad +"},
    {57414, "Enter"},
    // These are the same keys without Num Lock.
    {57417, "Keypad 4"}, {57418, "Keypad 6"}, {57419, "Keypad 8"}, {57420, "Keypad 2"}, {57421, "Keypad 9"},
    {57422, "Keypad 3"}, {57423, "Keypad 7"}, {57424, "Keypad 1"}, {57425, "Keypad 0"}, {57426, "Keypad ."},
    {57427, "Keypad 5"},
    {57358, "Caps Lock"}, {57359, "Scroll Lock"}, {57360, "Num Lock"}, {57361, "Print Screen"}, {57362, "Pause"},
    {57363, "Menu"}, {57441, "Shift"}, {57442, "Ctrl"}, {57443, "Alt"}, {57444, "Super"},
    {57447, "Right Shift"}, {57448, "Right Ctrl"}, {57449, "Right Alt"}, {57450, "Right Super"}, {57453, "Right Alt"},
});
constexpr auto by_letter = std::to_array<Coded>({
    {'A', "Up"}, {'B', "Down"}, {'C', "Right"}, {'D', "Left"}, {'H', "Home"}, {'F', "End"},
    {'P', "F1"}, {'Q', "F2"}, {'R', "F3"}, {'S', "F4"}, {'E', "Keypad 5"},
});
constexpr auto by_number = std::to_array<Coded>({
    {1, "Home"}, {2, "Insert"}, {3, "Delete"}, {4, "End"}, {5, "PageUp"}, {6, "PageDown"}, {7, "Home"}, {8, "End"},
    {11, "F1"}, {12, "F2"}, {13, "F3"}, {14, "F4"}, {15, "F5"}, {17, "F6"}, {18, "F7"}, {19, "F8"},
    {20, "F9"}, {21, "F10"}, {23, "F11"}, {24, "F12"}, {29, "Menu"}, {57427, "Keypad 5"},
});
constexpr auto by_virtual_key = std::to_array<Coded>({
    {0x08, "Backspace"}, {0x09, "Tab"}, {0x0D, "Enter"}, {0x10, "Shift"}, {0x11, "Ctrl"}, {0x12, "Alt"},
    {0x1B, "Esc"}, {0x20, "Space"}, {0x21, "PageUp"}, {0x22, "PageDown"}, {0x23, "End"}, {0x24, "Home"},
    {0x25, "Left"}, {0x26, "Up"}, {0x27, "Right"}, {0x28, "Down"}, {0x2D, "Insert"}, {0x2E, "Delete"},
    {0x6A, "Keypad *"}, {0x6B, "Keypad +"}, {0x6D, "Keypad -"}, {0x6E, "Keypad ."}, {0x6F, "Keypad /"},
    {0xBA, ";"}, {0xBB, "="}, {0xBC, ","}, {0xBD, "-"}, {0xBE, "."}, {0xBF, "/"}, {0xC0, "`"},
    {0xDB, "["}, {0xDC, "\\"}, {0xDD, "]"}, {0xDE, "'"}, {0xE2, "ISO"},
    {0x13, "Pause"}, {0x14, "Caps Lock"}, {0x2C, "Print Screen"}, {0x5B, "Super"}, {0x5C, "Right Super"}, {0x5D, "Menu"},
    {0x90, "Num Lock"}, {0x91, "Scroll Lock"},
});
constexpr auto keypad_by_scan_code = std::to_array<Coded>({
    {0x47, "Keypad 7"}, {0x48, "Keypad 8"}, {0x49, "Keypad 9"}, {0x4B, "Keypad 4"}, {0x4C, "Keypad 5"},
    {0x4D, "Keypad 6"}, {0x4F, "Keypad 1"}, {0x50, "Keypad 2"}, {0x51, "Keypad 3"}, {0x52, "Keypad 0"},
});
// clang-format on

}  // namespace

std::optional<Key> key_of_code(int code) {
  return code > ' ' && code < 127 ? Key::named(std::string(1, static_cast<char>(code)))
                                  : look_up(by_code, code);
}

std::optional<Key> key_of_letter(char letter) {
  return look_up(by_letter, letter);
}

std::optional<Key> key_of_number(int number) {
  return look_up(by_number, number);
}

std::optional<Key> key_of_virtual_key(int code) {
  if ((code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z')) return key_of_code(code);
  if (code >= 0x60 && code <= 0x69) return Key::named("Keypad " + std::to_string(code - 0x60));
  if (code >= 0x70 && code <= 0x7B) return Key::named("F" + std::to_string(code - 0x70 + 1));
  return look_up(by_virtual_key, code);
}

std::optional<Key> keypad_key_of_scan_code(int code) {
  return look_up(keypad_by_scan_code, code);
}

std::optional<int> virtual_key_of_punctuation(Key key) {
  const auto* const found = std::ranges::find(by_virtual_key, key, &Coded::key);
  return found != by_virtual_key.end() && key.name().size() == 1 ? std::optional(found->code) : std::nullopt;
}

}  // namespace minowell::terminal
