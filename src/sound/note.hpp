#pragma once

#include <cstdint>

namespace minowell::sound {

inline constexpr int sample_rate = 44'100;

enum class Timbre : std::uint8_t {
  /// A sine.
  soft,
  /// With an octave and a twelfth that die away first, as on a struck bar.
  bell,
  /// Odd harmonics, like a rounded square wave.
  reed,
};

/// Every sound in the game is a few of these. Each swells from nothing and fades to nothing, so none
/// can click.
struct Note {
  /// In seconds.
  double start = 0;
  double length = 0;
  /// MIDI numbering: 69 is the A of 440 Hz.
  double pitch = 69;
  double loudness = 0;
  Timbre timbre = Timbre::bell;
  /// Semitones that it slides by over its length.
  double slide = 0;
};

/// A note that is sounding, or waiting to.
class Voice {
 public:
  explicit Voice(const Note& note);

  bool finished() const { return age_ >= length_; }
  double next_sample();

 private:
  Timbre timbre_;
  double loudness_;
  int age_;
  int length_;
  double phase_ = 0;
  double phase_step_;
  double step_growth_;
};

}  // namespace minowell::sound
