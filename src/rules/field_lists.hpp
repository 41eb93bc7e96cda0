#pragma once

#include <vector>

#include "base/toml.hpp"

// This header holds the limits that all tables of a rule file share, and reads their lists of numbers.
namespace minowell {

inline constexpr int longest_list = 256;
inline constexpr int max_levels = 1'000'000;
inline constexpr int longest_wait_ms = 600'000;
inline constexpr int longest_game_ms = 360'000'000;

inline std::vector<int> numbers(const TomlField& field, int fewest, int lowest, int highest) {
  std::vector<int> numbers;
  for (const TomlField& item : field.list(fewest, longest_list))
    numbers.push_back(item.number(lowest, highest));
  return numbers;
}

}  // namespace minowell
