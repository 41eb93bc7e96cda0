#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <utility>

#include "movegen/stack.hpp"

// This header defines bitboards, which hold a set of cells as one bit each, so that a few instructions can
// test or move all of them at once. They are written with the vector extension of GCC and Clang, which
// becomes SSE2, AVX, NEON or WebAssembly's SIMD. Every function that handles them is always inlined, so that
// it is compiled for the instruction set of its caller.

namespace minowell::movegen {

/// A `Layout` says which bit of a bitboard stands for each cell. A column is one lane of a 128-bit vector,
/// with the lowest row at bit 0, so a step up or down is a shift. The columns are dealt out to the vectors
/// like cards. With lanes of 16 bits, that gives:
///
///     vector 0    0 2 4 6 8 . . .
///     vector 1    1 3 5 7 9 . . .
///
/// A step to the right then renames vector 0 as vector 1, and only the other has to move by a lane.
template <class ColumnType>
struct Layout {
  using Column = ColumnType;

  static constexpr int bits_in_column = std::numeric_limits<Column>::digits;
  static constexpr int rows = std::min(bits_in_column, Stack::rows);
  static constexpr int lanes = 128 / bits_in_column;
  static constexpr int vectors = (Stack::width + lanes - 1) / lanes;

  /// `Bits` holds the same bits in ordinary words, two for each vector.
  using Bits = std::array<std::uint64_t, std::size_t{2} * vectors>;

  static constexpr Cell cell_at(int word, int bit) {
    const int lane = (word % 2 * 64 + bit) / bits_in_column;
    return {lane * vectors + word / 2, bit % bits_in_column};
  }

  /// The stack must be no higher than `rows`.
  [[gnu::always_inline]] static constexpr Bits bits_of(const Stack& stack) {
    Bits bits{};
#pragma GCC unroll 10
    for (int x = 0; x < Stack::width; ++x) {
      const int bit = x / vectors * bits_in_column;
      bits[x % vectors * 2 + bit / 64] |= stack.columns[x] << (bit % 64);
    }
    return bits;
  }

  /// Returns the rectangle of cells from `low` up to but not including `high`, as far as the rows reach.
  static constexpr Bits box(Cell low, Cell high) {
    Stack stack;
    for (int x = low.x; x < high.x; ++x)
      stack.columns[x] = (std::uint64_t{1} << std::min(high.y, rows)) - (std::uint64_t{1} << low.y);
    return bits_of(stack);
  }
};

/// The low layout takes two vectors, the tall one three, and the whole board five.
using Low = Layout<std::uint16_t>;
using Tall = Layout<std::uint32_t>;
using Whole = Layout<std::uint64_t>;

/// A `Bitboard` is a set of cells. `&` is intersection, `|` union and `-` difference. A processor with wider
/// vectors can work on several `Boards` at once, each in its own 128 bits.
template <class LayoutType, int Boards = 1>
struct Bitboard {
  using Layout = LayoutType;
  using Bits = typename Layout::Bits;
  using Vector [[gnu::vector_size(16 * Boards)]] = typename Layout::Column;
  using Words [[gnu::vector_size(16 * Boards)]] = std::uint64_t;

  // A std::array would drop the vector attribute from its argument.
  Vector vectors[Layout::vectors];  // NOLINT(modernize-avoid-c-arrays)

  /// Returns the same cells on every board.
  [[gnu::always_inline]] static Bitboard of(const Bits& bits) {
    return repeated(bits, std::make_index_sequence<std::size_t{2} * Boards>());
  }
  [[gnu::always_inline]] Bits bits() const { return std::bit_cast<Bits>(*this); }

  [[gnu::always_inline]] Bitboard operator&(const Bitboard& other) const {
    Bitboard both;
#pragma GCC unroll 5
    for (int i = 0; i < Layout::vectors; ++i) both.vectors[i] = vectors[i] & other.vectors[i];
    return both;
  }
  [[gnu::always_inline]] Bitboard operator|(const Bitboard& other) const {
    Bitboard either;
#pragma GCC unroll 5
    for (int i = 0; i < Layout::vectors; ++i) either.vectors[i] = vectors[i] | other.vectors[i];
    return either;
  }
  [[gnu::always_inline]] Bitboard operator-(const Bitboard& other) const {
    Bitboard rest;
#pragma GCC unroll 5
    for (int i = 0; i < Layout::vectors; ++i) rest.vectors[i] = vectors[i] & ~other.vectors[i];
    return rest;
  }

