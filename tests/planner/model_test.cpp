#include "planner/model.hpp"

#include <gmock/gmock.h>

#include "planner/positions.hpp"
#include "planner/style.hpp"

namespace minowell::test {
namespace {

using movegen::Tetromino;

constexpr movegen::Placement i_down_the_right{Tetromino::i, 1, 9, 2};
constexpr movegen::Placement o_on_the_left{Tetromino::o, 0, 0, 5};

/// Returns the row of the lowest cells of a piece that has just spawned.
std::optional<int> start_row(const planner::Model& model, const planner::Field& field, Tetromino piece) {
  const std::optional<Piece> start = model.spawned(field, piece);
  return start ? std::optional(start->at.y + model.rules().shape(*start).low().y) : std::nullopt;
}

TEST(PlannerModel, DescribesTetrominoesOnTheUsualBoardWithALockDelay) {
  for (const std::string& name : all_rule_names()) {
    EXPECT_EQ(planner::Model::can_describe(*rule_set(name).rules),
              name == "modern" || name == "league" || name == "master")
        << name;
  }
  for (const std::string change :
       {"well.width = 9", "well.height = 12", "well.hidden_rows = 21", "dealer.pieces = 'IOT'",
        "dealer.previews = 0", "moves.morphs = 1", "pieces.O.shape = '##/#.'"}) {
    EXPECT_FALSE(
        planner::Model::can_describe(*read_rule_set(rule_file("extends = 'modern'\n" + change)).rules))
        << change;
  }
}

TEST(PlannerModel, TheStyleFollowsTheSpinsAndTheGravity) {
  using planner::Style;
  EXPECT_EQ(planner::style_for(modern_model().rules()), Style::t_spin);
  EXPECT_EQ(planner::style_for(model_of("modern", "scoring.immobile = 'full'").rules()), Style::all_spin);
  EXPECT_EQ(planner::style_for(model_of("modern", "scoring.spin = []").rules()), Style::stacking);
  EXPECT_EQ(planner::style_for(model_of("modern", "timers.fall_us = [1000, 0]").rules()), Style::stacking);
}

TEST(PlannerModel, AttackCancelsGarbageAndComboAndBackToBackGoOn) {
  planner::Position position{
      .stack = quad_ready(), .queue = queue_from("I"), .streaks = {.combo = 2, .chain = 1}, .garbage = 9};
  const planner::Lock lock = modern_model().play(position, i_down_the_right);
  EXPECT_EQ(lock.attack, 4 + 1 + 1);
  EXPECT_EQ(lock.combo_attack, 1);
  EXPECT_EQ(position.garbage, 3);
  EXPECT_EQ(position.streaks, (Streaks{.combo = 3, .chain = 1}));
}

TEST(PlannerModel, TheCapOfLinesRisesAtATimeAndPiecesSpawnThatMuchLower) {
  for (const int cap : {8, 3}) {
    const planner::Model model = model_of("modern", "attack.cap = " + std::to_string(cap));
    planner::Field field{.stack = quad_ready(), .streaks = {.combo = 3}, .garbage = 11};
    EXPECT_EQ(start_row(model, field, Tetromino::t), 19);
    model.lock(field, o_on_the_left);
    EXPECT_EQ(field.streaks.combo, 0);
    EXPECT_EQ(field.garbage, 11 - cap);
    EXPECT_EQ(start_row(model, field, Tetromino::t), 19 - cap);
  }
}

TEST(PlannerModel, APieceStaysInTheSpawnRowIfItCannotFall) {
  planner::Field field;
  field.stack.fill({6, 19});
  EXPECT_EQ(start_row(modern_model(), field, Tetromino::i), 20);
  EXPECT_EQ(start_row(modern_model(), field, Tetromino::t), 19);
  field.stack.fill({6, 20});
  EXPECT_EQ(start_row(modern_model(), field, Tetromino::i), std::nullopt);
}

TEST(PlannerModel, AClutchNeedsAClearJustBefore) {
  const planner::Model league = model_of("league");
  planner::Field field;
  EXPECT_EQ(start_row(league, field, Tetromino::t), 21);
  field.stack.fill({4, 22});
  EXPECT_EQ(start_row(league, field, Tetromino::t), std::nullopt);
  field.streaks.combo = 1;
  EXPECT_EQ(start_row(league, field, Tetromino::t), 23);
}

TEST(PlannerModel, LockingAboveTheBoardLosesOnlyIfTheRulesSaySo) {
  constexpr movegen::Placement above{Tetromino::o, 0, 0, 20};
  EXPECT_TRUE(modern_model().locks_out({}, above));
  EXPECT_FALSE(model_of("league").locks_out({}, above));
}

TEST(PlannerModel, AMiniOfThreeLinesIsAFullSpinUnlessTheRulesListIt) {
  for (const auto& [rules, attack] : {std::pair{"modern", 6}, std::pair{"league", 2}}) {
    planner::Field field{.stack = triple_slot()};
    EXPECT_EQ(model_of(rules).lock(field, {Tetromino::t, 1, 2, 1, Spin::mini}).attack, attack);
  }
}

TEST(PlannerModel, BreakingALongChainSendsItsSurge) {
  const planner::Model league = model_of("league");
  planner::Field field{.stack = stack_from({"#.........", "######...."}), .streaks = {.chain = 9}};
  EXPECT_EQ(league.surge_of(field), 8);
  EXPECT_EQ(league.lock(field, {Tetromino::i, 0, 7, 0}).attack, 8);
  EXPECT_EQ(league.surge_of(field), 0);
}

TEST(PlannerModel, AttackGrowsWithTimeAndByClearingGarbage) {
  const Shared<Rules> league = rule_set("league").rules;
  planner::Field field{.stack = quad_ready(), .garbage_rows = 2};
  EXPECT_EQ(planner::Model(league, 1, Millis{242'500}).lock(field, i_down_the_right).attack, 6 + 1);
  EXPECT_EQ(field.garbage_rows, 0);
}

TEST(PlannerModel, At20GAPieceCannotClimbButCanRotateAsItSpawns) {
  const Shared<Rules> master = rule_set("master").rules;
  const planner::Field field{.stack = stack_from({".#........", ".#........", ".#........"})};
  const auto placements_at = [&](int level, const auto& piece) {
    std::vector<movegen::Placement> placements;
    planner::Model(master, level, {}).generate(field, piece, placements);
    return placements;
  };
  const auto at_left_wall = testing::Contains(testing::Field(&movegen::Placement::x, 0));
  EXPECT_THAT(placements_at(0, Tetromino::o), at_left_wall);
  EXPECT_THAT(placements_at(500, Tetromino::o), testing::Not(at_left_wall));

  const auto upright = testing::Contains(testing::Field(&movegen::Placement::orientation, 1));
  EXPECT_THAT(placements_at(500, Tetromino::i), upright);
  EXPECT_THAT(placements_at(500, planner::Model(master).spawned(field, Tetromino::i).value()),
              testing::Not(upright));
}

}  // namespace
}  // namespace minowell::test
