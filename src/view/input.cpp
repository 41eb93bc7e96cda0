#include "view/input.hpp"

#include <algorithm>
#include <array>

namespace minowell {

Key KeyInput::in_menus() const {
  struct Twin {
    Key button;
    Key key;
  };
  constexpr auto twins = std::to_array<Twin>({
      {"Pad Left", "Left"},
      {"Pad Right", "Right"},
      {"Pad Up", "Up"},
      {"Pad Down", "Down"},
      {"Stick Left", "Left"},
      {"Stick Right", "Right"},
      {"Stick Up", "Up"},
      {"Stick Down", "Down"},
      {"Pad A", "Enter"},
      {"Pad B", "Esc"},
  });
  const auto* const twin = std::ranges::find(twins, key, &Twin::button);
  return twin != twins.end() ? twin->key : key;
}

}  // namespace minowell
