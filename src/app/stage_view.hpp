#pragma once

#include <vector>

#include "app/spectacle.hpp"
#include "app/translator.hpp"
#include "app/view.hpp"

namespace minowell {

/// The well between the panels that its rule set asks for, or the two wells of a match.
view::Body match_view(const Match& match, const Opponent& opponent, const Spectacle& spectacle,
                      const Translator& tr, const std::vector<view::Hint>& guide);

/// Leaves the frames and the figures, so that a pause is no time to plan in.
void hide_pieces(view::Stage& stage);

}  // namespace minowell
