#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace minowell {

/// `Random` is the PCG32 generator. A seed must give the same game everywhere, and the standard distributions
/// differ between libraries, so it does its own range reduction too.
class Random {
 public:
  /// Each use of randomness has its own stream, so that one cannot disturb another.
  enum class Stream : std::uint8_t { pieces, garbage, attacks, bot };

  constexpr Random(std::uint64_t seed, Stream stream)
      : increment_(static_cast<std::uint64_t>(stream) * 2 + 1) {
    next();
    state_ += seed;
    next();
  }

  /// Returns a uniformly distributed number from 0 to `bound` - 1.
  constexpr int below(int bound) {
    assert(bound > 0);
    const auto range = static_cast<std::uint32_t>(bound);
    // Rejecting the lowest 2^32 mod `range` values removes the modulo bias.
    const std::uint32_t threshold = (0U - range) % range;
    std::uint32_t value = next();
    while (value < threshold) value = next();
    return static_cast<int>(value % range);
  }

  constexpr std::uint32_t next() {
    const std::uint64_t old = state_;
    state_ = old * 6364136223846793005ULL + increment_;
    return std::rotr(static_cast<std::uint32_t>((old >> 18U ^ old) >> 27U), static_cast<int>(old >> 59U));
  }

  bool operator==(const Random&) const = default;

 private:
  std::uint64_t state_ = 0;
  std::uint64_t increment_;
};

}  // namespace minowell
