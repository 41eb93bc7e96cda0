#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

namespace minowell {

/// PCG32. The standard distributions differ between libraries, and a seed must mean the same game
/// everywhere, so the range reduction is spelled out too.
class Random {
 public:
  /// Each use of chance has its own sequence, so that one cannot disturb another.
  enum class Stream : std::uint8_t { pieces, garbage, attacks, bot };

  constexpr Random(std::uint64_t seed, Stream stream)
      : increment_(static_cast<std::uint64_t>(stream) * 2 + 1) {
    next();
    state_ += seed;
    next();
  }

  /// Uniform from 0 to `bound` - 1.
  constexpr int below(int bound) {
    assert(bound > 0);
    const auto range = static_cast<std::uint32_t>(bound);
    const std::uint32_t uneven = (0U - range) % range;
    std::uint32_t value = next();
    while (value < uneven) value = next();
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
