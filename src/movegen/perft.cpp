#include "movegen/perft.hpp"

#include "movegen/generator.hpp"

namespace minowell::movegen {

std::uint64_t perft(const Stack& stack, std::span<const Tetromino> queue) {
  if (queue.empty()) return 1;
  std::vector<Placement> placements;
  generate(stack, queue.front(), 19, false, placements);
  if (queue.size() == 1) return placements.size();
  std::uint64_t leaves = 0;
  for (const Placement placement : placements) {
    Stack next = stack;
    next.place(placement);
    leaves += perft(next, queue.subspan(1));
  }
  return leaves;
}

}  // namespace minowell::movegen
