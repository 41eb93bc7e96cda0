#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "sound/notes.hpp"

namespace minowell::test {

/// A waveform holds recorded sound, and measures it. Levels are fractions of full scale.
struct Waveform {
  /// A note that was cut off would bend the wave by its whole level, which is at least 0.05.
  static constexpr double click = 0.03;

  std::vector<std::int16_t> samples;

  std::span<std::int16_t> extend(std::size_t count) {
    samples.resize(samples.size() + count);
    return std::span(samples).last(count);
  }

  double seconds() const { return static_cast<double>(samples.size()) / sound::sample_rate; }

  double peak() const {
    int most = 0;
    for (const int sample : samples) most = std::max(most, std::abs(sample));
    return most / 32767.0;
  }

  /// Returns the largest second difference, which is small for any smooth tone and large at a jump.
  double sharpest_bend() const {
    int most = 0;
    for (std::size_t i = 2; i < samples.size(); ++i) {
      most = std::max(most, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
    }
    return most / 32767.0;
  }
};

}  // namespace minowell::test
