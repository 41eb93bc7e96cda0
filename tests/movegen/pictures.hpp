#pragma once

#include <string>
#include <vector>

#include "movegen/conversion.hpp"

// These helpers turn stacks into text, and letters into queues, for tests.

namespace minowell::movegen {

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
  for (const char letter : letters) queue.push_back(tetromino_of(letter).value());
  return queue;
}

}  // namespace minowell::movegen
