#include "present/result_view.hpp"

#include <algorithm>
#include <cmath>

#include "present/callout.hpp"
#include "present/labels.hpp"
#include "present/match_view.hpp"
#include "present/number_text.hpp"
#include "present/record_view.hpp"

namespace minowell {
namespace {

/// Returns the columns of the table of places for one seat.
std::vector<view::Figure> final_figures(const Translator& tr, const Match& match, Seat seat) {
  const MatchStats totals = match.at(seat).totals();
  const view::Figure pps{tr("PPS"), pps_text(totals.stats.pieces, totals.time)};
  if (match.versus()) {
    return {{tr("Rounds"), number_text(match.at(seat).wins())},
            {tr("APM"), tenths_text(totals.apm())},
            pps,
            {tr("VS"), number_text(std::llround(totals.vs_score()))},
            {tr("Time"), clock_text(totals.time, 0)}};
  }
  const Playfield& field = match.game(seat).field();
  const view::Figure lines{
      lines_figure(tr, field).label,
      number_text(field.lines_to_go() ? field.line_goal() - *field.lines_to_go() : totals.lines)};
  if (field.config().mode.ranked_by_time())
    return {{tr("Time"), is_win(field.ending().value_or(Ending::retired)) ? clock_text(totals.time, 2) : "—"},
            lines,
            pps};
  return {{tr("Score"), number_text(totals.score)}, lines, {tr("Time"), clock_text(totals.time, 0)}};
}

view::Table table_of_places(const Translator& tr, const Replay& replay, const Match& match) {
  view::Table table{{{""}}};
  for (const view::Figure& figure : final_figures(tr, match, Seat::first))
    table.rows.front().push_back(figure.label);
  for (const Seat seat : seats_by_place(match)) {
    if (seat == Seat::first) table.marked = table.rows.size();
    table.rows.push_back({place_text(match.place(seat)) + "  " + player_name(tr, replay, seat)});
    for (const view::Figure& figure : final_figures(tr, match, seat))
      table.rows.back().push_back(figure.value);
  }
  return table;
}

view::HeadToHead head_to_head(const Translator& tr, const Replay& replay, const Match& match) {
  const MatchStats own = match.at(Seat::first).totals();
  const MatchStats other = match.at(Seat::second).totals();
  const auto share = [](double first, double second) {
    return first + second > 0 ? std::optional(first / (first + second)) : std::nullopt;
  };
  const std::array shares{share(own.apm(), other.apm()), share(own.pps(), other.pps()),
                          share(own.vs_score(), other.vs_score())};
  const std::array rates{rate_figures(tr, own), rate_figures(tr, other)};
  view::HeadToHead compared{{player_name(tr, replay, Seat::first), player_name(tr, replay, Seat::second)}};
  for (std::size_t line = 0; line < shares.size(); ++line)
    compared.lines.push_back(
        {rates[0][line].label, {rates[0][line].value, rates[1][line].value}, shares.at(line)});
  compared.lines.push_back({tr("Attack"),
                            {number_text(own.stats.attack), number_text(other.stats.attack)},
                            share(own.stats.attack, other.stats.attack)});
  return compared;
}

}  // namespace

std::string ending_text(const Translator& tr, const Record& game, const Match& end) {
  switch (game.ending) {
    case Ending::block_out:
    case Ending::lock_out:
    case Ending::top_out: return cause_of_loss(tr, game.ending);
    case Ending::retired: return tr("You stopped here.");
    case Ending::reached_lines: return tr("All {} lines are cleared.", end.game().field().line_goal());
    case Ending::reached_level: return tr("You reached level {}.", game.level);
    case Ending::time_up: return tr("The time is up.");
    case Ending::reached_score:
      return tr("You reached {} points.", number_text(end.game().rules().end.winning_score));
    case Ending::lost_match:
    case Ending::won_match: break;
  }
  return opponent_label(tr, game.opponent, game.seats);
}

view::Headline result_headline(const Translator& tr, const Record& game, const Match& end,
                               const Ranking* ranking) {
  // An unfinished race shows its lines, since it has no time and its score never mattered.
  const Playfield& field = end.game().field();
  const view::Figure result =
      game.category.race && field.lines_to_go() > 0 ? lines_figure(tr, field) : result_of(tr, game);
  view::Headline headline{result.label, result.value};
  if (game.marks.chosen_seed || game.marks.bot) headline.badge = tr("Not ranked");
  if (!headline.badge.empty() || ranking == nullptr || ranking->best.empty()) return headline;
  const Record* const before = ranking->best_before();
  const bool has_gap = before != nullptr && game.rank_value() && game.grade.empty();
  headline.badge = ranking->is_best() ? tr("New best") : tr("Best: {}", starred_result(tr, *before));
  if (has_gap) headline.badge += "  " + margin_text(game, *before);
  if (ranking->is_best()) headline.tone = view::Tone::accent;
  return headline;
}

view::Figures main_figures(const Translator& tr, const Record& game, const RuleSet& set) {
  const Mode& mode = game.category.mode;
  view::Figures row;
  const auto add = [&](bool applies, view::Figure figure) {
    if (applies && row.figures.size() < 4) row.figures.push_back(std::move(figure));
  };
  const bool played = game.pieces > 0;
  const bool counts_quads = std::ranges::count(set.look.right, PanelName::quad_rate) +
                                std::ranges::count(set.look.left, PanelName::quad_rate) >
                            0;
  add(!game.grade.empty() && game.score > 0, {tr("Score"), number_text(game.score)});
  add(!(mode.timed() && game.category.race) && game.grade.empty() && game.lines > 0,
      {tr("Lines"), number_text(game.lines)});
  add(mode.level_rises() && game.level > 0, {tr("Level"), std::to_string(game.level)});
  add(counts_quads && game.clears.back() > 0,
      {tr("Quad rate"), quad_rate_text(game.clears.back(), game.lines)});
  add(mode.time_limit() == never && !(game.category.race && is_win(game.ending)),
      {tr("Time"), clock_text(game.time, game.grade.empty() ? 0 : 2)});
  add(played, {tr("PPS"), pps_text(game.pieces, game.time)});
  add(played && game.presses > 0 && mode.timed(), {tr("KPP"), ratio_text(game.presses, game.pieces)});
  add(played, finesse_figure(tr, game.finesse, game.pieces));
  add(played, {tr("Pieces"), number_text(game.pieces)});
  return row;
}

std::string clears_text(const Translator& tr, const Record& game, const ScoringRules& scoring) {
  std::vector<std::string> parts;
  const auto add = [&](const std::string& name, int count) {
    if (count > 0) parts.push_back(name + " ×" + number_text(count));
  };
  add(tr("All clear"), scoring.all_clear.empty() ? 0 : game.all_clears);
  add(scoring.immobile == Spin::none ? tr("T-spins") : tr("Spins"), scoring.spin.empty() ? 0 : game.spins);
  for (int lines = quad_lines; lines > 0; --lines) add(name_of_clear(tr, lines), game.clears.at(lines - 1));
  add(tr("Best combo"), scoring.combo > 0 ? game.longest_combo : 0);
  add(tr("Finesse faults"), game.finesse ? game.finesse->extra_presses : 0);
  return listed(tr, parts);
}

view::Block players_compared(const Translator& tr, const Replay& replay, const Match& end) {
  if (end.seat_count() > 2 || end.race()) return table_of_places(tr, replay, end);
  return head_to_head(tr, replay, end);
}

view::Item round_item(const Translator& tr, const Replay& replay, const RoundSummary& round, int number) {
  view::Item item{.label = tr("Round {}", number),
                  .value = clock_text(round.own.time, 0) + "    " +
                           tr("{}: {}", player_name(tr, replay, Seat::first),
                              tr("{} APM", std::llround(round.own.apm())))};
  if (number == 1) item.heading = tr("Watch a round");
  if (!round.winner) return item;
  const bool own_win = round.winner == Seat::first && replay.at(Seat::first).player.is_person() &&
                       !replay.opponent().is_person();
  item.label = tr("{}: {}", item.label,
                  own_win ? tr("You won") : tr("{} wins", player_name(tr, replay, *round.winner)));
  if (own_win) item.tone = view::Tone::good;
  return item;
}

}  // namespace minowell
