#include "present/record_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "present/labels.hpp"
#include "present/number_text.hpp"

namespace minowell {

view::Figure result_of(const Translator& tr, const Record& game) {
  if (game.seats > 2 && game.category.mode.versus())
    return {tr("Place"), fmt::format("{} / {}", game.place, game.seats)};
  if (!game.grade.empty()) return {tr("Grade"), game.grade};
  if (game.category.mode.versus()) return {tr("Rounds"), fmt::format("{} : {}", game.wins[0], game.wins[1])};
  if (game.category.race && is_win(game.ending)) return {tr("Time"), clock_text(game.time, 3)};
  return {tr("Score"), number_text(game.score)};
}

std::string starred_result(const Translator& tr, const Record& game) {
  std::string result = game.category.race && !is_win(game.ending) ? "—" : result_of(tr, game).value;
  // A grade such as 9 would otherwise read as a score.
  if (!game.grade.empty()) result = tr("Grade {}", result);
  return marks_text(tr, game).empty() ? result : result + '*';
}

std::string margin_text(const Record& game, const Record& other) {
  if (game.category.race) return gap_text(game.time - other.time, 3);
  return (game.score < other.score ? '-' : '+') + number_text(std::abs(game.score - other.score));
}

std::string marks_text(const Translator& tr, const Record& game) {
  std::vector<std::string> marks;
  if ((game.marks.continued || game.paused) && (game.category.race || game.category.mode.timed()))
    marks.push_back(game.marks.continued ? tr("continued") : tr("paused"));
  if (game.category.mode.versus() && std::ranges::max(game.wins) < game.category.mode.goal)
    marks.push_back(tr("by forfeit"));
  if (game.marks.chosen_seed) marks.push_back(tr("chosen seed"));
  if (game.marks.bot) marks.push_back(tr("with the bot"));
  return listed(tr, marks);
}

std::string mean_result(std::span<const Record> games) {
  if (games.size() < games_in_a_mean || !games.back().grade.empty()) return "";
  Millis time{};
  double score = 0;
  for (const Record& game : games.last(games_in_a_mean)) {
    time += game.time;
    score += static_cast<double>(std::min(game.score, highest_score / 2));
  }
  return games.back().category.race ? clock_text(time / std::int64_t{games_in_a_mean}, 2)
                                    : number_text(std::llround(score / games_in_a_mean));
}

view::Figure finesse_figure(const Translator& tr, const std::optional<Finesse>& finesse, int pieces) {
  return {tr("Finesse"), finesse ? percent_text(pieces - finesse->faulty_pieces, pieces) : "—"};
}

std::string history_label(const Translator& tr, const Record& game) {
  if (game.is_match()) return opponent_label(tr, game.opponent, game.seats);
  return game.category.has_modes ? mode_and_goal(tr, game.category.mode) : title_of(tr, game.category);
}

view::Figures total_figures(const Translator& tr, std::span<const CategorySummary> summaries) {
  const auto sum = [&](auto Totals::* part) {
    auto total = Totals{}.*part;
    for (const CategorySummary& summary : summaries) total += summary.totals.*part;
    return total;
  };
  return {{{tr("Games"), number_text(sum(&Totals::games))},
           {tr("Time"), clock_text(sum(&Totals::time), 0)},
           {tr("Lines"), number_text(sum(&Totals::lines))},
           {tr("Pieces"), number_text(sum(&Totals::pieces))},
           {tr("Quads"), number_text(sum(&Totals::quads))},
           {tr("T-spins"), number_text(sum(&Totals::spins))}}};
}

view::Table most_played(const Translator& tr, std::span<const CategorySummary> summaries) {
  constexpr std::size_t most = 9;
  view::Table table{{{"", tr("Games"), tr("Time")}}};
  for (const CategorySummary& summary : summaries.first(std::min(most, summaries.size()))) {
    table.rows.push_back({game_label(tr, summary.category), number_text(summary.totals.games),
                          clock_text(summary.totals.time, 0)});
  }
  return table.rows.size() > 1 ? table : view::Table{};
}

std::vector<view::Block> game_details(const Translator& tr, const Record& game) {
  view::Figures row{{{tr("Time"), clock_text(game.time, 2)}}};
  const auto add = [&](bool applies, view::Figure figure) {
    if (applies) row.figures.push_back(std::move(figure));
  };
  const Mode& mode = game.category.mode;
  const MatchStats stats{.time = game.time, .stats = {.attack = game.attack}};
  add(game.is_match() && !mode.versus(), {tr("Place"), fmt::format("{} / {}", game.place, game.seats)});
  add(mode.versus(), {tr("APM"), tenths_text(stats.apm())});
  add(!mode.versus() && !game.category.race && game.score > 0, {tr("Score"), number_text(game.score)});
  add(game.lines > 0, {tr("Lines"), number_text(game.lines)});
  add(mode.level_rises(), {tr("Level"), std::to_string(game.level)});
  add(game.pieces > 0, {tr("PPS"), pps_text(game.pieces, game.time)});
  add(game.pieces > 0 && game.finesse, finesse_figure(tr, game.finesse, game.pieces));
  add(game.pieces > 0 && row.figures.size() < 5, {tr("Pieces"), number_text(game.pieces)});
  const int faults = game.finesse.value_or(Finesse{}).extra_presses;
  add(faults > 0, {tr("Finesse faults"), number_text(faults)});
  std::vector<view::Block> blocks{
      view::Note{tr("Game {}", game.id) + " — " + verdict_of(tr, game), view::Tone::plain}, row};
  if (const std::string marks = marks_text(tr, game); !marks.empty())
    blocks.emplace_back(view::Note{"* " + marks});
  return blocks;
}

}  // namespace minowell
