#pragma once

#include <vector>

#include "base/language.hpp"
#include "present/effects.hpp"
#include "present/stage_view.hpp"
#include "view/view.hpp"

// These functions lay out a whole match, with however many seats it has.
namespace minowell {

/// Returns a player's APM, PPS and VS score.
std::vector<view::Figure> rate_figures(const Translator& tr, const MatchStats& stats);

/// Returns the seats of a match, the best first.
std::vector<Seat> seats_by_place(const Match& match);

/// A `Vantage` holds what a viewer's place adds to a match of several seats.
struct Vantage {
  /// An arena shows this seat large.
  Seat followed = Seat::first;
  /// The players in these seats have lost their connection.
  PerSeat<bool> cut_off{};
  /// The viewer plays online in the first seat, which is called "You" and not by its name.
  bool seated_online = false;
};

/// Shows one stage for a solo game, a duel for two seats, and an arena for more. The replay names the
/// players. The extras are for a solo game.
view::Body match_view(const Match& match, const Replay& replay, const MatchEffects& effects,
                      const Translator& tr, const std::vector<view::Prompt>& guide,
                      const StageExtras& extras = {}, const Vantage& vantage = {});

/// Hides the stacks and all pieces, so that a pause cannot be used for planning. Frames and figures stay.
void hide_pieces(view::Body& body);

}  // namespace minowell
