#pragma once

#include "movegen/bitboard.hpp"

namespace minowell::movegen {

/// `TallBitboard` covers the whole board with a word for each column, for the rare stack that a low bitboard
/// cannot search. It is too big for registers, so inlining its operations would only make the search huge.
struct TallBitboard {
  using Layout = Tall;

  Tall::Bits columns;

  static TallBitboard of(const Tall::Bits& bits) { return {bits}; }
  Tall::Bits bits() const { return columns; }

  [[gnu::noinline]] TallBitboard operator&(const TallBitboard& other) const;
  [[gnu::noinline]] TallBitboard operator|(const TallBitboard& other) const;
  [[gnu::noinline]] TallBitboard operator-(const TallBitboard& other) const;
  [[gnu::noinline]] bool any() const;

  template <Cell By>
  [[gnu::noinline]] TallBitboard moved() const {
    constexpr int first = std::max(By.x, 0);
    constexpr int end = Stack::width + std::min(By.x, 0);
    TallBitboard result{};
#pragma GCC unroll 10
    for (int x = first; x < end; ++x)
      result.columns[x] = columns[x - By.x] << std::max(By.y, 0) >> std::max(-By.y, 0);
    return result;
  }

  /// Returns these cells, and every cell of `room` that steps sideways and down lead to from them.
  [[gnu::noinline]] TallBitboard spread_in(const TallBitboard& room) const;
};

}  // namespace minowell::movegen
