#pragma once

#include <immintrin.h>

#include "movegen/bitboard.hpp"

namespace minowell::movegen {

/// `VectorBitboard` keeps the low layout in one 256-bit register of x86-64, where a move is at most a
/// permutation and two shifts. Any function that returns one must be inlined, because the calling convention
/// differs between code compiled with AVX and without.
struct VectorBitboard {
  using Layout = Low;
  using Vector [[gnu::vector_size(32)]] = std::uint64_t;

  Vector words;

  [[gnu::always_inline]] static VectorBitboard of(const Low::Bits& bits) {
    return {Vector{bits[0], bits[1], bits[2], bits[3]}};
  }
  [[gnu::always_inline]] Low::Bits bits() const { return std::bit_cast<Low::Bits>(words); }

  [[gnu::always_inline]] VectorBitboard operator&(const VectorBitboard& other) const {
    return {words & other.words};
  }
  [[gnu::always_inline]] VectorBitboard operator|(const VectorBitboard& other) const {
    return {words | other.words};
  }
  [[gnu::always_inline]] VectorBitboard operator-(const VectorBitboard& other) const {
    return {words & ~other.words};
  }

  template <Cell By>
  [[gnu::always_inline]] VectorBitboard moved() const {
    constexpr std::array move{Low::move(0, By), Low::move(1, By), Low::move(2, By), Low::move(3, By)};
    constexpr Vector left{move[0].left, move[1].left, move[2].left, move[3].left};
    constexpr Vector right{move[0].right, move[1].right, move[2].right, move[3].right};
    const Vector sources =
        __builtin_shufflevector(words, words, move[0].source, move[1].source, move[2].source, move[3].source);
    return {sources << left >> right};
  }

  /// Vector extensions cannot express this one instruction. The function is inlined once its caller has AVX2.
  [[gnu::target("avx2")]] bool any() const {
    const auto all = reinterpret_cast<__m256i>(words);
    return _mm256_testz_si256(all, all) == 0;
  }
};

}  // namespace minowell::movegen
