#include "sound/note.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace minowell::sound {
namespace {

constexpr double attack_samples = 0.004 * sample_rate;

}  // namespace

Voice::Voice(const Note& note)
    : timbre_(note.timbre),
      loudness_(note.loudness),
      age_(-static_cast<int>(note.start * sample_rate)),
      length_(static_cast<int>(note.length * sample_rate)),
      phase_step_(2 * std::numbers::pi * 440 * std::exp2((note.pitch - 69) / 12) / sample_rate),
      step_growth_(std::exp2(note.slide / 12 / length_)) {}

double Voice::next_sample() {
  const int age = age_++;
  if (age < 0 || age >= length_) return 0;
  const double left = 1 - static_cast<double>(age) / length_;
  const double sine = std::sin(phase_);
  const double third = sine * (3 - 4 * sine * sine);
  double wave = sine;
  if (timbre_ == Timbre::bell) wave += left * left * (0.7 * sine * std::cos(phase_) + 0.15 * third);
  if (timbre_ == Timbre::reed) wave += 0.22 * third;
  phase_ += phase_step_;
  phase_step_ *= step_growth_;
  return loudness_ * wave * std::min(1.0, age / attack_samples) * left * left;
}

}  // namespace minowell::sound
