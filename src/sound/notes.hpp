#pragma once

#include <cstdint>
#include <vector>

#include "sound/cue.hpp"

// What is played. Effects and tune share the notes of A minor, so they never clash.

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

std::vector<Note> notes_for(Cue cue);

/// The tune moves in quavers, at 112 beats a minute.
inline constexpr int samples_per_step = sample_rate * 30 / 112;

/// The notes that begin at that step; the tune goes round for ever.
std::vector<Note> tune_at(int step);

}  // namespace minowell::sound
