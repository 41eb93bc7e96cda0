#include "view/input.hpp"

#include <span>

namespace minowell {
namespace {

struct Equivalent {
  Key key;
  Key does_the_job_of;
};

// clang-format off
constexpr auto keyboard_equivalents = std::to_array<Equivalent>({
    {"Right Shift", "Shift"},
    {"Keypad 4", "Left"}, {"Keypad 6", "Right"}, {"Keypad 8", "Up"}, {"Keypad 2", "Down"},
    {"Keypad 7", "Home"}, {"Keypad 1", "End"}, {"Keypad 9", "PageUp"}, {"Keypad 3", "PageDown"},
});
constexpr auto buttons_in_menus = std::to_array<Equivalent>({
    {"Pad Left", "Left"}, {"Pad Right", "Right"}, {"Pad Up", "Up"}, {"Pad Down", "Down"},
    {"Stick Left", "Left"}, {"Stick Right", "Right"}, {"Stick Up", "Up"}, {"Stick Down", "Down"},
    {"Pad A", "Enter"}, {"Pad B", "Esc"},
});
// clang-format on

Key equivalent_among(std::span<const Equivalent> equivalents, Key key) {
  const auto found = std::ranges::find(equivalents, key, &Equivalent::key);
  return found != equivalents.end() ? found->does_the_job_of : key;
}

}  // namespace

Key equivalent_key(Key key) {
  return equivalent_among(keyboard_equivalents, key);
}

Key KeyInput::menu_key() const {
  return equivalent_among(buttons_in_menus, equivalent_key(key));
}

}  // namespace minowell
