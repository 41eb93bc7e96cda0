#pragma once

#include <string>
#include <vector>

#include "movegen/stack.hpp"

namespace minowell::movegen {

/// From rows of ten, the top one first, with a dot for an empty cell.
inline Stack stack_from(const std::vector<std::string>& rows) {
  Stack stack;
  int y = static_cast<int>(rows.size());
  for (const std::string& row : rows) {
    --y;
    for (int x = 0; x < Stack::width; ++x)
      if (row.at(x) != '.') stack.fill({x, y});
  }
  return stack;
}

inline std::string picture_of(const Stack& stack) {
  std::string picture;
  for (int y = stack.height() - 1; y >= 0; --y) {
    for (int x = 0; x < Stack::width; ++x) picture += stack.filled({x, y}) ? 'G' : '.';
    picture += '\n';
  }
  return picture;
}

inline std::vector<Tetromino> queue_from(std::string_view letters) {
  std::vector<Tetromino> queue;
  for (const char letter : letters) queue.push_back(static_cast<Tetromino>(tetromino_letters.find(letter)));
  return queue;
}

}  // namespace minowell::movegen
