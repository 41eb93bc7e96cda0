#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sound/cue.hpp"
#include "sound/notes.hpp"

namespace minowell::sound {

/// The `Mixer` synthesizes the sound effects and the music as mono 16-bit samples at `sample_rate`.
class Mixer {
 public:
  void play(Cue cue);
  /// The music plays while its volume is above 0, and resumes where it stopped.
  void set_volumes(Volumes volumes) { volumes_ = volumes; }

  bool silent() const { return effects_.voices.empty() && tune_.voices.empty() && volumes_.music == 0; }
  void render(std::span<std::int16_t> samples);

 private:
  struct Channel {
    std::vector<Voice> voices;
    double gain = 0;

    double next_sample(double wanted_gain);
  };

  Volumes volumes_;
  Channel effects_;
  Channel tune_;
  int step_ = 0;
  int samples_until_step_ = 0;
};

}  // namespace minowell::sound
