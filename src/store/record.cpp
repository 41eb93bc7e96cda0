#include "store/record.hpp"

#include <algorithm>

namespace minowell {

Category Category::of(const RuleSet& set, const Mode& mode, std::optional<int> level) {
  const EndRules& end = set.rules->end;
  const bool has_goal = end.winning_score > 0 || end.winning_lines > 0 || end.winning_level > 0;
  const bool race =
      mode.timed() ? mode.ranked_by_time() : has_goal && set.rules->grades.names.empty() && !mode.versus();
  const bool apart = set.ranks_starts_apart && mode.level_rises() && level > set.rules->levels.first;
  return {set.name, set.variant, mode, apart ? *level : 0, set.title, set.has_modes, race};
}

Record Record::of(const Replay& replay, const Match& end) {
  const Playfield& field = end.game().field();
  const MatchStats totals = end.at(Seat::first).totals();
  const Stats& stats = totals.stats;
  const std::vector<std::string>& grades = field.rules().grades.names;
  const int grade = grades.empty() ? 0 : field.score().grade(field.rules());
  int most_rounds_lost = 0;
  for (const Seat seat : end.seats() | std::views::drop(1))
    most_rounds_lost = std::max(most_rounds_lost, end.at(seat).wins());
  return {.category = Category::of(replay),
          .date = replay.date,
          .marks = replay.marks,
          .paused = replay.was_paused(),
          .ending = end.ending().value_or(Ending::retired),
          .seed = field.config().seed,
          .score = totals.score,
          .time = whole_millis(totals.time),
          .lines = totals.lines,
          .pieces = stats.pieces,
          .presses = totals.presses,
          .first_level = field.config().starting_level(),
          .level = field.score().level(),
          .clears = stats.clears,
          .spins = stats.spins,
          .longest_combo = stats.longest_combo,
          .all_clears = stats.all_clears,
          .attack = stats.attack,
          .wins = {end.at(Seat::first).wins(), most_rounds_lost},
          .opponent = replay.opponent(),
          .seats = end.seat_count(),
          .place = end.place(Seat::first),
          .grade = grades.empty() || end.versus() ? "" : grades.at(grade),
          .grade_rank = grade};
}

std::optional<std::int64_t> Record::rank_value() const {
  if (marks.chosen_seed || marks.bot || category.mode.terms().ranked == Mode::Ranked::not_at_all ||
      (category.race && !is_win(ending)))
    return std::nullopt;
  if (category.race) return -time.count();
  if (score > 0 && !grade.empty()) {
    // A level has at most 20 bits, and the milliseconds of the longest game have 29.
    constexpr std::int64_t levels = 1 << 20U;
    constexpr std::int64_t times = 1 << 30U;
    return (std::min<std::int64_t>(grade_rank, 255) * levels + std::min<std::int64_t>(level, levels - 1) +
            1) *
               times -
           time.count();
  }
  return score > 0 ? std::optional(score) : std::nullopt;
}

}  // namespace minowell
