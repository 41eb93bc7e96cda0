#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>

#include "movegen/stack.hpp"

// This header defines bitboards, which hold a set of cells as one bit each, so that a few instructions can
// test or move all of them at once. Every function that is generic over bitboards is always inlined, so that
// it is compiled for the instruction set of its caller.

namespace minowell::movegen {

/// A `Layout` says which bit of a bitboard stands for each cell. The columns are dealt out to the words like
/// cards: column x is in word x % `Words`, and the columns within a word are `Pitch` bits apart. A step
/// sideways therefore moves whole words, and never carries a bit from one word into another. The bits above
/// `Rows` and the columns past the last stand for the floor, the ceiling and the walls.
template <int Words, int Pitch, int Rows>
struct Layout {
  static constexpr int words = Words;
  static constexpr int rows = Rows;

  using Bits = std::array<std::uint64_t, words>;

  static constexpr Cell cell_at(int word, int bit) { return {word + bit / Pitch * words, bit % Pitch}; }

  /// Returns the rectangle of cells from `low` up to but not including `high`.
  static constexpr Bits box(Cell low, Cell high) {
    const std::uint64_t column = (std::uint64_t{1} << high.y) - (std::uint64_t{1} << low.y);
    Bits bits{};
    for (int x = low.x; x < high.x; ++x) bits[x % words] |= column << (x / words * Pitch);
    return bits;
  }

  /// When a bitboard moves, each of its words becomes the word `source`, shifted left or right.
  struct Move {
    int source;
    unsigned left;
    unsigned right;
  };

  static constexpr Move move(int word, Cell by) {
    const int source = ((word - by.x) % words + words) % words;
    const int shift = (source + by.x - word) / words * Pitch + by.y;
    return {source, static_cast<unsigned>(std::max(shift, 0)), static_cast<unsigned>(std::max(-shift, 0))};
  }
};

/// The low layout fits the lower half of the board into 256 bits, which is enough for most stacks.
using Low = Layout<4, 21, 20>;
/// The tall layout covers the whole board, with a word for each column.
using Tall = Layout<Stack::width, 64, Stack::rows>;

/// A bitboard is a set of cells that can be moved as a whole. `&` is intersection, `|` union and `-`
/// difference.
template <class T>
concept BitboardLike = requires(const T bitboard, typename T::Layout::Bits bits) {
  { T::of(bits) } -> std::same_as<T>;
  { bitboard.bits() } -> std::same_as<decltype(bits)>;
  { (bitboard & bitboard) | (bitboard - bitboard) } -> std::same_as<T>;
  { bitboard.template moved<one_down>() } -> std::same_as<T>;
  { bitboard.any() } -> std::same_as<bool>;
};

/// Moves every cell by `By`. Cells that leave the board are lost or land in a wall, and `&` with cells of the
/// board removes those.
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

/// Returns every cell of the lowest `Rows` rows.
template <class Bitboard, int Rows = Bitboard::Layout::rows>
[[gnu::always_inline]] inline Bitboard whole_rows() {
  constexpr auto bits = Bitboard::Layout::box({0, 0}, {Stack::width, Rows});
  return Bitboard::of(bits);
}

/// `ScalarBitboard` keeps the low layout in four ordinary words, and so runs on any processor.
struct ScalarBitboard {
  using Layout = Low;

  Low::Bits words;

  static ScalarBitboard of(const Low::Bits& bits) { return {bits}; }
  Low::Bits bits() const { return words; }

  ScalarBitboard operator&(const ScalarBitboard& other) const {
    return {words[0] & other.words[0], words[1] & other.words[1], words[2] & other.words[2],
            words[3] & other.words[3]};
  }
  ScalarBitboard operator|(const ScalarBitboard& other) const {
    return {words[0] | other.words[0], words[1] | other.words[1], words[2] | other.words[2],
            words[3] | other.words[3]};
  }
  ScalarBitboard operator-(const ScalarBitboard& other) const {
    return {words[0] & ~other.words[0], words[1] & ~other.words[1], words[2] & ~other.words[2],
            words[3] & ~other.words[3]};
  }

  template <Cell By>
  ScalarBitboard moved() const {
    return {word_moved<By, 0>(), word_moved<By, 1>(), word_moved<By, 2>(), word_moved<By, 3>()};
  }

  bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }

 private:
  template <Cell By, int Word>
  std::uint64_t word_moved() const {
    constexpr Low::Move move = Low::move(Word, By);
    return std::get<move.source>(words) << move.left >> move.right;
  }
};

}  // namespace minowell::movegen
