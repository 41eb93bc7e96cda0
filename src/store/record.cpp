#include "store/record.hpp"

namespace minowell {

Category Category::of(const RuleSet& set, const Mode& mode) {
  const EndRules& end = set.rules->end;
  const bool race = mode.timed() ? mode.counts_lines() : end.winning_score > 0 || end.winning_lines > 0;
  return {set.name, set.variant, mode, set.title, set.has_modes, race};
}

Record Record::of(const Replay& replay, const Match& end) {
  const Playfield& field = end.game().field();
  const MatchStats totals = end.totals();
  const Stats& stats = totals.stats;
  return {.category = Category::of(*replay.set, replay.mode()),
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
          .wins = {end.wins(Seat::first), end.versus() ? end.wins(Seat::second) : 0},
          .opponent = replay.opponent};
}

std::optional<std::int64_t> Record::rank_value() const {
  if (marks.chosen_seed || marks.bot || category.mode.versus() || (category.race && !is_win(ending)))
    return std::nullopt;
  if (category.race) return -time.count();
  return score > 0 ? std::optional(score) : std::nullopt;
}

}  // namespace minowell
