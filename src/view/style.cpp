#include "view/style.hpp"

#include <array>

namespace minowell {
namespace {

/// Okabe and Ito's colours, each given to the piece whose usual colour is nearest. L is white, as their
/// orange is too near the vermilion of Z.
Colour colour_blind_colour(char letter) {
  constexpr std::array colours{rgb(0x56b4e9), rgb(0xf0e442), rgb(0xcc79a7), rgb(0x009e73),
                               rgb(0xd55e00), rgb(0x0072b2), rgb(0xf2f2f2)};
  return colours.at(look_index(letter));
}

}  // namespace

Style::Style(Look rules_look, const Settings& settings)
    : look(std::move(rules_look)),
      skin(skin_named(settings.on(Setting::skin) ? static_cast<SkinName>(settings[Setting::skin] - 1)
                                                 : look.skin)),
      motion(!settings.on(Setting::reduced_motion)) {
  const auto ghost = static_cast<Preference>(settings[Setting::ghost]);
  const auto grid = static_cast<Preference>(settings[Setting::grid]);
  if (ghost != Preference::automatic) look.ghost = ghost == Preference::on;
  if (grid == Preference::off) skin.empty = Skin::Empty::blank;
  if (grid == Preference::on && skin.empty == Skin::Empty::blank) skin.empty = Skin::Empty::grid;
  skin.patterns = settings.on(Setting::patterns);
  if (settings.on(Setting::colour_blind)) {
    for (auto& [letter, colour] : look.colours) colour = colour_blind_colour(letter);
  }
}

Colour Style::colour_of(char letter, view::Tile::Role role) const {
  const auto own = look.colours.find(letter);
  return (role == view::Tile::Role::locked ? skin.locked : skin.falling)
      .value_or(own != look.colours.end() ? own->second : palette::garbage);
}

}  // namespace minowell
