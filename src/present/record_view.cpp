#include "present/record_view.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "present/number_text.hpp"

namespace minowell {
namespace {

/// Returns the first of 1, 2, 5, 10, 20 … that is at least `wanted`.
std::int64_t round_step(std::int64_t wanted) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int digit : {1, 2, 5}) {
      if (digit * power >= wanted) return digit * power;
    }
  }
}

}  // namespace

view::Figure result_of(const Translator& tr, const Record& game) {
  if (game.seats > 2) return {tr("Place"), fmt::format("{} / {}", game.place, game.seats)};
  if (!game.grade.empty()) return {tr("Grade"), game.grade};
  if (game.category.mode.versus()) return {tr("Rounds"), fmt::format("{} : {}", game.wins[0], game.wins[1])};
  if (game.category.race && is_win(game.ending)) return {tr("Time"), clock_text(game.time, 2)};
  return {tr("Score"), number_text(game.score)};
}

std::string starred_result(const Translator& tr, const Record& game) {
  std::string result = game.category.race && !is_win(game.ending) ? "—" : result_of(tr, game).value;
  // A grade such as 9 would otherwise read as a score.
  if (!game.grade.empty()) result = tr("Grade {}", result);
  return marks_text(tr, game).empty() ? result : result + '*';
}

std::string margin_text(const Translator& tr, const Record& game, const Record& other) {
  if (game.category.race) return tr("{} s", seconds_text(std::chrono::abs(game.time - other.time)));
  return number_text(std::abs(game.score - other.score));
}

std::string marks_text(const Translator& tr, const Record& game) {
  std::vector<std::string> marks;
  if ((game.marks.continued || game.paused) && (game.category.race || game.category.mode.timed()))
    marks.push_back(game.marks.continued ? tr("continued") : tr("paused"));
  if (game.category.mode.versus() && std::ranges::max(game.wins) < game.category.mode.goal)
    marks.push_back(tr("by forfeit"));
  if (game.marks.chosen_seed) marks.push_back(tr("chosen seed"));
  if (game.marks.bot) marks.push_back(tr("with the bot"));
  return fmt::format("{}", fmt::join(marks, ", "));
}

std::array<view::Figure, 2> finesse_figures(const Translator& tr, const std::optional<Finesse>& finesse,
                                            int pieces) {
  const bool known = finesse && pieces > 0;
  return {{{tr("Finesse"),
            known ? fmt::format("{}%", std::int64_t{100} * (pieces - finesse->faulty_pieces) / pieces) : "—"},
           {tr("Finesse faults"), known ? number_text(finesse->extra_presses) : "—"}}};
}

view::Chart progress_chart(const Translator& tr, std::span<const Record> games) {
  if (games.size() < 2) return {tr("Progress"), {}, {}, tr("A chart comes with your second result.")};
  const bool race = games.front().category.race;
  // The scale reaches up to five times as far as the highest value, and must not overflow.
  const auto value_of = [&](const Record& game) {
    return race ? game.time.count() : std::min(game.score, highest_score / 10);
  };
  const auto [least, most] = std::ranges::minmax(games, {}, value_of);
  // The chart has three grid lines at round values, and all games lie between the outer two.
  std::int64_t step = round_step(race ? 1000 : 1);
  while (value_of(least) / step * step + 2 * step < value_of(most)) step = round_step(step + 1);
  const std::int64_t floor = value_of(least) / step * step;

  view::Chart chart{tr("Your last {} results", games.size())};
  for (const Record& game : games) {
    chart.points.push_back(static_cast<double>(value_of(game) - floor) / static_cast<double>(2 * step));
  }
  for (const std::int64_t line : {floor, floor + step, floor + 2 * step}) {
    chart.scale.push_back(race ? clock_text(Millis{line}, 0) : number_text(line));
  }
  return chart;
}

}  // namespace minowell
