#include "movegen/bitboard.hpp"
#include "movegen/flood.hpp"
#include "movegen/generator.hpp"
#include "movegen/tall_bitboard.hpp"

#ifdef __x86_64__
#include "movegen/vector_bitboard.hpp"
#endif

// This file compiles the flood fill once for each instruction set, and picks among the results at run time.
// Each `run` below is marked with its target, and the whole search is inlined into it. So the program needs
// no special compiler flags, and still runs on a processor that has none of these extensions.

namespace minowell::movegen {
namespace {

template <class Bitboard>
struct Portable {
  template <Tetromino Piece>
  static RestingPositions<typename Bitboard::Layout> run(const Stack& stack, int spawn_row, bool spins) {
    return find_resting<Piece, Bitboard>(stack, spawn_row, spins);
  }
};

#ifdef __x86_64__
struct Avx2 {
  static bool available() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt"); }

  template <Tetromino Piece>
  [[gnu::target("avx2,popcnt"), gnu::flatten]] static RestingPositions<Low> run(const Stack& stack,
                                                                                int spawn_row, bool spins) {
    return find_resting<Piece, VectorBitboard>(stack, spawn_row, spins);
  }
};

/// The bitboards are no wider under AVX-512. The gain comes from twice the registers, and three-operand
/// logic.
struct Avx512 {
  static bool available() { return Avx2::available() && __builtin_cpu_supports("avx512vl"); }

  template <Tetromino Piece>
  [[gnu::target("avx512vl,popcnt"), gnu::flatten]] static RestingPositions<Low> run(const Stack& stack,
                                                                                    int spawn_row,
                                                                                    bool spins) {
    return find_resting<Piece, VectorBitboard>(stack, spawn_row, spins);
  }
};
#endif

template <class Target>
constexpr std::array searches_for{&Target::template run<Tetromino::i>, &Target::template run<Tetromino::o>,
                                  &Target::template run<Tetromino::t>, &Target::template run<Tetromino::s>,
                                  &Target::template run<Tetromino::z>, &Target::template run<Tetromino::j>,
                                  &Target::template run<Tetromino::l>};

std::vector<Kernel> available_kernels() {
  const auto& tall = searches_for<Portable<TallBitboard>>;
  std::vector<Kernel> available;
#ifdef __x86_64__
  if (Avx512::available()) available.emplace_back("avx512", searches_for<Avx512>, tall);
  if (Avx2::available()) available.emplace_back("avx2", searches_for<Avx2>, tall);
#endif
  available.emplace_back("portable", searches_for<Portable<ScalarBitboard>>, tall);
  return available;
}

}  // namespace

std::span<const Kernel> kernels() {
  static const std::vector<Kernel> available = available_kernels();
  return available;
}

}  // namespace minowell::movegen
