#include "present/charts.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "present/number_text.hpp"

namespace minowell {
namespace {

using Values = std::vector<std::int64_t>;

/// Returns the first of 1, 2, 3, 5, 10, 20 … that is at least `wanted`.
std::int64_t round_step(std::int64_t wanted) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int digit : {1, 2, 3, 5}) {
      if (digit * power >= wanted) return digit * power;
    }
  }
}

/// A `Scale` has three grid lines at round values, and all the values of a chart lie between the outer two.
struct Scale {
  std::int64_t floor = 0;
  std::int64_t step = 1;

  static Scale over(const Values& values, std::int64_t least_step) {
    const auto [least, most] = std::ranges::minmax(values);
    std::int64_t step = least_step;
    while (least / step * step + 2 * step < most) step = round_step(step + 1);
    return {least / step * step, step};
  }

  std::vector<double> points(const Values& values) const {
    std::vector<double> points;
    for (const std::int64_t value : values)
      points.push_back(static_cast<double>(value - floor) / static_cast<double>(2 * step));
    return points;
  }

  std::vector<std::string> labels(const std::function<std::string(std::int64_t)>& text_of) const {
    return {text_of(floor), text_of(floor + step), text_of(floor + 2 * step)};
  }
};

std::string hundredths_text(std::int64_t hundredths) {
  return tenths_text(static_cast<double>(hundredths) / 100);
}

std::int64_t hundredths_of_pps(std::int64_t pieces, Millis time) {
  return pieces * 100'000 / std::max<std::int64_t>(1, time.count());
}

view::Chart chart_of(const Translator& tr, std::string title, const Values& values, std::int64_t least_step,
                     const std::function<std::string(std::int64_t)>& text_of) {
  if (values.size() < 2) return {std::move(title), {}, {}, tr("A chart comes with your second result.")};
  const Scale scale = Scale::over(values, least_step);
  return {std::move(title), scale.points(values), scale.labels(text_of)};
}

/// A run is charted as at most this many segments, of at least three pieces each.
constexpr int most_segments = 16;

int segments_in(const Run& run) {
  return std::min(most_segments, static_cast<int>(run.locks.size()) / 3);
}

/// Returns the speed in each segment of the run, in hundredths of a piece per second.
Values speeds_in(const Run& run) {
  const std::int64_t segments = segments_in(run);
  Values speeds;
  for (std::int64_t segment = 0; segments > 1 && segment < segments; ++segment) {
    const std::int64_t first = std::ssize(run.locks) * segment / segments;
    const std::int64_t end = std::ssize(run.locks) * (segment + 1) / segments;
    speeds.push_back(
        hundredths_of_pps(end - first, run.locks[end - 1] - (first > 0 ? run.locks[first - 1] : Millis{})));
  }
  return speeds;
}

view::Table splits_of(const Translator& tr, const Run& run, const Run& best) {
  constexpr std::size_t splits = 4;
  const std::size_t goal = std::max(run.lines.size(), best.lines.size());
  view::Table table{.rows = {{tr("Splits"), "", ""}}, .tones = {view::Tone::plain}};
  for (std::size_t split = 1; split <= splits; ++split) {
    const std::size_t lines = goal * split / splits;
    if (lines == 0 || lines > run.lines.size()) continue;
    const Millis time = run.lines[lines - 1];
    const bool compared = lines <= best.lines.size();
    table.rows.push_back({std::to_string(lines), clock_text(time, 2),
                          compared ? gap_text(time - best.lines[lines - 1], 2) : ""});
    table.tones.push_back(compared && time > best.lines[lines - 1] ? view::Tone::bad : view::Tone::good);
  }
  return table.rows.size() > 1 ? table : view::Table{};
}

}  // namespace

view::Chart progress_chart(const Translator& tr, std::span<const Record> games) {
  const bool race = !games.empty() && games.front().category.race;
  Values values;
  // The scale reaches up to five times as far as the highest value, and must not overflow.
  for (const Record& game : games)
    values.push_back(race ? game.time.count() : std::min(game.score, highest_score / 10));
  return chart_of(tr, race ? tr("Time") : tr("Score"), values, race ? 1000 : 1, [race](std::int64_t value) {
    return race ? clock_text(Millis{value}, 0) : number_text(value);
  });
}

view::Chart pps_chart(const Translator& tr, std::span<const Record> games) {
  Values values;
  for (const Record& game : games) values.push_back(hundredths_of_pps(game.pieces, game.time));
  return chart_of(tr, tr("PPS"), values, 10, hundredths_text);
}

view::Chart finesse_chart(const Translator& tr, std::span<const Record> games) {
  // The scale is made for the faults, and then turned over, so that it ends at 100%.
  Values faults;
  for (const Record& game : games) {
    if (game.finesse && game.pieces > 0)
      faults.push_back(
          std::min<std::int64_t>(100, std::int64_t{100} * game.finesse->faulty_pieces / game.pieces));
  }
  view::Chart chart = chart_of(tr, tr("Finesse"), faults, 1, [](std::int64_t percent) {
    return fmt::format("{}%", std::max<std::int64_t>(0, 100 - percent));
  });
  for (double& point : chart.points) point = 1 - point;
  std::ranges::reverse(chart.scale);
  return chart;
}

view::Chart speed_chart(const Translator& tr, const Run& run, const Run& best, bool race) {
  view::Chart chart{.title = tr("PPS through the game"),
                    .placeholder = tr("There were too few pieces for a chart.")};
  if (race) chart.table = splits_of(tr, run, best);
  const Values speeds = speeds_in(run);
  if (speeds.empty()) return chart;
  const Values best_speeds = speeds_in(best);
  Values all = speeds;
  all.insert(all.end(), best_speeds.begin(), best_speeds.end());
  const Scale scale = Scale::over(all, 10);
  chart.points = scale.points(speeds);
  chart.other_points = scale.points(best_speeds);
  chart.scale = scale.labels(hundredths_text);
  if (!best_speeds.empty()) chart.legend = {tr("This game"), tr("Best so far")};

  std::vector<Millis> spent(run.locks.size());
  std::adjacent_difference(run.locks.begin(), run.locks.end(), spent.begin());
  const auto slowest = std::ranges::max_element(spent) - spent.begin();
  // The slowest piece is worth a remark only if it took twice as long as the average one, and noticeably
  // long.
  if (spent[slowest] < std::max(Millis{500}, 2 * run.locks.back() / std::ssize(spent))) return chart;
  chart.marked = static_cast<int>(((slowest + 1) * std::ssize(speeds) - 1) / std::ssize(spent));
  chart.remark = tr("Piece {} took {} s", slowest + 1,
                    tenths_text(std::chrono::duration<double>(spent[slowest]).count()));
  return chart;
}

}  // namespace minowell
