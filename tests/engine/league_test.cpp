// These tests check the league rules where tests/data/scenarios/league*.scenario do not reach.
#include <gmock/gmock.h>

#include <cmath>

#include "support/script.hpp"

namespace minowell::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<int> as_list(const Attacks& attacks) {
  return {attacks.begin(), attacks.end()};
}

class LeagueAttack : public testing::Test {
 protected:
  std::vector<int> attacks(Clear clear, int chain, int combo, int ms = 0) const {
    Streaks{combo, chain}.count(*set_.rules, clear);
    return as_list(attacks_of(set_.rules->attack, clear, Millis{ms}));
  }
  const Rules& rules() const { return *set_.rules; }

 private:
  RuleSet set_ = rule_set("league");
};

TEST_F(LeagueAttack, GivesTheWorkedExamples) {
  EXPECT_THAT(attacks({.lines = 2, .spin = Spin::full}, 0, 0), ElementsAre(4));
  EXPECT_THAT(attacks({.lines = 2, .spin = Spin::full}, 3, 2), ElementsAre(7));
  EXPECT_THAT(attacks({.lines = 2, .spin = Spin::full, .had_garbage = true}, 3, 2), ElementsAre(8));
  EXPECT_THAT(attacks({.lines = 1, .spin = Spin::mini}, 1, 0), ElementsAre(1));
  EXPECT_THAT(attacks({.lines = 1}, 4, 0), IsEmpty());
  EXPECT_THAT(attacks({.lines = 1}, 5, 0), ElementsAre(1, 1, 2));
  EXPECT_THAT(attacks({.lines = 2}, 9, 4), ElementsAre(3, 3, 2, 2));
  EXPECT_THAT(attacks({.lines = 2, .all_clear = true}, 0, 0), ElementsAre(1, 5));
  EXPECT_THAT(attacks({.lines = 2, .all_clear = true}, 6, 0), ElementsAre(2, 5));
  EXPECT_THAT(attacks({.lines = 4}, 1, 1, 242'500), ElementsAre(9));
}

TEST_F(LeagueAttack, FollowsTheTable) {
  const auto sent = [&](int lines, Spin spin) {
    const std::vector<int> parts = attacks({.lines = lines, .spin = spin}, 0, 0);
    return parts.empty() ? 0 : parts.front();
  };
  for (int lines = 1; lines <= 3; ++lines) {
    EXPECT_EQ(sent(lines, Spin::none), lines - 1);
    EXPECT_EQ(sent(lines, Spin::mini), lines - 1);
    EXPECT_EQ(sent(lines, Spin::full), 2 * lines);
  }
  EXPECT_EQ(sent(4, Spin::none), 4);
}

TEST_F(LeagueAttack, AComboOfSinglesIsWorthItsLogarithm) {
  for (int combo = 2; combo <= 43; ++combo)
    EXPECT_EQ(rules().attack.combo_least.at(combo), static_cast<int>(1000 * std::log(1 + 1.25 * combo)));
  EXPECT_THAT(attacks({.lines = 1}, 0, 1), IsEmpty());
  for (const auto& [combo, lines] :
       {std::pair{2, 1}, {5, 1}, {6, 2}, {15, 2}, {16, 3}, {42, 3}, {43, 4}, {999, 4}})
    EXPECT_THAT(attacks({.lines = 1}, 0, combo), ElementsAre(lines)) << combo;
}

TEST_F(LeagueAttack, GrowsFromThreeMinutesOnExceptForTheLineForClearingGarbage) {
  EXPECT_THAT(attacks({.lines = 4}, 0, 0, 211'249), ElementsAre(4));
  EXPECT_THAT(attacks({.lines = 4}, 0, 0, 211'250), ElementsAre(5));
  EXPECT_THAT(attacks({.lines = 4, .all_clear = true, .had_garbage = true}, 0, 0, 305'000),
              ElementsAre(9, 10));
  EXPECT_THAT(attacks({.lines = 1}, 6, 0, 305'000), ElementsAre(3, 3, 4));
  EXPECT_THAT(attacks({.lines = 2, .had_garbage = true}, 0, 0), ElementsAre(1))
      << "a double is not difficult";
  EXPECT_THAT(attacks({.lines = 4}, 1, 1'000'000, 360'000'000), ElementsAre(largest_attack));
}

TEST_F(LeagueAttack, TheChainGrowsByOneAtATimeAndOutlivesLocksThatClearNothing) {
  Streaks streaks;
  const auto back_to_back = [&](Clear clear) {
    streaks.count(rules(), clear);
    return clear.back_to_back;
  };
  EXPECT_EQ(back_to_back({.lines = 4, .all_clear = true}), 0);
  EXPECT_EQ(back_to_back({.spin = Spin::full}), 0);
  EXPECT_EQ(streaks, (Streaks{.combo = 0, .chain = 1}));
  EXPECT_EQ(back_to_back({.lines = 1, .all_clear = true}), 1);
  EXPECT_EQ(back_to_back({.lines = 1, .spin = Spin::mini}), 2);
  EXPECT_EQ(back_to_back({.lines = 3}), 0);
  EXPECT_EQ(streaks, (Streaks{.combo = 3, .chain = 0}));
}

TEST_F(LeagueAttack, ScoresAsModernAtLevelOneButForMiniTriplesAndAllClears) {
  Score score(1);
  const auto points = [&](int lines, Spin spin, bool all_clear = false) {
    score.record_lock(rules(), 0, Spin::none, false);
    return score.record_lock(rules(), lines, spin, all_clear).points;
  };
  EXPECT_EQ(points(3, Spin::mini), 800);
  EXPECT_EQ(points(4, Spin::none, true), 1200 + 3500);
  EXPECT_EQ(points(1, Spin::none, true), 150 + 3500);
  EXPECT_EQ(points(3, Spin::none), 500);
  EXPECT_EQ(points(2, Spin::full), 1200);
  EXPECT_EQ(score.level(), 1);
}

TEST(League, GravityRisesWithTheClock) {
  const RuleSet league = rule_set("league");
  for (const auto& [seconds, ms] : {std::pair{0, 833.3},
                                    {120, 833.3},
                                    {130, 303.0},
                                    {150, 133.3},
                                    {180, 72.5},
                                    {240, 37.9},
                                    {300, 25.6}}) {
    const std::chrono::duration<double, std::milli> row =
        league.rules->time_per_row(1, std::chrono::seconds{seconds});
    EXPECT_NEAR(row.count(), ms, 0.05) << seconds;
  }
  EXPECT_EQ(league.rules->time_per_row(1) * 3, Millis{2500});
}

TEST(League, APieceSpawnsInRow21AndFirstFallsAfterATwentyFifthOfARow) {
  Script game("rules league; queue T");
  EXPECT_EQ(game("wait 33").bottom(), 21);
  EXPECT_EQ(game("wait 1").bottom(), 20);
  EXPECT_EQ(game("wait 832").bottom(), 20);
  EXPECT_EQ(game("wait 1").bottom(), 19);
}

TEST(League, SoftDropDividesAtMost333Milliseconds) {
  Script game("rules league; queue T; handling sdf=3; press down");
  EXPECT_EQ(game("wait 110").bottom(), 20);
  EXPECT_EQ(game("wait 1").bottom(), 19);
}

/// Plays O pieces, and then two upright I pieces, the second of which is the piece of that number. The first
/// I sends 2 lines with a triple, and the second makes a quad against the garbage that has come meanwhile.
Script quad_by_piece(int number, int waiting) {
  Script game("rules league; queue I " + times(number - 2, "O") + "I; board " + times(3, ".JJJJJJJJJ") +
              ".JJJJJJJJ. " + times(4, "JJJJJJJJJ."));
  game("ccw " + times(5, "left") + "drop");
  for (int piece = 0; piece < number - 2; ++piece) game(piece % 2 == 0 ? "left left drop" : "drop");
  EXPECT_EQ(game.field().stats().sent, 2);
  game("garbage " + std::to_string(waiting) + " 0; cw " + times(5, "right") + "drop");
  EXPECT_EQ(game.field().stats().clears.back(), 1);
  return game;
}

TEST(League, InTheOpeningAPlayerWhoIsBehindCancelsTwiceAsMuch) {
  EXPECT_EQ(quad_by_piece(14, 7).field().garbage_waiting(), 0);
  EXPECT_THAT(as_list(quad_by_piece(14, 7).field().last_attacks()), IsEmpty());
  EXPECT_EQ(quad_by_piece(15, 7).field().garbage_waiting(), 3);
  EXPECT_EQ(quad_by_piece(14, 10).field().garbage_waiting(), 2);
  EXPECT_THAT(as_list(quad_by_piece(14, 3).field().last_attacks()), ElementsAre(1))
      << "its own lines go first";
}

TEST(League, GarbageIsReadyAfter333MillisecondsAndRisesEightLinesAtATime) {
  Script game("rules league; queue I I I; garbage 6 1; wait 1; garbage 5 2; wait 331; drop");
  EXPECT_EQ(game.board().size(), 1);
  EXPECT_EQ(game("wait 1").field().garbage().ready(game.game().now()), 6);
  EXPECT_EQ(game("wait 1; drop").board().size(), 2 + 8);
  EXPECT_EQ(game.board().back(), "XX.XXXXXXX");
  EXPECT_EQ(game("drop").board().size(), 3 + 11);
}

TEST(League, AClutchNeedsAClearAndRoomUnderTheCeiling) {
  const std::string tower = times(23, "....J.....");
  Script saved("rules league; queue I O T; board " + tower + ".JJJJJJJJJ", rule_set);
  EXPECT_EQ(saved.field().ending(), Ending::block_out) << "there has been no lock";

  const Rules& rules = saved.game().rules();
  const QueuedPiece o{*rules.kind_with_letter('O')};
  Board board(10, 40);
  for (int y = 0; y < 38; ++y) board.fill({4, y}, 'J');
  EXPECT_EQ(spawned(rules, board, o, true).at.y + rules.shape(o).low().y, 38);
  board.fill({4, 38}, 'J');
  EXPECT_FALSE(board.fits(rules.shape(o), spawned(rules, board, o, true).at));
}

TEST(League, APieceFromHoldClutchesTooButOnlyStraightAfterAClear) {
  // One cell floats in row 22 once the line has cleared. An I spawns under it, and an O cannot.
  const auto hold_after = [](const std::string& rows) {
    return Script("rules league; queue I I O; board ....J..... " + rows + "; drop hold");
  };
  Script saved = hold_after(times(22, "..........") + "JJJ....JJJ");
  EXPECT_EQ(saved.letter(), 'O');
  EXPECT_EQ(saved.bottom(), 23);
  EXPECT_EQ(hold_after(times(22, "..........")).field().ending(), Ending::block_out);
}

TEST(League, AStuckPieceIsAMiniOnlyIfItsLastMovementWasARotation) {
  // The O spawns shut in on all four sides.
  const auto spin = [](const std::string& roof, const std::string& keys) {
    return Script("rules league; queue O; board " + roof + " ...J..J... ...J..J... " +
                  times(21, "....J.....") + ';' + keys)
        .field()
        .last_spin();
  };
  EXPECT_EQ(spin("....J.....", "drop"), Spin::none);
  EXPECT_EQ(spin("....J.....", "cw drop"), Spin::mini);
  EXPECT_EQ(spin("....J.....", "cw left right down drop"), Spin::mini) << "moves that fail do not count";
  EXPECT_EQ(spin("J.........", "cw drop"), Spin::none) << "it could move up";
}

TEST(League, TheKicksOfIMirrorEachOtherAndAllOthersAreThoseOfModern) {
  const RuleSet league = rule_set("league");
  const RuleSet modern = rule_set("modern");
  for (const PieceKind kind : league.rules->kinds()) {
    const PieceRules& piece = league.rules->piece(kind);
    for (const RotationState state : piece.states()) {
      const Orientation& in_modern = modern.rules->piece(kind).in(state);
      EXPECT_EQ(piece.in(state).kicks_for(Rotation::half), in_modern.kicks_for(Rotation::half));
      if (piece.letter != 'I') {
        EXPECT_TRUE(piece.in(state) == in_modern);
        continue;
      }
      std::vector<Cell> mirrored =
          piece.in(static_cast<RotationState>((4 - ordinal(state)) % 4)).kicks_for(Rotation::ccw);
      for (Cell& kick : mirrored) kick.x = -kick.x;
      EXPECT_EQ(piece.in(state).kicks_for(Rotation::cw), mirrored);
    }
  }
}

TEST(League, GarbageThatPushesTheStackThroughTheCeilingLoses) {
  Script game("rules league; board " + times(35, "J.........") + "; garbage 6 1; wait 333; drop");
  EXPECT_EQ(game.field().ending(), Ending::top_out);
}

TEST(League, LockingAboveTheSkylineNeverLoses) {
  Script game("rules league; queue O O; board " + times(21, "JJ........") + "; left left left left drop");
  EXPECT_EQ(game.board().size(), 23);
  EXPECT_FALSE(game.game().over());
}

TEST(League, HasOneLevelAndNoSoloModes) {
  EXPECT_THAT(error_of([] { Script("rules league; mode sprint"); }), testing::HasSubstr("has no modes"));
  EXPECT_THAT(error_of([] { Script("rules league; level 2"); }), testing::HasSubstr("from 1 to 1"));
}

}  // namespace
}  // namespace minowell::test
