#include "store/record.hpp"

namespace minowell {

Category Category::of(const RuleSet& set, const Mode& mode) {
  const bool race =
      (mode.timed() && mode.counts_rows()) || (!mode.timed() && set.rules->end.winning_score > 0);
  return {set.name, set.variant, mode, set.title, set.has_modes, race};
}

Record Record::of(const Replay& replay, const Match& end) {
  const Playfield& field = end.game().field();
  const Showing showing = end.showing();
  const Tally& tally = showing.tally;
  return {.category = Category::of(*replay.set, replay.mode()),
          .date = replay.date,
          .marks = replay.marks,
          .paused = replay.was_paused(),
          .ending = end.ending().value_or(Ending::retired),
          .seed = field.setup().seed,
          .score = showing.score,
          .time = whole_millis(showing.time),
          .lines = showing.lines,
          .pieces = tally.pieces,
          .presses = showing.presses,
          .first_level = field.setup().starting_level(),
          .level = field.score().level(),
          .clears = tally.clears,
          .spins = tally.spins,
          .longest_combo = tally.longest_combo,
          .emptied_wells = tally.emptied_wells,
          .attack = tally.attack,
          .wins = {end.wins(0), end.versus() ? end.wins(1) : 0},
          .opponent = replay.opponent};
}

std::optional<std::int64_t> Record::merit() const {
  if (marks.chosen_seed || marks.bot || category.mode.versus() || (category.race && !is_win(ending)))
    return std::nullopt;
  if (category.race) return -time.count();
  return score > 0 ? std::optional(score) : std::nullopt;
}

}  // namespace minowell
