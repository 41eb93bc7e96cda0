#include "play/best_pace.hpp"

#include "replay/playhead.hpp"
#include "replay/replay_codec.hpp"
#include "view/number_text.hpp"

namespace minowell {

BestPace::BestPace(Context& context, const Category& category) {
  if (!category.mode.timed() || !category.mode.counts_rows()) return;
  best_ = context.archive.ask([category](Database& database) {
    const std::vector<Record> best = database.best(category, 1);
    if (best.empty()) return std::vector<Millis>{};
    try {
      return row_times(decode_replay(database.replay_file(best.front().id)));
    } catch (const Fault&) {
      return std::vector<Millis>{};  // A damaged replay is named when it is asked for, and not at every
                                     // start.
    }
  });
}

void BestPace::follow(const Game& game) {
  const std::optional<int> to_go = game.field().rows_to_go();
  if (!to_go || game.field().setup().mode.goal - *to_go == rows_) return;
  rows_ = game.field().setup().mode.goal - *to_go;
  reached_at_ = whole_millis(game.now());
}

std::optional<view::Figure> BestPace::figure(const Translator& tr) const {
  const std::vector<Millis>* const best = best_.get();
  if (best == nullptr || best->empty()) return std::nullopt;
  if (rows_ == 0) return view::Figure{tr("Best"), clock_text(best->back(), 2)};
  const Millis lag = reached_at_ - at_or_last(*best, rows_ - 1);
  const bool ahead = lag <= Millis::zero();
  return view::Figure{tr("Vs. best"), (ahead ? "-" : "+") + seconds_text(std::chrono::abs(lag)),
                      ahead ? view::Figure::Role::ahead : view::Figure::Role::behind};
}

}  // namespace minowell
