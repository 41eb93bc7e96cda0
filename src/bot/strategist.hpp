#pragma once

#include <cstdint>
#include <limits>

#include "bot/brain.hpp"

namespace minowell::bot {

/// Plays rules that move like the modern ones, with the planner.
class Strategist : public Brain {
 public:
  /// It stops at whichever comes first.
  struct Effort {
    std::int64_t positions = std::numeric_limits<std::int64_t>::max();
    Millis time{1000};
  };

  explicit Strategist(Effort effort) : effort_(effort) {}

  std::vector<Landing> choose(const Sight& sight, const std::stop_token& stop) override;

 private:
  Effort effort_;
};

/// Little enough that the next message or the end of the time is noticed at once.
inline constexpr std::int64_t positions_at_a_time = 500;

}  // namespace minowell::bot
