#include "planner/planner.hpp"

#include <utility>

#include "planner/beam.hpp"
#include "planner/style.hpp"

namespace minowell::planner {
namespace {

// Each search is this much wider than the last, so all the earlier ones together cost half as much.
constexpr int widening = 3;
constexpr int narrowest_beam = 3;
// A wider beam gains little, and its bookkeeping would hold up a call for more than a millisecond.
constexpr int widest_beam = 2187;

constexpr int losing_score = -1000 * attack_score;

/// Takes the search to its end, and returns its best score.
Job<int> finish(Beam& beam) {
  while (!beam.finished()) {
    beam.step();
    co_yield EndOfStep{};
  }
  co_return beam.best_score().value_or(losing_score);
}

}  // namespace

Planner::Planner(Model model, Position position) : model_(std::move(model)), position_(std::move(position)) {}

bool Planner::think(std::int64_t positions) {
  while (true) {
    Beam& search = beam();
    if (search.finished() && (!search.was_full() || search.width() >= widest_beam)) return false;
    if (positions <= 0) return true;
    if (search.finished()) {
      ranking_ = search.ranking();
      positions -= std::ssize(ranking_);
      beam_ =
          Beam(model_, position_, weights_for(model_.rules(), position_.races), search.width() * widening);
    } else {
      positions -= search.step();
    }
  }
}

std::vector<movegen::Placement> Planner::suggestions() {
  return beam().finished() || ranking_.empty() ? beam().ranking() : ranking_;
}

void Planner::play(movegen::Placement placement) {
  model_.play(position_, placement);
  discard_search();
}

void Planner::add_piece(movegen::Tetromino piece) {
  position_.add_piece(piece);
  discard_search();
}

Beam& Planner::beam() {
  if (!beam_) beam_.emplace(model_, position_, weights_for(model_.rules(), position_.races), narrowest_beam);
  return *beam_;
}

void Planner::discard_search() {
  beam_.reset();
  ranking_.clear();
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
    Beam search(model, position, weights, narrowest_beam);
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
