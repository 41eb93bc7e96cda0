#pragma once

#include <chrono>

namespace minowell::test {

/// Does the work once, and returns how long that took.
template <class Work>
double milliseconds_for(Work work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

}  // namespace minowell::test
