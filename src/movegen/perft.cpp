#include "movegen/perft.hpp"

namespace minowell::movegen {
namespace {

/// A row lower than in the game, as other engines have it, so that the counts can be compared.
constexpr int perft_entry_row = 19;

class LeafCounter {
 public:
  LeafCounter(const Kernel& kernel, std::size_t depth) : kernel_(kernel), children_(depth) {}

  std::uint64_t leaves(const Stack& stack, std::span<const Tetromino> queue) {
    return queue.size() == 1 ? kernel_.count(stack, queue.front(), perft_entry_row)
                             : leaves_of_children(stack, queue);
  }

 private:
  std::uint64_t leaves_of_children(const Stack& stack, std::span<const Tetromino> queue) {
    const std::span<const Tetromino> rest = queue.subspan(1);
    placements_.clear();
    kernel_.generate(stack, queue.front(), perft_entry_row, false, placements_);
    // All are made before any is searched: a vector load stalls on words that were only just stored.
    std::vector<Stack>& children = children_[rest.size()];
    children.clear();
    for (const Placement& placement : placements_) children.emplace_back(stack).place(placement);

    std::uint64_t sum = 0;
    for (const Stack& child : children) sum += leaves(child, rest);
    return sum;
  }

  const Kernel& kernel_;
  std::vector<Placement> placements_;
  /// A list for each depth, kept only to use its memory again.
  std::vector<std::vector<Stack>> children_;
};

}  // namespace

std::uint64_t perft(const Stack& stack, std::span<const Tetromino> queue, const Kernel& kernel) {
  return queue.empty() ? 1 : LeafCounter(kernel, queue.size()).leaves(stack, queue);
}

}  // namespace minowell::movegen
