#pragma once

#include <cstdint>
#include <vector>

#include "sound/cue.hpp"

// Every sound is synthesized from notes, and this header supplies them for the effects and the music. Both
// use the scale of A minor, so they never clash.

namespace minowell::sound {

inline constexpr int sample_rate = 44'100;

enum class Timbre : std::uint8_t {
  /// A soft note is a pure sine wave.
  soft,
  /// A bell adds an octave and a twelfth that die away first, as on a struck bar.
  bell,
  /// A reed adds the third harmonic, and sounds like a rounded square wave.
  reed,
};

/// Every sound in the game is a few notes. Each note's envelope rises from silence and fades to silence, so
/// that it cannot click.
struct Note {
  /// The start and the length are in seconds.
  double start = 0;
  double length = 0;
  /// The pitch is a MIDI note number, in which 69 is the A of 440 Hz.
  double pitch = 69;
  double loudness = 0;
  Timbre timbre = Timbre::bell;
  /// The pitch slides by this many semitones over the length of the note.
  double slide = 0;
};

/// A `Voice` is the oscillator for one note that is sounding or waiting to start.
class Voice {
 public:
  explicit Voice(const Note& note);

  bool finished() const { return age_ >= length_; }
  double next_sample();

 private:
  Timbre timbre_;
  double loudness_;
  /// The age and the length count samples. The age is negative until the note starts.
  int age_;
  int length_;
  double phase_ = 0;
  double phase_step_;
  double step_growth_;
};

std::vector<Note> notes_for(Cue cue);

/// One step of the tune is a quaver (an eighth note), at 112 beats a minute.
inline constexpr int samples_per_step = sample_rate * 30 / 112;

/// Returns the notes that begin at that step. The tune loops for ever.
std::vector<Note> tune_at(int step);

}  // namespace minowell::sound
