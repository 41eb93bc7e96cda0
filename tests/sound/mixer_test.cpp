#include "sound/mixer.hpp"

#include <gtest/gtest.h>

#include <set>

#include "sound/notes.hpp"
#include "support/waveform.hpp"

namespace minowell::test {
namespace {

Waveform until_silent(sound::Mixer& mixer) {
  Waveform wave;
  while (!mixer.silent() && wave.seconds() < 10) mixer.render(wave.extend(512));
  return wave;
}

std::vector<Cue> every_cue() {
  std::vector<Cue> cues{
      {Cue::Kind::clear, 1}, {Cue::Kind::clear, 2}, {Cue::Kind::clear, 3}, {Cue::Kind::combo, 1}};
  for (int kind = 0; kind <= static_cast<int>(Cue::Kind::go); ++kind)
    cues.push_back({static_cast<Cue::Kind>(kind), 4});
  return cues;
}

TEST(Sound, EveryEffectIsAudibleDistinctAndFreeOfClicks) {
  std::set<std::vector<std::int16_t>> heard;
  for (const Cue cue : every_cue()) {
    sound::Mixer mixer;
    mixer.set_volumes({100, 0});
    mixer.play(cue);
    const Waveform wave = until_silent(mixer);
    EXPECT_GT(wave.peak(), 0.04);
    EXPECT_LT(wave.sharpest_bend(), Waveform::click);
    EXPECT_EQ(wave.samples.front(), 0);
    EXPECT_EQ(wave.samples.back(), 0);
    EXPECT_LT(wave.seconds(), 2);
    EXPECT_TRUE(heard.insert(wave.samples).second);
  }
}

TEST(Sound, EverythingAtOnceDoesNotClip) {
  sound::Mixer mixer;
  mixer.set_volumes({100, 0});
  for (int copies = 0; copies < 5; ++copies) {
    for (const Cue cue : every_cue()) mixer.play(cue);
  }
  EXPECT_LE(until_silent(mixer).peak(), 0.9);
}

TEST(Sound, TheTuneStartsChangesVolumeAndStopsWithoutAClick) {
  sound::Mixer mixer;
  Waveform wave;
  for (const int volume : {100, 10, 100, 0}) {
    mixer.set_volumes({0, volume});
    mixer.render(wave.extend(9 * sound::samples_per_step / 2));
  }
  EXPECT_GT(wave.peak(), 0.1);
  EXPECT_LT(wave.sharpest_bend(), Waveform::click);
  EXPECT_TRUE(mixer.silent());
}

TEST(Sound, AtNoVolumeNothingSounds) {
  sound::Mixer mixer;
  mixer.play({Cue::Kind::won});
  EXPECT_TRUE(mixer.silent());
}

}  // namespace
}  // namespace minowell::test
