#include "store/record.hpp"

namespace minowell {

Category Category::of(const RuleSet& set, const Mode& mode) {
  const bool race =
      (mode.timed() && mode.counts_rows()) || (!mode.timed() && set.rules->end.winning_score > 0);
  return {set.name, set.variant, mode, set.title, set.has_modes, race};
}

Record Record::of(const Replay& replay, const Match& end) {
  const Game& game = end.game();
  const Playfield& field = game.field();
  const Tally& tally = field.tally();
  return {.category = Category::of(*replay.set, replay.mode()),
          .date = replay.date,
          .marks = replay.marks,
          .ending = field.ending().value_or(Ending::retired),
          .seed = field.setup().seed,
          .score = field.score().points(),
          .time = whole_millis(end.now()),
          .lines = field.score().lines(),
          .pieces = tally.pieces,
          .presses = game.presses(),
          .first_level = field.setup().starting_level(),
          .level = field.score().level(),
          .clears = tally.clears,
          .spins = tally.spins,
          .longest_combo = tally.longest_combo,
          .emptied_wells = tally.emptied_wells};
}

std::optional<std::int64_t> Record::merit() const {
  if (marks.chosen_seed || marks.bot || (category.race && !is_win(ending))) return std::nullopt;
  return category.race ? -time.count() : score;
}

}  // namespace minowell
