#include "movegen/perft.hpp"

#include <vector>

#include "movegen/flood.hpp"
#include "movegen/generator.hpp"

namespace minowell::movegen {
namespace {

/// Perft spawns pieces a row lower than the game does. Other engines do so, and the counts can then be
/// compared.
constexpr int perft_spawn_row = 19;

/// A `LowStamp` holds a piece's cells in one state and column, in the low layout, as they lie on the floor.
struct LowStamp {
  Low::Bits cells{};
  int centre_row = 0;
  int height = 0;
};

constexpr LowStamp low_stamp_of(const std::array<Cell, 4>& shape, int x) {
  const auto [lowest, highest] = std::ranges::minmax(shape, {}, &Cell::y);
  Stack stack;
  for (const Cell cell : shape)
    if (x + cell.x >= 0 && x + cell.x < Stack::width) stack.fill({x + cell.x, cell.y - lowest.y});
  return {Low::bits_of(stack), -lowest.y, highest.y - lowest.y + 1};
}

constexpr auto low_stamps = [] {
  std::array<std::array<std::array<LowStamp, Stack::width>, 4>, tetromino_letters.size()> table{};
  for (std::size_t piece = 0; piece < table.size(); ++piece) {
    for (std::size_t orientation = 0; orientation < 4; ++orientation)
      for (int x = 0; x < Stack::width; ++x)
        table[piece][orientation][x] = low_stamp_of(cell_table[piece][orientation], x);
  }
  return table;
}();

/// Returns whether a row is full. Words 0 and 2 of the low layout hold four columns each, and the others one.
bool has_full_row(const Low::Bits& stack) {
  std::uint64_t full = stack[0] & stack[2];
  full &= full >> 32U;
  return (full & full >> 16U & stack[1] & stack[3]) != 0;
}

/// `LeafCounter` walks the tree of placements. Nearly all the work is for the last piece, so the stacks that
/// it falls on are collected, and a kernel counts its placements on a batch of them.
class LeafCounter {
 public:
  LeafCounter(std::span<const Tetromino> queue, const Kernel& kernel)
      : queue_(queue),
        count_(kernel.counts[static_cast<std::size_t>(queue.back())]),
        placements_(queue.size()) {}

  std::uint64_t leaves_below(const Stack& stack) {
    search(stack, 0);
    // No piece fits on a solid board, so those fill the last batch up without being counted.
    constexpr Low::Bits solid = Low::box({0, 0}, {Stack::width, Low::rows});
    while (batch_.size() % Batch::most_at_once != 0) batch_.add(solid);
    count_batch();
    return leaves_;
  }

 private:
  void search(const Stack& stack, std::size_t depth) {
    const std::size_t pieces_left = queue_.size() - depth;
    const bool is_low = stack.height() <= low_height;
    if (pieces_left == 1 && is_low) {
      add_to_batch(Low::bits_of(stack));
      return;
    }
    std::vector<Placement>& placements = placements_[depth];
    placements.clear();
    generate(stack, queue_[depth], perft_spawn_row, false, placements);
    if (pieces_left == 1) {
      leaves_ += placements.size();
      return;
    }
    const Low::Bits bits = Low::bits_of(stack);
    for (const Placement placement : placements) {
      if (pieces_left == 2 && is_low && add_to_batch_with(placement, bits)) continue;
      Stack child = stack;
      child.place(placement);
      search(child, depth + 1);
    }
  }

  /// This is a short cut, which places the piece without leaving the low layout. It returns false, and adds
  /// nothing, if the stack would be too high or have a line to clear.
  bool add_to_batch_with(Placement placement, const Low::Bits& stack) {
    const LowStamp& stamp =
        low_stamps[static_cast<std::size_t>(placement.piece)][placement.orientation][placement.x];
    const int row = placement.y - stamp.centre_row;
    const Low::Bits after{stack[0] | stamp.cells[0] << row, stack[1] | stamp.cells[1] << row,
                          stack[2] | stamp.cells[2] << row, stack[3] | stamp.cells[3] << row};
    if (row + stamp.height > low_height || has_full_row(after)) return false;
    add_to_batch(after);
    return true;
  }

  void add_to_batch(const Low::Bits& stack) {
    batch_.add(stack);
    if (batch_.full()) count_batch();
  }

  void count_batch() {
    leaves_ += count_(batch_);
    batch_.clear();
  }

  std::span<const Tetromino> queue_;
  Kernel::Count count_;
  /// Each depth has its own list, which is kept only to reuse its memory.
  std::vector<std::vector<Placement>> placements_;
  Batch batch_;
  std::uint64_t leaves_ = 0;
};

}  // namespace

std::uint64_t perft(const Stack& stack, std::span<const Tetromino> queue, const Kernel& kernel) {
  return queue.empty() ? 1 : LeafCounter(queue, kernel).leaves_below(stack);
}

}  // namespace minowell::movegen
