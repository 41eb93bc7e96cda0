#include "session/splits.hpp"

#include "analysis/run.hpp"
#include "present/number_text.hpp"
#include "store/replay_file.hpp"

namespace minowell {

Splits::Splits(GameStore& store, const Category& category) {
  if (!category.mode.timed() || !category.mode.counts_lines()) return;
  best_ = store.query([category](Database& database) {
    const std::vector<Record> best = database.best(category, 1);
    if (best.empty()) return std::vector<Millis>{};
    try {
      return run_of(open_replay(database, best.front().id).replay()).lines;
    } catch (const InputError&) {
      // A damaged replay is reported when the player opens it, and not at the start of every game.
      return std::vector<Millis>{};
    }
  });
}

void Splits::update(const Game& game) {
  const std::optional<int> to_go = game.field().lines_to_go();
  if (!to_go || game.field().config().mode.goal - *to_go == lines_) return;
  lines_ = game.field().config().mode.goal - *to_go;
  reached_at_ = whole_millis(game.now());
}

std::optional<view::Figure> Splits::figure(const Translator& tr) const {
  const std::vector<Millis>* const best = best_.get();
  if (best == nullptr || best->empty()) return std::nullopt;
  if (lines_ == 0) return view::Figure{tr("Best"), clock_text(best->back(), 3)};
  const Millis lag = reached_at_ - at_or_last(*best, lines_ - 1);
  const bool ahead = lag <= Millis::zero();
  return view::Figure{tr("Vs. best"), gap_text(lag, 2),
                      ahead ? view::Figure::Role::ahead : view::Figure::Role::behind};
}

}  // namespace minowell
