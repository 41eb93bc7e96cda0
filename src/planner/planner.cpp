#include "planner/planner.hpp"

#include <ranges>
#include <utility>

#include "planner/beam.hpp"
#include "planner/style.hpp"

namespace minowell::planner {
namespace {

// Each search is this much wider than the last, so all the earlier ones together cost half as much.
constexpr int widening = 3;
// With little time, a search of this width that is cut short plays far better than a finished one of width 1.
constexpr int narrowest_beam = 3;
// A wider beam gains little, and its bookkeeping would hold up a call for more than a millisecond.
constexpr int widest_beam = 2187;
// Below this width, time is better spent on a wider search than on a forecast.
constexpr int narrowest_forecast = 27;
// No more lines than this are kept, since a search has to replay them before its first step.
constexpr int most_lines_kept = 243;
constexpr int initial_rotation_width = 3;

constexpr int losing_score = -1000 * attack_score;

/// Takes the search to its end, and returns its best score.
Job<int> finish(Beam& beam) {
  while (!beam.finished()) {
    beam.step();
    co_yield EndOfStep{};
  }
  co_return beam.best_score().value_or(losing_score);
}

/// Returns how many rows of garbage under `before` make it `after`, or nothing if no number does.
std::optional<int> lift_between(const movegen::Stack& before, const movegen::Stack& after) {
  const int lift = after.height() - before.height();
  const auto lowered = [lift](std::uint64_t column) { return column >> lift; };
  return lift >= 0 && std::ranges::equal(before.columns, after.columns, {}, {}, lowered) ? std::optional(lift)
                                                                                         : std::nullopt;
}

}  // namespace

Planner::Planner(Model model, Position position, const Weights& weights, const Planner* earlier)
    : model_(std::move(model)), position_(std::move(position)), weights_(weights) {
  if (earlier != nullptr) kept_lines_ = lines_ = earlier->lines_after_reaching(position_.stack);
}

bool Planner::think(std::int64_t positions) {
  if (width_ == 0) start_search(narrowest_beam);
  while (beam_ || forecast_) {
    if (beam_ ? beam_->finished() : forecast_->finished()) {
      start_next();
      positions -= std::ssize(ranking_);  // The next search has scored the root moves.
    } else if (positions > 0) {
      positions -= beam_ ? beam_->step() : forecast_->step();
    } else {
      return true;
    }
  }
  return false;
}

std::vector<movegen::Placement> Planner::suggestions() {
  think(0);
  return ranking_.empty() && beam_ ? beam_->ranking() : ranking_;
}

void Planner::play(movegen::Placement placement) {
  Position next = position_;
  model_.play(next, placement);
  *this = Planner(model_, std::move(next), weights_, this);
}

void Planner::add_piece(movegen::Tetromino piece) {
  position_.add_piece(piece);
  // The searches begin again, from the best lines that are known.
  kept_lines_ = lines_;
  width_ = 0;
  beam_.reset();
  forecast_.reset();
  ranking_.clear();
}

std::vector<Line> Planner::lines_after_reaching(const movegen::Stack& stack) const {
  std::vector<Line> lines;
  for (const Line& line : lines_) {
    if (line.size() < 2 || std::ssize(lines) == most_lines_kept) break;
    movegen::Stack played = position_.stack;
    played.place(line.front());
    if (const std::optional<int> lift = lift_between(played, stack)) lines.push_back(line.rest(*lift));
  }
  return lines;
}

void Planner::start_search(int width) {
  width_ = width;
  beam_.emplace(model_, position_, weights_, width);
  for (const Line& line : kept_lines_ | std::views::take(std::min(width, most_lines_kept)))
    beam_->consider(line);
}

void Planner::start_next() {
  if (std::optional<Beam> beam = std::exchange(beam_, std::nullopt)) {
    // A search alone is no better than the forecast of a narrower one, so that answer stands until the next.
    if (!position_.bag || width_ <= narrowest_forecast) ranking_ = beam->ranking();
    lines_.clear();
    for (const Node& leaf : beam->leaves() | std::views::reverse) lines_.push_back(leaf.line);
    // A forecast goes on from the leaves, so it gains from more of them.
    const bool forecasts = position_.bag.has_value();
    wider_may_help_ =
        (beam->was_full() || (forecasts && std::ssize(lines_) == width_)) && width_ < widest_beam;
    if (forecasts && (width_ >= narrowest_forecast || !wider_may_help_)) {
      forecast_.emplace(std::move(*beam), position_);
      return;
    }
  } else {
    ranking_ = std::exchange(forecast_, std::nullopt)->ranking();
  }
  if (wider_may_help_) start_search(width_ * widening);
}

Job<Appraisal> appraise(const Model& model, const Position& position, movegen::Placement played, int width) {
  const Weights& weights = weights_for(model.rules(), position.races);
  Beam any(model, position, weights, width);
  co_await finish(any);
  const std::vector<movegen::Placement> ranking = any.ranking();
  if (ranking.empty() || ranking.front() == played) co_return Appraisal{played};
  Beam after_best(model, position, weights, width, ranking.front());
  Beam after_played(model, position, weights, width, played);
  const int best_score = co_await finish(after_best);
  const int loss = best_score - co_await finish(after_played);
  co_return loss > 0 ? Appraisal{ranking.front(), loss} : Appraisal{played};
}

Job<std::vector<movegen::Placement>> best_line(const Model& model, Position position,
                                               movegen::Placement first, int width) {
  std::vector<movegen::Placement> line{first};
  while (true) {
    model.play(position, line.back());
    Beam search(model, position, weights_for(model.rules(), position.races), width);
    co_await finish(search);
    if (!search.best_score()) co_return line;
    line.push_back(search.ranking().front());
  }
}

std::optional<Rotation> best_initial_rotation(const Model& model, Position position, const Weights& weights) {
  if (!model.has_initial_rotation() || position.queue.empty()) return std::nullopt;
  const auto score_with = [&](std::optional<Rotation> rotation) {
    position.falling = model.spawned(model.field_of(position), position.queue.front(), rotation);
    if (!position.falling) return losing_score;
    Beam search(model, position, weights, initial_rotation_width);
    return finish(search).run();
  };
  std::optional<Rotation> best;
  int best_score = score_with(best);
  for (const Rotation rotation : {Rotation::cw, Rotation::ccw}) {
    if (rotation == Rotation::ccw && !model.rules().moves.rotate_ccw) continue;
    if (const int score = score_with(rotation); score > best_score) {
      best = rotation;
      best_score = score;
    }
  }
  return best;
}

}  // namespace minowell::planner
