#include "planner/position.hpp"

namespace minowell::planner {

Clear Position::play(movegen::Placement placement) {
  const auto take = [this] {
    if (!queue.empty()) queue.erase(queue.begin());
  };
  if (!queue.empty() && placement.piece != queue.front()) {
    const bool was_empty = !hold;
    hold = queue.front();
    if (was_empty) take();
  }
  take();
  may_hold = true;

  Field field{.stack = stack, .combo = combo, .garbage = garbage, .back_to_back = back_to_back};
  const Clear clear = field.lock(placement);
  stack = field.stack;
  combo = field.combo;
  garbage = field.garbage;
  back_to_back = field.back_to_back;
  return clear;
}

void Position::add_piece(movegen::Tetromino piece) {
  queue.push_back(piece);
  if (bag && bag->reset(static_cast<std::size_t>(piece)).none()) bag->set();
}

}  // namespace minowell::planner
