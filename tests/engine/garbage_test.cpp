#include <gmock/gmock.h>

#include "support/script.hpp"

namespace minowell::test {
namespace {

/// Returns a stack with a well so deep that each upright I clears a quad, and none is an all clear.
std::string deep_well() {
  return "rules modern; queue I I I O; board X......... " + times(8, "XXXXX.XXXX") + ';';
}

TEST(Attack, FollowsTheTable) {
  const auto attack_of = [set = rule_set("modern")](const Clear& clear) {
    return attacks_of(set.rules->attack, clear).total();
  };
  const auto plain = [&](int lines, Spin spin = Spin::none) {
    return attack_of({.lines = lines, .spin = spin});
  };
  EXPECT_THAT((std::array{plain(0), plain(1), plain(2), plain(3), plain(4)}),
              testing::ElementsAre(0, 0, 1, 2, 4));
  EXPECT_THAT((std::array{plain(0, Spin::full), plain(1, Spin::full), plain(2, Spin::full),
                          plain(3, Spin::full), plain(1, Spin::mini), plain(2, Spin::mini)}),
              testing::ElementsAre(0, 2, 4, 6, 0, 1));
  for (int combo = 0; const int bonus : {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5})
    EXPECT_EQ(attack_of({.lines = 1, .combo = combo++}), bonus);
  EXPECT_EQ(attack_of({.lines = 4, .back_to_back = 3}), 5);
  EXPECT_EQ(attack_of({.lines = 4, .all_clear = true, .back_to_back = 1, .combo = 5}), 10);
}

TEST(WaitingGarbage, IsCancelledOldestFirstAndOnlyTheRestIsSent) {
  Script game(deep_well() + "garbage 3 0; garbage 3 9; cw drop");
  EXPECT_EQ(game.field().garbage_waiting(), 2);
  EXPECT_EQ(game.field().stats().sent, 0);
  EXPECT_EQ(game.board().size(), 5) << "nothing rises after a clear";
  EXPECT_EQ(Script(game)("drop").board().back(), "XXXXXXXXX.");
  EXPECT_EQ(game("cw drop").field().stats().sent, 3);
}

TEST(WaitingGarbage, RisesEightLinesAtATimeWithOneHoleForEachAttack) {
  Script game("rules modern; queue I I; garbage 6 1; garbage 5 2; drop");
  const std::vector<std::string> board = game.board();
  ASSERT_EQ(board.size(), 9);
  EXPECT_EQ(board[6], "X.XXXXXXXX");
  EXPECT_EQ(board[7], "XX.XXXXXXX");
  EXPECT_EQ(game.field().garbage_waiting(), 3);
}

TEST(WaitingGarbage, TopsOutWhenItPushesTheStackThroughTheCeiling) {
  EXPECT_EQ(Script("rules modern; board " + times(35, "X.........") + "; garbage 6 1; drop").field().ending(),
            Ending::top_out);
  EXPECT_THAT(error_of([] { Script("rules modern; garbage 1 10"); }), testing::HasSubstr("from 0 to 9"));
}

}  // namespace
}  // namespace minowell::test
