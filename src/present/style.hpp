#pragma once

#include "rules/rule_set.hpp"
#include "settings/settings.hpp"
#include "view/view.hpp"

namespace minowell {

const Skin& skin_named(SkinName name);

/// A rule set's look, as the player's settings change it.
struct Style {
  Style(Look rules_look, const Settings& settings);

  Colour colour_of(char letter, view::Tile::Role role) const;

  Look look;
  Skin skin;
  bool motion;
};

}  // namespace minowell
