#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace minowell::test {

/// Does the work once, and returns how long that took.
template <class Work>
double milliseconds_for(Work work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

inline double percentile_of(std::vector<double> values, std::size_t percent) {
  std::ranges::sort(values);
  return values.at(values.size() * percent / 100);
}

inline double median_of(const std::vector<double>& values) {
  return percentile_of(values, 50);
}

}  // namespace minowell::test
