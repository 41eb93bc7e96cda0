#pragma once

#include "movegen/plane.hpp"

namespace minowell::movegen {

/// Where a piece can come to rest, in a form that no longer depends on the instruction set.
template <class Layout>
struct Resting {
  /// The centres for each `Spin`, and in that for each state. Once `count` have been read the rest is
  /// not set, which spares most searches two thirds of the writing.
  std::array<std::array<typename Layout::Bits, 4>, 3> centres;
  int count = 0;
};

/// With this many empty rows under it, a piece that enters can turn every way above the stack.
inline constexpr int turning_room = 2;

/// Whether a piece that enters can get to every column in every state, and so drop anywhere.
constexpr bool enters_freely(int height, int entry_row) {
  return height + turning_room <= entry_row && entry_row + turning_room < Stack::rows;
}

/// The highest stack that a low plane can search. The kicks of one turn span seven rows, so a turn
/// that meets the plane's false ceiling can only end above such a stack, where it changes nothing.
inline constexpr int low_height = Low::rows - 6;

}  // namespace minowell::movegen
