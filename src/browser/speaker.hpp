#pragma once

#include <emscripten/val.h>

#include <span>
#include <vector>

#include "sound/mixer.hpp"

namespace minowell::browser {

/// The speaker makes the samples that the shell's `Speaker`, in web/speaker.ts, plays. Music is made a little
/// ahead of time. An effect must not wait behind it, so each is made whole, only once, and played by itself.
class Speaker {
 public:
  explicit Speaker(emscripten::val audio) : audio_(std::move(audio)) {}

  void play(std::span<const Cue> cues, Volumes volumes);
  /// Returns the next stretch of music, which is empty once that has died away. It is valid until the next
  /// call.
  emscripten::val next_music();

 private:
  void render_more(sound::Mixer& mixer);
  emscripten::val samples() const;

  emscripten::val audio_;
  sound::Mixer music_;
  std::vector<std::int16_t> samples_;
};

}  // namespace minowell::browser
