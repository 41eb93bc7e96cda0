#pragma once

#include "bot/brain.hpp"
#include "engine/random.hpp"

namespace minowell::bot {

/// Plays any rules, by keeping the stack low and smooth. It looks one piece ahead, and aims at no attack.
class Surveyor : public Brain {
 public:
  /// In that share of its moves, it takes a worse placement on purpose.
  explicit Surveyor(int slip_percent = 0, std::uint64_t seed = 0)
      : slip_percent_(slip_percent), random_(seed, Random::Stream::bot) {}

  std::vector<Landing> choose(const Sight& sight, const std::stop_token& stop) override;

 private:
  int slip_percent_;
  Random random_;
};

/// What the surveyor holds against a placement, with the next piece placed too. A hole is about 100.
int surveyed_cost(const Sight& sight, const Landing& landing);

}  // namespace minowell::bot
