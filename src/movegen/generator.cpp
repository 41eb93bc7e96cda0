#include "movegen/generator.hpp"

#include "movegen/kernel.hpp"

namespace minowell::movegen {
namespace {

bool low_plane_serves(const Stack& stack, int entry_row) {
  const int height = stack.height();
  return height <= low_height && enters_freely(height, entry_row);
}

bool in_well(int row) {
  return row >= 0 && row < Stack::rows;
}

template <class Layout>
void list(const Resting<Layout>& resting, Tetromino piece, std::vector<Placement>& placements) {
  placements.resize(placements.size() + resting.count);
  const auto end = placements.end();
  auto next = end - resting.count;
  for (std::size_t spin = 0; next != end; ++spin) {
    for (std::uint8_t turns = 0; turns < 4 && next != end; ++turns) {
      for (int word = 0; word < Layout::words; ++word) {
        for (std::uint64_t bits = resting.centres[spin][turns][word]; bits != 0; bits &= bits - 1) {
          const Cell centre = Layout::cell_at(word, std::countr_zero(bits));
          *next++ = {piece, turns, static_cast<std::uint8_t>(centre.x), static_cast<std::uint8_t>(centre.y),
                     static_cast<Spin>(spin)};
        }
      }
    }
  }
}

}  // namespace

void Kernel::generate(const Stack& stack, Tetromino piece, int entry_row, bool spins,
                      std::vector<Placement>& placements) const {
  const auto index = static_cast<std::size_t>(piece);
  if (low_plane_serves(stack, entry_row)) {
    list(low_[index](stack, entry_row, spins), piece, placements);
  } else if (in_well(entry_row)) {
    list(tall_[index](stack, entry_row, spins), piece, placements);
  }
}

int Kernel::count(const Stack& stack, Tetromino piece, int entry_row) const {
  const auto index = static_cast<std::size_t>(piece);
  if (low_plane_serves(stack, entry_row)) return low_[index](stack, entry_row, false).count;
  return in_well(entry_row) ? tall_[index](stack, entry_row, false).count : 0;
}

void generate(const Stack& stack, Tetromino piece, int entry_row, bool spins,
              std::vector<Placement>& placements) {
  kernels().front().generate(stack, piece, entry_row, spins, placements);
}

}  // namespace minowell::movegen
