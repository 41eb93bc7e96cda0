#include "present/match_view.hpp"

#include <algorithm>
#include <tuple>

#include "present/board_view.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/stage_view.hpp"

namespace minowell {
namespace {

struct MatchViewer {
  const Match& match;
  const Replay& replay;
  const MatchEffects& effects;
  const Translator& tr;

  /// Shows a board with its garbage meter, and with how the round has ended for it.
  view::Board board(Seat seat) const {
    const SeatGame& play = match.at(seat);
    view::Board board = effects.board(play.game().field(), seat);
    board.garbage = play.game().field().garbage_waiting();
    if (play.won_round()) board.banner = tr("Winner");
    if (play.game().over() && match.seat_count() > 2) board.banner = place_text(match.place_in_round(seat));
    return board;
  }

  view::Figure rounds(Seat seat) const {
    return {player_name(tr, replay, seat), fmt::format("{} / {}", match.at(seat).wins(), replay.mode().goal),
            view::Figure::Role::score};
  }

  /// Shows a seat at full size. The figures and the callout go on the outer side, because between two boards
  /// they could belong to either player.
  view::Stage stage(Seat seat, const std::vector<view::Figure>& figures) const {
    const Game& game = match.game(seat);
    const auto panels = [&](const std::vector<PanelName>& names) {
      return panels_of(game, effects, tr, names, seat);
    };
    view::Stage stage{board(seat), panels({PanelName::hold, PanelName::morphs}), panels({PanelName::next})};
    auto [outer, inner] =
        seat == Seat::first ? std::tie(stage.left, stage.right) : std::tie(stage.right, stage.left);
    outer.push_back(panels({PanelName::callouts}).front());
    outer.insert(outer.end(), figures.begin(), figures.end());
    inner.insert(inner.end(),
                 {view::Gap{}, view::Figure{tr("Attack"), number_text(game.field().stats().attack)}});
    return stage;
  }

  view::Rival rival(Seat seat) const {
    const bool both_play = match.at(seat).playing() && match.at(Seat::first).playing();
    view::Rival rival{seat, player_name(tr, replay, seat), board(seat),
                      both_play && match.target_of(Seat::first) == seat,
                      both_play && match.target_of(seat) == Seat::first};
    if (replay.mode().goal > 1) rival.name.append(match.at(seat).wins(), '*');
    fit_into_visible_rows(rival.board);
    std::erase_if(rival.board.tiles,
                  [](const view::Tile& tile) { return tile.role == view::Tile::Role::ghost; });
    if (match.at(seat).won_round()) rival.board.banner = place_text(1);
    if (!match.game(seat).over()) return rival;
    for (view::Tile& tile : rival.board.tiles) tile = {tile.at, mixed(palette::garbage, black, 0.4)};
    return rival;
  }

  view::Arena arena(const std::vector<view::Prompt>& guide) const {
    const auto left =
        std::ranges::count_if(match.seats(), [this](Seat seat) { return !match.game(seat).over(); });
    std::vector<view::Figure> figures{{tr("Still in"), fmt::format("{} / {}", left, match.seat_count())}};
    if (replay.mode().goal > 1) figures.push_back(rounds(Seat::first));
    view::Arena arena{stage(Seat::first, figures), {}, guide};
    for (const Seat seat : match.seats()) {
      if (seat != Seat::first) arena.rivals.push_back(rival(seat));
    }
    return arena;
  }
};

void hide_pieces(view::Board& board) {
  board.tiles.clear();
  board.glows.clear();
  board.banner.clear();
}

}  // namespace

view::Body match_view(const Match& match, const Replay& replay, const MatchEffects& effects,
                      const Translator& tr, const std::vector<view::Prompt>& guide) {
  if (!match.versus()) return stage_view(match.game(), effects, tr, guide);
  const MatchViewer viewer{match, replay, effects, tr};
  if (match.seat_count() > 2) return viewer.arena(guide);
  const auto side = [&](Seat seat) { return viewer.stage(seat, {viewer.rounds(seat)}); };
  return view::Duel{{side(Seat::first), side(Seat::second)}, guide};
}

void hide_pieces(view::Body& body) {
  for (view::Stage& stage : stages_of(body)) {
    hide_pieces(stage.board);
    for (auto* const column : {&stage.left, &stage.right}) {
      for (view::Panel& panel : *column) {
        if (auto* const pieces = std::get_if<view::Pieces>(&panel)) pieces->pieces.clear();
        if (auto* const callout = std::get_if<view::Callout>(&panel)) *callout = {};
      }
    }
  }
  if (auto* const arena = std::get_if<view::Arena>(&body)) {
    for (view::Rival& rival : arena->rivals) hide_pieces(rival.board);
  }
}

}  // namespace minowell
