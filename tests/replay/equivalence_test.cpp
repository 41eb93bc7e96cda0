// A replay, a seek and a continued game are all the live game, under every rule set and mode.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>

#include "replay/codec.hpp"
#include "replay/playback.hpp"
#include "rules/mode_choice.hpp"
#include "support/games.hpp"

namespace minowell::test {
namespace {

class EveryRuleSetAndMode : public testing::TestWithParam<std::tuple<std::string, Mode::Kind>> {
 protected:
  static void for_many_games(const std::function<void(Recorder, Random&)>& property) {
    const auto& [name, kind] = GetParam();
    const RuleSet set = rule_set(name);
    const Mode mode = kind == Mode::Kind::ultra ? Mode{kind, 25} : default_mode(kind);
    EXPECT_TRUE(rc::check([&] {
      const auto seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
      Random random(seed, Random::Stream::garbage);
      property(new_game(set, mode, seed), random);
    }));
  }
};

TEST_P(EveryRuleSetAndMode, AReplayAndASeekMatchTheLiveGame) {
  for_many_games([](Recorder live, Random& random) {
    Game plain = live.match().game();
    std::map<Millis, Match> by_time;
    for (int step = random.below(400); step > 0 && !plain.over(); --step) {
      const auto [wait, input] = random_input(random);
      live.advance(wait);
      live.apply(Seat::first, input);
      plain.advance_to(plain.now() + wait);
      plain.apply(input);
      by_time.insert_or_assign(live.replay().length, live.match());
    }
    RC_ASSERT(live.match().game() == plain);
    live.stamp({});

    Playback playback(std::make_shared<const Replay>(decode_replay(encode_replay(live.replay()))));
    for (int seek = 0; seek < 8 && !by_time.empty(); ++seek) {
      const auto& [time, match] = *std::next(by_time.begin(), random.below(static_cast<int>(by_time.size())));
      playback.seek(time);
      RC_ASSERT(playback.playhead().match() == match);
      const int pieces = random.below(live.match().pieces() + 1);
      playback.seek_piece(pieces);
      RC_ASSERT(playback.playhead().match().pieces() >= pieces);
      RC_ASSERT(playback.playhead().now() <= time || match.pieces() < pieces);
    }
    playback.advance_to(live.replay().length, {});
    RC_ASSERT(playback.playhead().match() == live.match());
  });
}

TEST_P(EveryRuleSetAndMode, ASavedGameGoesOnAsTheLiveOneDoes) {
  for_many_games([](Recorder live, Random& random) {
    std::string journal;
    WriteProgress written;
    for (int frame = random.below(6); frame >= 0; --frame) {
      play_at_random(live, random, 1 + random.below(40));
      journal += encode_journal(live.replay(), std::exchange(written, WriteProgress::all_of(live.replay())));
    }
    Recorder continued(decode_journal(journal).replay);
    RC_ASSERT(continued.match() == live.match());
    Random same = random;
    play_at_random(live, random, 100);
    play_at_random(continued, same, 100);
    RC_ASSERT(continued.match() == live.match());
    RC_ASSERT(encode_replay(continued.replay()) == encode_replay(live.replay()));
  });
}

INSTANTIATE_TEST_SUITE_P(Shipped, EveryRuleSetAndMode,
                         testing::Combine(testing::ValuesIn(all_rule_names()), testing::ValuesIn(solo_modes)),
                         [](const auto& test) {
                           return as_test_name(std::get<0>(test.param)) + '_' +
                                  std::string(mode_names[std::get<1>(test.param)]);
                         });

}  // namespace
}  // namespace minowell::test
