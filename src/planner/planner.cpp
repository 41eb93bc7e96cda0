#include "planner/planner.hpp"

#include <utility>

#include "planner/beam.hpp"
#include "planner/tuned_weights.hpp"

namespace minowell::planner {
namespace {

// Each search is this much wider than the last, so all the earlier ones together cost half as much.
constexpr int widening = 3;
constexpr int narrowest_beam = 3;
// A wider beam gains little, and its bookkeeping would hold up a call for more than a millisecond.
constexpr int widest_beam = 2187;

constexpr int width_of_appraisal = 60;
constexpr int losing_score = -1000 * attack_score;

Beam searched(const Position& position, std::optional<movegen::Placement> only = {}) {
  Beam beam(position, tuned_weights, width_of_appraisal, only);
  while (!beam.finished()) beam.step();
  return beam;
}

int score_of(const Position& position, movegen::Placement placement) {
  return searched(position, placement).best_score().value_or(losing_score);
}

}  // namespace

Planner::Planner(Position position) : Planner(std::move(position), tuned_weights) {}

Planner::Planner(Position position, const Weights& weights)
    : position_(std::move(position)), weights_(weights) {}

bool Planner::think(std::int64_t positions) {
  while (true) {
    Beam& search = beam();
    if (search.finished() && (!search.was_full() || search.width() >= widest_beam)) return false;
    if (positions <= 0) return true;
    if (search.finished()) {
      ranking_ = search.ranking();
      positions -= std::ssize(ranking_);
      beam_ = Beam(position_, weights_, search.width() * widening);
    } else {
      positions -= search.step();
    }
  }
}

std::vector<movegen::Placement> Planner::suggestions() {
  return beam().finished() || ranking_.empty() ? beam().ranking() : ranking_;
}

void Planner::play(movegen::Placement placement) {
  position_.play(placement);
  discard_search();
}

void Planner::add_piece(movegen::Tetromino piece) {
  position_.add_piece(piece);
  discard_search();
}

Beam& Planner::beam() {
  if (!beam_) beam_.emplace(position_, weights_, narrowest_beam);
  return *beam_;
}

void Planner::discard_search() {
  beam_.reset();
  ranking_.clear();
}

Appraisal appraise(const Position& position, movegen::Placement played) {
  const std::vector<movegen::Placement> ranking = searched(position).ranking();
  if (ranking.empty() || ranking.front() == played) return {played};
  const int loss = score_of(position, ranking.front()) - score_of(position, played);
  return loss > 0 ? Appraisal{ranking.front(), loss} : Appraisal{played};
}

}  // namespace minowell::planner
