#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "planner/position.hpp"

namespace minowell::test {

/// From a picture, top row first.
inline movegen::Stack stack_from(std::initializer_list<std::string_view> rows) {
  movegen::Stack stack;
  int y = static_cast<int>(rows.size());
  for (const std::string_view row : rows) {
    --y;
    for (int x = 0; x < movegen::Stack::width; ++x) {
      if (row[x] == '#') stack.fill({x, y});
    }
  }
  return stack;
}

inline std::vector<movegen::Tetromino> queue_from(std::string_view letters) {
  std::vector<movegen::Tetromino> queue;
  for (const char letter : letters)
    queue.push_back(static_cast<movegen::Tetromino>(movegen::tetromino_letters.find(letter)));
  return queue;
}

inline movegen::Stack mirrored(const movegen::Stack& stack) {
  movegen::Stack image;
  for (int x = 0; x < movegen::Stack::width; ++x)
    image.columns[x] = stack.columns[movegen::Stack::width - 1 - x];
  return image;
}

inline movegen::Stack double_slot() {
  return stack_from({"####......",  //
                     "###...####",  //
                     "####.#####"});
}

inline movegen::Stack triple_slot() {
  return stack_from({"###.......",  //
                     "##........",  //
                     "##.#######",  //
                     "##..######",  //
                     "##.#######"});
}

inline movegen::Stack four_ready() {
  return stack_from({"##........",  //
                     "#########.",  //
                     "#########.",  //
                     "#########.",  //
                     "#########."});
}

}  // namespace minowell::test
