#include "movegen/kernel.hpp"

#include <vector>

#include "movegen/flood.hpp"

// This file compiles the count once for each instruction set, and picks among the results at run time. Each
// `count` below is marked with its target, and the whole flood fill is inlined into it. So the program needs
// no special compiler flags, and still runs on a processor that has none of these extensions.

namespace minowell::movegen {
namespace {

/// Adds the number of positions in each lane to that lane of `sums`. No position at rest is directly above
/// another, so each pair of bits holds at most one.
template <class Bitboard>
[[gnu::always_inline]] inline void add_counts(typename Bitboard::Vector& sums, const Bitboard& at_rest) {
  const auto& [even, odd] = at_rest.vectors;
  const auto pairs = ((even | even >> 1) & 0x5555) + ((odd | odd >> 1) & 0x5555);
  const auto nibbles = (pairs & 0x3333) + (pairs >> 2 & 0x3333);
  const auto bytes = (nibbles + (nibbles >> 4)) & 0x0F0F;
  sums += (bytes + (bytes >> 8)) & 0xFF;
}

template <Tetromino Piece, int Boards>
[[gnu::always_inline]] inline int count_placements(const Batch& stacks) {
  using Several = Bitboard<Low, Boards>;
  typename Several::Vector sums{};
  for (int first = 0; first < stacks.size(); first += Boards) {
    const Several filled = stacks.load<Boards>(first);
    const Positions<Several> found =
        resting<Piece>(dropped_from_above<Piece>(filled), positions_clear_of<Piece>(filled));
    add_counts(sums, found.north);
    add_counts(sums, found.east);
    add_counts(sums, found.south);
    add_counts(sums, found.west);
  }
  int count = 0;
  for (int lane = 0; lane < Low::lanes * Boards; ++lane) count += sums[lane];
  return count;
}

struct Portable {
  template <Tetromino Piece>
  static int count(const Batch& stacks) {
    return count_placements<Piece, 1>(stacks);
  }
};

#ifdef __x86_64__
struct Avx2 {
  static bool available() { return __builtin_cpu_supports("avx2"); }

  template <Tetromino Piece>
  [[gnu::target("avx2")]] static int count(const Batch& stacks) {
    return count_placements<Piece, 2>(stacks);
  }
};

struct Avx512 {
  static bool available() { return __builtin_cpu_supports("avx512bw"); }

  template <Tetromino Piece>
  [[gnu::target("avx512bw")]] static int count(const Batch& stacks) {
    return count_placements<Piece, 4>(stacks);
  }
};
#endif

template <class Target>
constexpr std::array counts_of{&Target::template count<Tetromino::i>, &Target::template count<Tetromino::o>,
                               &Target::template count<Tetromino::t>, &Target::template count<Tetromino::s>,
                               &Target::template count<Tetromino::z>, &Target::template count<Tetromino::j>,
                               &Target::template count<Tetromino::l>};

std::vector<Kernel> available_kernels() {
  std::vector<Kernel> available;
#ifdef __x86_64__
  if (Avx512::available()) available.push_back({"avx512", counts_of<Avx512>});
  if (Avx2::available()) available.push_back({"avx2", counts_of<Avx2>});
#endif
  available.push_back({"portable", counts_of<Portable>});
  return available;
}

}  // namespace

std::span<const Kernel> kernels() {
  static const std::vector<Kernel> available = available_kernels();
  return available;
}

}  // namespace minowell::movegen
