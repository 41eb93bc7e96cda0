#pragma once

#include <array>
#include <cstring>
#include <span>
#include <string_view>

#include "movegen/bitboard.hpp"

// This header counts the placements on many stacks at once. A flood fill needs only 128 bits of a vector for
// a board, so a processor with wider vectors can run two or four side by side.

namespace minowell::movegen {

/// A `Batch` is a list of stacks of at most `low_height` rows. It keeps each of a bitboard's two vectors in
/// an array of its own, so that one load gets that vector of several stacks.
class Batch {
 public:
  static constexpr int most_at_once = 4;

  int size() const { return size_; }
  bool full() const { return size_ == capacity; }

  void add(const Low::Bits& stack) {
    vectors_[0][size_] = {stack[0], stack[1]};
    vectors_[1][size_] = {stack[2], stack[3]};
    ++size_;
  }
  void clear() { size_ = 0; }

  /// Returns the stacks from the index `first` on.
  template <int Boards>
  [[gnu::always_inline]] Bitboard<Low, Boards> load(int first) const {
    Bitboard<Low, Boards> stacks;
    std::memcpy(&stacks.vectors[0], &vectors_[0][first], sizeof stacks.vectors[0]);
    std::memcpy(&stacks.vectors[1], &vectors_[1][first], sizeof stacks.vectors[1]);
    return stacks;
  }

 private:
  /// The counts of this many stacks cannot overflow a lane.
  static constexpr int capacity = 256;

  std::array<std::array<std::array<std::uint64_t, 2>, capacity>, Low::vectors> vectors_{};
  int size_ = 0;
};

/// A `Kernel` is the counting flood fill, compiled for one instruction set.
struct Kernel {
  /// A count returns how many placements a piece has on all the stacks together, if it can drop anywhere. The
  /// size of the batch must be a multiple of `Batch::most_at_once`.
  using Count = int (*)(const Batch& stacks);

  std::string_view name;
  /// There is one count for each `Tetromino`.
  std::array<Count, tetromino_letters.size()> counts;
};

/// Returns the kernels that this processor can run, with the fastest first and the portable one last.
std::span<const Kernel> kernels();

}  // namespace minowell::movegen
