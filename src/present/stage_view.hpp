#pragma once

#include <vector>

#include "base/language.hpp"
#include "present/effects.hpp"
#include "view/view.hpp"

namespace minowell {

/// The rows cleared, and out of how many if that is the goal.
view::Figure lines_figure(const Translator& tr, const Playfield& field);

/// With room for `slots` pieces, in their first state or in any.
view::Pieces pieces_panel(const Rules& rules, const Style& style, std::string label,
                          std::span<const QueuedPiece> queue, int slots, bool any_state = false,
                          view::Tile::Role role = view::Tile::Role::falling);

/// The well between the panels that its rule set asks for.
view::Stage stage_view(const Game& game, const MatchEffects& effects, const Translator& tr,
                       const std::vector<view::Prompt>& guide, const std::vector<PanelName>& without = {});

/// That, or the two wells of a match.
view::Body match_view(const Match& match, const Opponent& opponent, const MatchEffects& effects,
                      const Translator& tr, const std::vector<view::Prompt>& guide);

/// Leaves the frames and the figures, so that a pause is no time to plan in.
void hide_pieces(view::Stage& stage);

}  // namespace minowell
