#pragma once

#include "movegen/pictures.hpp"
#include "planner/position.hpp"

// The planner's tests share these stacks.

namespace minowell::test {

using movegen::queue_from;
using movegen::stack_from;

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

inline movegen::Stack quad_ready() {
  return stack_from({"##........",  //
                     "#########.",  //
                     "#########.",  //
                     "#########.",  //
                     "#########."});
}

}  // namespace minowell::test
