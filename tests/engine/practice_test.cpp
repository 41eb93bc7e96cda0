#include "engine/practice.hpp"

#include <gtest/gtest.h>

#include "support/games.hpp"

namespace minowell::test {
namespace {

class PracticeUnder : public testing::TestWithParam<std::string> {
 protected:
  static Game start(std::uint64_t seed) { return Game({.rules = rule_set(GetParam()).rules, .seed = seed}); }

  static void play(Practice& practice, Random random, int inputs) {
    for (; inputs > 0; --inputs) {
      const auto [wait, input] = random_input(random);
      practice.advance(wait);
      if (input.kind < GameInput::Kind::retire) practice.apply(input);
    }
    practice.release_all();
  }
};

TEST_P(PracticeUnder, UndoAndRedoRestoreTheWholeStateIncludingTheRandomizer) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed, Random::Stream::garbage);
    Practice practice(start(seed));
    play(practice, random, 40 + random.below(200));
    const Game reached = practice.game();
    const int steps = 1 + random.below(reached.field().stats().pieces + 1);
    if (reached.field().stats().pieces == 0) continue;
    for (int step = 0; step < steps; ++step) practice.undo();
    EXPECT_EQ(practice.game().field().stats().pieces, std::max(0, reached.field().stats().pieces - steps));
    for (int step = 0; step < steps; ++step) practice.redo();
    ASSERT_TRUE(practice.game() == reached) << seed;
    practice.retry();
    EXPECT_TRUE(practice.game() == start(seed));
  }
}

TEST_P(PracticeUnder, WithNoGravityOnlyKeysMoveAndLockAPiece) {
  Practice practice(start(1));
  practice.set_gravity(false);
  const Piece spawned = practice.game().field().piece().value();
  practice.advance(Millis{60'000});
  EXPECT_EQ(practice.game().field().piece(), spawned);
  EXPECT_LT(practice.game().field().bottom(), practice.game().rules().board.height) << "it can be seen";
  practice.apply({GameInput::Kind::tap, Action::hard_drop});
  if (!practice.game().rules().allows(Action::hard_drop))
    practice.apply({GameInput::Kind::press, Action::soft_drop});
  // Under master, a soft drop carries over to the next piece unless it is released.
  practice.advance(Millis{400});
  if (practice.game().field().stats().pieces > 0) practice.release_all();
  practice.advance(Millis{60'000});
  EXPECT_EQ(practice.game().field().stats().pieces, 1);
  practice.set_gravity(true);
  practice.advance(Millis{30'000});
  EXPECT_GT(practice.game().field().stats().pieces, 1);
}

INSTANTIATE_TEST_SUITE_P(Shipped, PracticeUnder, testing::ValuesIn(all_rule_names()),
                         [](const auto& test) { return as_test_name(test.param); });

}  // namespace
}  // namespace minowell::test
