#include "present/match_view.hpp"

#include <algorithm>
#include <cmath>

#include "present/board_view.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"

namespace minowell {
namespace {

struct MatchViewer {
  const Match& match;
  const Replay& replay;
  const MatchEffects& effects;
  const Translator& tr;
  Seat followed;
  PerSeat<bool> cut_off;
  bool seated_online;

  std::string name_of(Seat seat) const {
    return seated_online && seat == Seat::first ? tr("You") : player_name(tr, replay, seat);
  }

  /// Shows a board, with how the round has ended for it.
  view::Board board(Seat seat) const {
    const SeatGame& play = match.at(seat);
    view::Board board = effects.board(tr, play.game(), seat);
    if (cut_off[seat]) board.banner = {tr("No connection"), palette::bad};
    if (match.race()) {
      if (play.game().over()) board.banner = end_of_race(seat);
      return board;
    }
    if (play.won_round() && (match.over() || match.seat_count() > 2)) {
      board.banner = {tr("Winner")};
    } else if (play.won_round()) {
      // The score is on the winner's board, so the winner's rounds come first.
      const Seat loser = seat == Seat::first ? Seat::second : Seat::first;
      board.banner = {fmt::format("{} : {}", play.wins(), match.at(loser).wins())};
    }
    if (play.game().over())
      board.banner = {match.seat_count() > 2 ? place_text(match.place_in_round(seat)) : tr("K.O."),
                      palette::bad};
    return board;
  }

  /// A place is not known until the last player has finished.
  view::Banner end_of_race(Seat seat) const {
    if (match.over())
      return {place_text(match.place(seat)), match.place(seat) == 1 ? palette::good : palette::text};
    return is_win(*match.ending(seat)) ? view::Banner{tr("Finished"), palette::good}
                                       : view::Banner{tr("Out"), palette::bad};
  }

  /// Returns the figure that a race is decided by, and then two more.
  std::vector<view::Figure> race_figures(Seat seat) const {
    const Playfield& field = match.game(seat).field();
    const view::Figure place{tr("Place"), place_text(match.place(seat))};
    if (!replay.mode().ranked_by_time())
      return {{tr("Score"), number_text(field.score().points())},
              {tr("Lines"), number_text(field.score().lines())},
              place};
    const Time now = match.game(seat).now();
    return {{tr("To go"), number_text(field.lines_to_go().value_or(0))},
            {tr("PPS"), pps_text(field.stats().pieces, field.ending() ? now : time_for_live_rates(now))},
            place};
  }

  view::Contender contender(Seat seat) const {
    if (match.race()) return {.name = name_of(seat), .figures = race_figures(seat)};
    MatchStats round;
    round.add(match.game(seat));
    if (match.at(seat).playing()) round.time = time_for_live_rates(round.time);
    return {name_of(seat), match.at(seat).wins(), replay.mode().goal, rate_figures(tr, round)};
  }

  view::Figure clock(std::string label) const {
    Time longest{};
    for (const Seat seat : match.seats()) longest = std::max(longest, match.game(seat).now());
    const Time limit = replay.mode().time_limit();
    if (limit != never)
      return {tr("Time left"), clock_text(std::chrono::ceil<std::chrono::seconds>(limit - longest), 0)};
    return {std::move(label), clock_text(longest, 0)};
  }

  view::Stage stage(Seat seat) const {
    const auto panels = [&](const std::vector<PanelName>& names) {
      return panels_of(match.game(seat), effects, tr, names, seat);
    };
    return {board(seat), panels({PanelName::hold, PanelName::morphs, PanelName::callouts}),
            panels({PanelName::next})};
  }

  view::Duel duel(const std::vector<view::Prompt>& guide) const {
    return {{stage(Seat::first), stage(Seat::second)},
            {contender(Seat::first), contender(Seat::second)},
            clock(match.race() ? tr("Race") : tr("Round {}", match.round() + 1)),
            effects.flights(match),
            replay.shares_a_machine(),
            guide};
  }

  view::Rival rival(Seat seat) const {
    const bool both_play = match.versus() && match.at(seat).playing() && match.at(followed).playing();
    view::Rival rival{seat, name_of(seat), board(seat), both_play && match.target_of(followed) == seat,
                      both_play && match.target_of(seat) == followed};
    if (rival.targeted || rival.attacking) rival.note = rival.attacking ? tr("Attacks you") : tr("Target");
    if (match.race()) rival.note = race_figures(seat).front().value;
    if (cut_off[seat]) rival.note = tr("No connection");
    if (match.versus() && replay.mode().goal > 1) rival.name.append(match.at(seat).wins(), '*');
    fit_into_visible_rows(rival.board);
    std::erase_if(rival.board.tiles,
                  [](const view::Tile& tile) { return tile.role == view::Tile::Role::ghost; });
    // A small board has no room for splinters or words.
    rival.board.particles.clear();
    if (match.at(seat).playing()) rival.board.banner = {};
    if (match.at(seat).won_round()) rival.board.banner = {place_text(1)};
    return rival;
  }

  /// A flight counts the large board as the first, and then the rivals in their order.
  Seat position_of(Seat seat) const {
    if (seat == followed) return Seat::first;
    return seat < followed ? static_cast<Seat>(ordinal(seat) + 1) : seat;
  }

  view::Arena arena(const std::vector<view::Prompt>& guide) const {
    const auto left =
        std::ranges::count_if(match.seats(), [this](Seat seat) { return !match.game(seat).over(); });
    view::Arena arena{.own = stage(followed),
                      .contender = contender(followed),
                      .clock = clock(tr("{} of {} left", left, match.seat_count())),
                      .flights = effects.flights(match),
                      .guide = guide};
    // Attacks among the rivals would only distract.
    std::erase_if(arena.flights, [this](const view::Flight& flight) {
      return flight.from != followed && flight.to != followed;
    });
    for (view::Flight& flight : arena.flights) {
      for (Seat* const seat : {&flight.from, &flight.to}) *seat = position_of(*seat);
    }
    for (const Seat seat : match.seats()) {
      if (seat != followed) arena.rivals.push_back(rival(seat));
    }
    return arena;
  }
};

void hide_pieces(view::Board& board) {
  board.tiles.clear();
  board.glows.clear();
  board.banner = {};
}

}  // namespace

std::vector<view::Figure> rate_figures(const Translator& tr, const MatchStats& stats) {
  return {{tr("APM"), tenths_text(stats.apm())},
          {tr("PPS"), pps_text(stats.stats.pieces, stats.time)},
          {tr("VS"), std::to_string(std::llround(stats.vs_score()))}};
}

std::vector<Seat> seats_by_place(const Match& match) {
  std::vector<Seat> seats;
  std::ranges::copy(match.seats(), std::back_inserter(seats));
  std::ranges::sort(seats, {}, [&](Seat seat) { return std::pair(match.place(seat), seat); });
  return seats;
}

view::Body match_view(const Match& match, const Replay& replay, const MatchEffects& effects,
                      const Translator& tr, const std::vector<view::Prompt>& guide, const StageExtras& extras,
                      const Vantage& vantage) {
  if (match.seat_count() == 1) {
    view::Stage stage = stage_view(match.game(), effects, tr, guide, extras);
    if (match.over() && is_win(*match.ending())) stage.board.banner = {tr("Finished"), palette::good};
    return stage;
  }
  const MatchViewer viewer{
      match, replay, effects, tr, vantage.followed, vantage.cut_off, vantage.seated_online};
  if (match.seat_count() > 2) return viewer.arena(guide);
  return viewer.duel(guide);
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
