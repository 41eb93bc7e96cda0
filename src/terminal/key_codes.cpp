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
    {57414, "Enter"}, {57417, "Left"}, {57418, "Right"}, {57419, "Up"}, {57420, "Down"},
    {57441, "Shift"}, {57442, "Ctrl"}, {57443, "Alt"},
    {57447, "Right Shift"}, {57448, "Right Ctrl"}, {57449, "Right Alt"},
});
constexpr auto by_letter = std::to_array<Coded>({
    {'A', "Up"}, {'B', "Down"}, {'C', "Right"}, {'D', "Left"}, {'H', "Home"}, {'F', "End"},
    {'P', "F1"}, {'Q', "F2"}, {'R', "F3"}, {'S', "F4"},
});
constexpr auto by_number = std::to_array<Coded>({
    {1, "Home"}, {2, "Insert"}, {3, "Delete"}, {4, "End"}, {5, "PageUp"}, {6, "PageDown"}, {7, "Home"}, {8, "End"},
    {11, "F1"}, {12, "F2"}, {13, "F3"}, {14, "F4"}, {15, "F5"}, {17, "F6"}, {18, "F7"}, {19, "F8"},
    {20, "F9"}, {21, "F10"}, {24, "F12"},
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

}  // namespace minowell::terminal
