#pragma once

#include <chrono>
#include <thread>

namespace minowell::platform {

/// Says whether `attempt` succeeded before patience ran out. It is made at least once.
template <class Attempt>
bool retry(std::chrono::milliseconds patience, const Attempt& attempt) {
  const auto end = std::chrono::steady_clock::now() + patience;
  while (!attempt()) {
    if (std::chrono::steady_clock::now() >= end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  return true;
}

/// `OwnedFile::has_owner` holds a lock for an instant, which must not turn away a real owner.
inline constexpr std::chrono::milliseconds patience_with_onlookers{200};

}  // namespace minowell::platform