  /// Moves every cell. Cells that leave the board are lost or land in a spare lane, and `&` with cells of the
  /// board removes those.
  template <Cell By>
  [[gnu::always_inline]] Bitboard moved() const {
    Bitboard result;
    move_vectors<By>(result, std::make_index_sequence<Layout::vectors>());
    return result;
  }

  [[gnu::always_inline]] bool any() const {
    Vector all = vectors[0];
#pragma GCC unroll 5
    for (int i = 1; i < Layout::vectors; ++i) all |= vectors[i];
    return has_bits(reinterpret_cast<Words>(all));
  }

 private:
  template <std::size_t... Word>
  [[gnu::always_inline]] static Bitboard repeated(const Bits& bits, std::index_sequence<Word...> /*words*/) {
    Bitboard result;
#pragma GCC unroll 5
    for (int i = 0; i < Layout::vectors; ++i)
      result.vectors[i] = reinterpret_cast<Vector>(Words{bits[std::size_t{2} * i + Word % 2]...});
    return result;
  }

  template <Cell By, std::size_t... To>
  [[gnu::always_inline]] void move_vectors(Bitboard& result, std::index_sequence<To...> /*vectors*/) const {
    (move_vector<By, To>(result.vectors[To], std::make_index_sequence<std::size_t{Layout::lanes} * Boards>()),
     ...);
  }

  template <Cell By, int To, std::size_t... Lane>
  [[gnu::always_inline]] void move_vector(Vector& result, std::index_sequence<Lane...> /*lanes*/) const {
    constexpr int from = (To - By.x + 2 * Layout::vectors) % Layout::vectors;
    constexpr int by_lanes = (from + By.x - To) / Layout::vectors;
    result = vectors[from] << std::max(By.y, 0) >> std::max(-By.y, 0);
    if constexpr (by_lanes != 0)
      result = __builtin_shufflevector(result, Vector{}, source_of(Lane, by_lanes)...);
  }

  /// Says which lane a shuffle takes. A single board takes zeros in from the side, which is one instruction
  /// on every processor. Among several, each takes in one of its own spare lanes instead.
  static constexpr int source_of(int lane, int by_lanes) {
    constexpr int lanes = Layout::lanes;
    if (Boards > 1) return lane / lanes * lanes + (lane + lanes - by_lanes) % lanes;
    return lane < by_lanes ? lanes + lane : lane - by_lanes;
  }

  template <class AnyWords>
  [[gnu::always_inline]] static bool has_bits(const AnyWords& words) {
    if constexpr (sizeof words == 64) {
      return has_bits(__builtin_shufflevector(words, words, 0, 1, 2, 3) |
                      __builtin_shufflevector(words, words, 4, 5, 6, 7));
    } else if constexpr (sizeof words == 32) {
      return has_bits(__builtin_shufflevector(words, words, 0, 1) |
                      __builtin_shufflevector(words, words, 2, 3));
    } else {
      return (words[0] | words[1]) != 0;
    }
  }
};

template <Cell By, class Cells>
[[gnu::always_inline]] inline Cells moved(const Cells& cells) {
  if constexpr (By == Cell{}) return cells;
  return cells.template moved<By>();
}

/// Returns each cell c for which c + `Step` is one of `cells`.
template <Cell Step, class Cells>
[[gnu::always_inline]] inline Cells seen_at(const Cells& cells) {
  return moved<Cell{} - Step>(cells);
}

/// Returns the rectangle of cells from `From` up to but not including `To`.
template <class Bitboard, Cell From, Cell To>
[[gnu::always_inline]] inline Bitboard box() {
  constexpr auto bits = Bitboard::Layout::box(From, To);
  return Bitboard::of(bits);
}

}  // namespace minowell::movegen
