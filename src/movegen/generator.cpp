#include "movegen/generator.hpp"

namespace minowell::movegen {
namespace {

bool low_bitboard_serves(const Stack& stack, int spawn_row) {
  const int height = stack.height();
  return height <= low_height && spawns_freely(height, spawn_row);
}

bool in_board(int row) {
  return row >= 0 && row < Stack::rows;
}

template <class Layout>
void append_placements(const RestingPositions<Layout>& resting, Tetromino piece,
                       std::vector<Placement>& placements) {
  placements.resize(placements.size() + resting.count);
  const auto end = placements.end();
  auto next = end - resting.count;
  for (std::size_t spin = 0; next != end; ++spin) {
    for (std::uint8_t orientation = 0; orientation < 4 && next != end; ++orientation) {
      for (int word = 0; word < Layout::words; ++word) {
        for (std::uint64_t bits = resting.centres[spin][orientation][word]; bits != 0; bits &= bits - 1) {
          const Cell centre = Layout::cell_at(word, std::countr_zero(bits));
          *next++ = {piece, orientation, static_cast<std::uint8_t>(centre.x),
                     static_cast<std::uint8_t>(centre.y), static_cast<Spin>(spin)};
        }
      }
    }
  }
}

/// Perft spawns pieces a row lower than the game does. Other engines do so, and the counts can then be
/// compared.
constexpr int perft_spawn_row = 19;

class LeafCounter {
 public:
  LeafCounter(const Kernel& kernel, std::size_t depth) : kernel_(kernel), children_(depth) {}

  std::uint64_t leaves(const Stack& stack, std::span<const Tetromino> queue) {
    return queue.size() == 1 ? kernel_.count(stack, queue.front(), perft_spawn_row)
                             : leaves_of_children(stack, queue);
  }

 private:
  std::uint64_t leaves_of_children(const Stack& stack, std::span<const Tetromino> queue) {
    const std::span<const Tetromino> rest = queue.subspan(1);
    placements_.clear();
    kernel_.generate(stack, queue.front(), perft_spawn_row, false, placements_);
    // All children are made before any is searched, because a vector load stalls on words that were only just
    // stored.
    std::vector<Stack>& children = children_[rest.size()];
    children.clear();
    for (const Placement& placement : placements_) children.emplace_back(stack).place(placement);

    std::uint64_t sum = 0;
    for (const Stack& child : children) sum += leaves(child, rest);
    return sum;
  }

  const Kernel& kernel_;
  std::vector<Placement> placements_;
  /// Each depth has its own list, which is kept only to reuse its memory.
  std::vector<std::vector<Stack>> children_;
};

}  // namespace

void Kernel::generate(const Stack& stack, Tetromino piece, int spawn_row, bool spins,
                      std::vector<Placement>& placements) const {
  const auto index = static_cast<std::size_t>(piece);
  if (low_bitboard_serves(stack, spawn_row)) {
    append_placements(low_[index](stack, spawn_row, spins), piece, placements);
  } else if (in_board(spawn_row)) {
    append_placements(tall_[index](stack, spawn_row, spins), piece, placements);
  }
}

int Kernel::count(const Stack& stack, Tetromino piece, int spawn_row) const {
  const auto index = static_cast<std::size_t>(piece);
  if (low_bitboard_serves(stack, spawn_row)) return low_[index](stack, spawn_row, false).count;
  return in_board(spawn_row) ? tall_[index](stack, spawn_row, false).count : 0;
}

void generate(const Stack& stack, Tetromino piece, int spawn_row, bool spins,
              std::vector<Placement>& placements) {
  kernels().front().generate(stack, piece, spawn_row, spins, placements);
}

std::uint64_t perft(const Stack& stack, std::span<const Tetromino> queue, const Kernel& kernel) {
  return queue.empty() ? 1 : LeafCounter(kernel, queue.size()).leaves(stack, queue);
}

}  // namespace minowell::movegen
