#include "view/input.hpp"

#include <span>

namespace minowell {
namespace {

struct Twin {
  Key key;
  Key does_the_job_of;
};

// clang-format off
constexpr auto keyboard_twins = std::to_array<Twin>({
    {"Right Shift", "Shift"},
    {"Keypad 4", "Left"}, {"Keypad 6", "Right"}, {"Keypad 8", "Up"}, {"Keypad 2", "Down"},
    {"Keypad 7", "Home"}, {"Keypad 1", "End"}, {"Keypad 9", "PageUp"}, {"Keypad 3", "PageDown"},
});
constexpr auto buttons_in_menus = std::to_array<Twin>({
    {"Pad Left", "Left"}, {"Pad Right", "Right"}, {"Pad Up", "Up"}, {"Pad Down", "Down"},
    {"Stick Left", "Left"}, {"Stick Right", "Right"}, {"Stick Up", "Up"}, {"Stick Down", "Down"},
    {"Pad A", "Enter"}, {"Pad B", "Esc"},
});
// clang-format on

Key twin_among(std::span<const Twin> twins, Key key) {
  const auto twin = std::ranges::find(twins, key, &Twin::key);
  return twin != twins.end() ? twin->does_the_job_of : key;
}

}  // namespace

Key twin_of(Key key) {
  return twin_among(keyboard_twins, key);
}

Key KeyInput::in_menus() const {
  return twin_among(buttons_in_menus, twin_of(key));
}

}  // namespace minowell
