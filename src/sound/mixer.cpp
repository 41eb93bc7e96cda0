#include "sound/mixer.hpp"

#include <cmath>
#include <functional>

#include "sound/notes.hpp"

namespace minowell::sound {
namespace {

constexpr std::size_t max_voices = 48;
constexpr double loudest_sample = 0.9 * 32767;

/// The ear hears ratios of loudness, so the volume maps to the gain along a curve.
double gain_of(int volume) {
  return std::pow(volume / 100.0, 1.5);
}

}  // namespace

void Mixer::play(Cue cue) {
  if (volumes_.effects == 0 || effects_.voices.size() >= max_voices) return;
  if (effects_.voices.empty()) effects_.gain = gain_of(volumes_.effects);
  for (const Note& note : notes_for(cue)) effects_.voices.emplace_back(note);
}

double Mixer::Channel::next_sample(double wanted_gain) {
  gain += (wanted_gain - gain) * 0.002;  // The gain glides, because a jump would click.
  double sum = 0;
  for (Voice& voice : voices) sum += voice.next_sample();
  return gain * sum;
}

void Mixer::render(std::span<std::int16_t> samples) {
  const double effects_gain = gain_of(volumes_.effects);
  const double tune_gain = gain_of(volumes_.music);
  for (std::int16_t& sample : samples) {
    if (volumes_.music > 0 && samples_until_step_-- == 0) {
      for (const Note& note : tune_at(step_++)) tune_.voices.emplace_back(note);
      samples_until_step_ = samples_per_step - 1;
    }
    // This is soft clipping: however many notes pile up, tanh bends their sum to below full scale.
    const double mix = std::tanh(effects_.next_sample(effects_gain) + tune_.next_sample(tune_gain));
    sample = static_cast<std::int16_t>(std::lround(loudest_sample * mix));
  }
  for (Channel* const channel : {&effects_, &tune_})
    std::erase_if(channel->voices, std::mem_fn(&Voice::finished));
}

}  // namespace minowell::sound
