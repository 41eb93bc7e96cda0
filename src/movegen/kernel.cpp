#include "movegen/kernel.hpp"

#include "movegen/resting_search.hpp"
#include "movegen/scalar_plane.hpp"
#include "movegen/tall_plane.hpp"

#ifdef __x86_64__
#include "movegen/vector_plane.hpp"
#endif

namespace minowell::movegen {
namespace {

template <class Plane>
struct Portable {
  template <Tetromino Piece>
  static Resting<typename Plane::Layout> run(const Stack& stack, int entry_row, bool spins) {
    return find_resting<Piece, Plane>(stack, entry_row, spins);
  }
};

#ifdef __x86_64__
struct Avx2 {
  static bool available() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt"); }

  template <Tetromino Piece>
  [[gnu::target("avx2,popcnt"), gnu::flatten]] static Resting<Low> run(const Stack& stack, int entry_row,
                                                                       bool spins) {
    return find_resting<Piece, VectorPlane>(stack, entry_row, spins);
  }
};

/// The planes are no wider. The gain is in twice the registers, and logic on three operands.
struct Avx512 {
  static bool available() { return Avx2::available() && __builtin_cpu_supports("avx512vl"); }

  template <Tetromino Piece>
  [[gnu::target("avx512vl,popcnt"), gnu::flatten]] static Resting<Low> run(const Stack& stack, int entry_row,
                                                                           bool spins) {
    return find_resting<Piece, VectorPlane>(stack, entry_row, spins);
  }
};
#endif

template <class Target>
constexpr std::array searches_for{&Target::template run<Tetromino::i>, &Target::template run<Tetromino::o>,
                                  &Target::template run<Tetromino::t>, &Target::template run<Tetromino::s>,
                                  &Target::template run<Tetromino::z>, &Target::template run<Tetromino::j>,
                                  &Target::template run<Tetromino::l>};

std::vector<Kernel> available_kernels() {
  const auto& tall = searches_for<Portable<TallPlane>>;
  std::vector<Kernel> available;
#ifdef __x86_64__
  if (Avx512::available()) available.emplace_back("avx512", searches_for<Avx512>, tall);
  if (Avx2::available()) available.emplace_back("avx2", searches_for<Avx2>, tall);
#endif
  available.emplace_back("portable", searches_for<Portable<ScalarPlane>>, tall);
  return available;
}

}  // namespace

std::span<const Kernel> kernels() {
  static const std::vector<Kernel> available = available_kernels();
  return available;
}

}  // namespace minowell::movegen
