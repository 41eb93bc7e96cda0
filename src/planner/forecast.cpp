#include "planner/forecast.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace minowell::planner {
namespace {

/// Returns the piece with that index among those in the bag, counting round as often as it takes.
movegen::Tetromino piece_in(const std::bitset<7>& bag, std::size_t index) {
  std::size_t piece = 0;
  for (index %= bag.count(); !bag.test(piece) || index > 0; ++piece) index -= bag.test(piece) ? 1 : 0;
  return static_cast<movegen::Tetromino>(piece);
}

}  // namespace

Forecast::Forecast(Beam search, Position position)
    : search_(std::move(search)),
      position_(std::move(position)),
      moves_(search_.ranking()),
      leads_(moves_.size()) {
  start_guess();
}

int Forecast::step() {
  const int positions = guess_->finished() ? 0 : guess_->step();
  if (guess_->finished()) {
    score_guess();
    start_guess();
  }
  return positions;
}

std::vector<movegen::Placement> Forecast::ranking() const {
  return ranked(moves_, [this](int move) { return leads_[move]; });
}

void Forecast::start_guess() {
  guess_.reset();
  if (guesses_made_ == guesses) return;
  // The guesses take the bag's pieces in turn. The stack decides where they begin, so that none is favoured.
  std::size_t index = Field{position_.stack}.hash() % 5040 + guesses_made_++;
  Position longer = position_;
  for (int piece = 0; piece < pieces_in_a_guess; ++piece) {
    const std::bitset<7> bag = longer.bag.value();
    longer.add_piece(piece_in(bag, index));
    index += index / bag.count();
  }
  guess_ = search_.continued(longer, std::max(1, search_.width() / guesses));
}

void Forecast::score_guess() {
  const std::vector<Node>& leaves = guess_->leaves();
  std::vector<int> leads(moves_.size());
  // The leaves come worst first, so each move ends up with its best.
  for (const Node& leaf : leaves)
    leads[std::ranges::find(moves_, leaf.line.front()) - moves_.begin()] = leaf.score - leaves.front().score;
  std::ranges::transform(leads_, leads, leads_.begin(), std::plus{});
}

}  // namespace minowell::planner
