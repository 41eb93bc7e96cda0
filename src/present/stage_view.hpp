#pragma once

#include <vector>

#include "base/language.hpp"
#include "present/effects.hpp"
#include "view/view.hpp"

// These functions build the stage for a game: its board, and the panels that show the queue, the held piece,
// the score and so on.
namespace minowell {

/// Shows the number of lines cleared, and out of how many if the mode has such a goal.
view::Figure lines_figure(const Translator& tr, const Playfield& field);

/// Makes a panel with room for `slots` pieces. Each slot fits any piece in its first rotation state, or in
/// every state if `any_state` is set.
view::Pieces pieces_panel(const Rules& rules, const Style& style, std::string label,
                          std::span<const QueuedPiece> queue, int slots, bool any_state = false,
                          view::Tile::Role role = view::Tile::Role::falling);

/// Shows the board between the panels that its rule set asks for, leaving out those named in `without`.
/// The `extra` figures go at the end of the left column.
view::Stage stage_view(const Game& game, const MatchEffects& effects, const Translator& tr,
                       const std::vector<view::Prompt>& guide, const std::vector<PanelName>& without = {},
                       const std::vector<view::Figure>& extra = {});

/// Shows one stage for a solo game, or a duel for a versus match.
view::Body match_view(const Match& match, const Opponent& opponent, const MatchEffects& effects,
                      const Translator& tr, const std::vector<view::Prompt>& guide);

/// Hides the stack and all pieces, so that a pause cannot be used for planning. Frames and figures stay.
void hide_pieces(view::Stage& stage);

}  // namespace minowell
