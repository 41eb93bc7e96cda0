// These tests combine the stages of a piece's life in ways that no built-in rule set does, under both
// timings.
#include <gmock/gmock.h>

#include "support/script.hpp"

namespace minowell::test {
namespace {

Script modern_with(const std::string& keys, const std::string& lines) {
  return Script("rules mine; " + lines, [keys](const std::string&) {
    return read_rule_set(rule_file("extends = 'modern'\n" + keys));
  });
}

RotationState state_of(Script script) {
  return script.field().piece().value().state;
}

TEST(LifeCycle, EntryDelayCombinesWithLockDelayAndClearDelay) {
  Script game = modern_with("[timers]\nentry_delay_ms = 100\nclear_delay_ms = 300",
                            "queue O I T; board XXX....XXX; handling sdf=max; left left left left down");
  EXPECT_EQ(game("wait 499").letter(), 'O');
  EXPECT_EQ(game("wait 100; cw hold drop down").letter(), '-');
  EXPECT_EQ(game("wait 1").letter(), 'I');
  EXPECT_EQ(game("drop; wait 399").letter(), '-');
  EXPECT_EQ(game("wait 1").letter(), 'T');
}

TEST(LifeCycle, DasChargesDuringTheEntryDelay) {
  Script game =
      modern_with("timers.entry_delay_ms = 200", "queue O O; handling das=100 arr=0; drop; press left");
  EXPECT_EQ(game("wait 200").left(), 0);
}

TEST(LifeCycle, EveryStageCanVaryByLevel) {
  const std::string keys =
      "[timers]\nentry_delay_ms = [[1, 50], [3, 20]]\nclear_delay_ms = [[1, 7], [3, 3]]\n"
      "lock_delay_ms = [[1, 400], [3, 100]]\nfall_us = [[1, 1000], [3, 0]]";
  for (const auto& [level, landed, locked, spawned] : {std::array{2, 19, 419, 476}, {3, 0, 100, 123}}) {
    Script game = modern_with(keys, "queue I; board XXX....XXX; level " + std::to_string(level));
    const auto ms_when = [&](auto done) {
      while (!done()) game("wait 1");
      return whole_millis(game.game().now()).count();
    };
    EXPECT_EQ(ms_when([&] { return game.field().resting(); }), landed);
    EXPECT_EQ(ms_when([&] { return game.letter() == '-'; }), locked);
    EXPECT_EQ(ms_when([&] { return game.letter() != '-'; }), spawned);
  }
}

TEST(LifeCycle, At20GAPieceFallsIntoAGapEvenWithAnArrOfZero) {
  Script game =
      modern_with("timers.fall_us = 0", "queue O; board X..XXXXXX.; handling das=0 arr=0; press left");
  EXPECT_EQ(game.left(), 1);
  EXPECT_THAT(error_of([] { read_rule_set(rule_file("extends = 'dos'\ntimers.fall_us = 0")); }),
              testing::HasSubstr("mine.toml:2: timers.fall_us: a row takes at least 100"));
}

TEST(LifeCycle, StepResetWorksWithTimersAndMoveResetWithFrames) {
  Script step = modern_with("timers.lock = 'step-delay'", "queue O I; handling sdf=max; down");
  EXPECT_EQ(step("wait 400; left; wait 99").letter(), 'O');
  EXPECT_EQ(step("wait 1").letter(), 'I');
  Script move = modern_with("moves.pace = 'frames'\n[frames]\nlock = 'delay'\ngravity = 5120", "queue O I");
  EXPECT_EQ(move.frames(20)("left").frames(29).letter(), 'O');
  EXPECT_EQ(move.frames(1).letter(), '-');
}

TEST(InitialKeys, RotateOrHoldAPieceAsItSpawnsOnlyIfThePlayerWantsIt) {
  for (const std::string rules : {"modern", "league"}) {
    const std::string start = "rules " + rules + "; queue O T J;";
    EXPECT_EQ(state_of(Script(start + "press cw; drop")), RotationState::north);
    EXPECT_EQ(state_of(Script(start + "handling irs=on; press cw; drop")), RotationState::east);
    EXPECT_EQ(state_of(Script(start + "handling irs=on; press flip; hold")), RotationState::south);
    EXPECT_EQ(state_of(Script(start + "handling irs=on; cw drop")), RotationState::north);
    EXPECT_EQ(Script(start + "press hold; drop").letter(), 'J');
    Script held(start + "handling ihs=on irs=on; press hold; press ccw; drop");
    EXPECT_EQ(held.letter(), 'O');
    EXPECT_EQ(state_of(held), RotationState::west);
    EXPECT_TRUE(held.field().hold_used());
  }
  EXPECT_EQ(state_of(Script("rules tower; queue O T; handling irs=on; press cw; drop")),
            RotationState::north);
}

TEST(InitialKeys, SaveAPieceThatCouldNotSpawnAsItIs) {
  const std::string blocked = "rules modern; queue O T O; board " + times(21, "...X......") + ';';
  EXPECT_TRUE(Script(blocked + "press cw; drop").game().over());
  EXPECT_FALSE(Script(blocked + "handling irs=on; press cw; drop").game().over());
  EXPECT_FALSE(Script("rules modern; queue O O T; board " + times(21, "...X......") +
                      "; handling ihs=on; press hold; drop")
                   .game()
                   .over());
}

TEST(SoftDropFirst, DropsAPieceIntoAGapThatItWouldCross) {
  const auto column = [](const std::string& handling) {
    return Script("rules modern; queue O; board X..XXXXXX.; handling das=50 arr=0 sdf=max " + handling +
                  "; press down; press left; wait 50")
        .left();
  };
  EXPECT_EQ(column(""), 0);
  EXPECT_EQ(column("soft_drop_first=on"), 1);
}

}  // namespace
}  // namespace minowell::test
