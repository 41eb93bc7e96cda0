#include "browser/speaker.hpp"

#include <fmt/format.h>

#include "engine/types.hpp"

namespace minowell::browser {

void Speaker::render_more(sound::Mixer& mixer) {
  constexpr std::size_t stretch = sound::sample_rate / 20;
  samples_.resize(samples_.size() + stretch);
  mixer.render(std::span(samples_).last(stretch));
}

emscripten::val Speaker::samples() const {
  return emscripten::val(emscripten::typed_memory_view(samples_.size(), samples_.data()));
}

void Speaker::play(std::span<const Cue> cues, Volumes volumes) {
  music_.set_volumes({.music = volumes.music});
  if (volumes.music > 0) audio_.call<void>("startMusic");
  if (volumes.effects == 0) return;
  for (const Cue cue : cues) {
    const std::string name = fmt::format("{} {} {}", ordinal(cue.kind), cue.size, volumes.effects);
    if (!audio_.call<bool>("knows", name)) {
      sound::Mixer mixer;
      mixer.set_volumes({.effects = volumes.effects});
      mixer.play(cue);
      samples_.clear();
      do {
        render_more(mixer);
      } while (!mixer.silent());
      audio_.call<void>("learn", name, samples());
    }
    audio_.call<void>("play", name);
  }
}

emscripten::val Speaker::next_music() {
  samples_.clear();
  if (!music_.silent()) render_more(music_);
  return samples();
}

}  // namespace minowell::browser
