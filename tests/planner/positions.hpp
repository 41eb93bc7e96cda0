#pragma once

#include "movegen/pictures.hpp"
#include "planner/model.hpp"
#include "support/rule_sets.hpp"

// The planner's tests share these stacks and models.

namespace minowell::test {

using movegen::queue_from;
using movegen::stack_from;

/// Returns the model of a built-in rule set, with any keys of it changed.
inline planner::Model model_of(const std::string& name, const std::string& changes = "") {
  return planner::Model(read_rule_set(rule_file("extends = '" + name + "'\n" + changes)).rules);
}

inline const planner::Model& modern_model() {
  static const planner::Model model = model_of("modern");
  return model;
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

/// An S can only be rotated into this slot, where it clears two lines and cannot move.
inline movegen::Stack s_slot() {
  return stack_from({"#.........",  //
                     "####..####",  //
                     "###..#####"});
}

inline movegen::Stack quad_ready() {
  return stack_from({"##........",  //
                     "#########.",  //
                     "#########.",  //
                     "#########.",  //
                     "#########."});
}

}  // namespace minowell::test
