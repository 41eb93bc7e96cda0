#include "planner/position.hpp"

namespace minowell::planner {

void Position::take_piece(movegen::Tetromino played) {
  const auto take = [this] {
    if (!queue.empty()) queue.erase(queue.begin());
  };
  if (!queue.empty() && played != queue.front()) {
    const bool was_empty = !hold;
    hold = queue.front();
    if (was_empty) take();
  }
  take();
  may_hold = true;
  falling.reset();
}

void Position::add_piece(movegen::Tetromino piece) {
  queue.push_back(piece);
  if (bag && bag->reset(static_cast<std::size_t>(piece)).none()) bag->set();
}

}  // namespace minowell::planner
