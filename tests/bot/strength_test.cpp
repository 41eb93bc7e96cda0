#include "bot/strength.hpp"

#include <gmock/gmock.h>

#include "bot/bot_players.hpp"
#include "replay/codec.hpp"
#include "replay/playback.hpp"
#include "support/games.hpp"

namespace minowell::test {
namespace {

/// Lets a tuned bot play alone, at the first level's gravity, until the time is up or it tops out.
Recorder tuned_game(const RuleSet& set, bot::Strength strength, std::chrono::seconds length,
                    std::uint64_t seed = 1) {
  const minowell::GameConfig config{.rules = set.rules,
                                    .mode = {Mode::Kind::ultra, static_cast<int>(length.count())},
                                    .seed = seed,
                                    .handling = bot::handling};
  Recorder game({std::make_shared<const RuleSet>(set), {{config}}});
  Worker bot_worker;
  bot::BotPlayers bots(bot_worker);
  bot::Bot bot = bot::opponent(*set.rules, bot::player_of(strength), seed);
  // This brain has all the time that it needs, so a busy machine plays the same game.
  bot.brain =
      bot::opponent(*set.rules, bot::player_of({strength.skill, bot::slowest}), seed, std::chrono::seconds{9})
          .brain;
  bots.add(Seat::first, bot);
  while (!game.match().over()) bots.step(game);
  game.stamp({});
  return game;
}

double pps_of(const Game& game) {
  return game.field().stats().pieces / std::chrono::duration<double>(game.now()).count();
}

class TunedBotsUnder : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Versus, TunedBotsUnder, testing::Values("modern", "league"),
                         [](const auto& test) { return test.param; });

TEST_P(TunedBotsUnder, KeepTheAskedSpeed) {
  for (const int skill : {1, 6}) {
    for (const int speed : {bot::slowest, 7, 15, 37, bot::fastest}) {
      const Recorder game =
          tuned_game(rule_set(GetParam()), {skill, speed}, std::chrono::seconds{1000 / speed});
      EXPECT_NEAR(10 * pps_of(game.match().game()) / speed, 1, 0.02) << skill << " at " << speed;
    }
  }
}

TEST_P(TunedBotsUnder, AttackMoreWithMoreSkillAndAsMuchAsExpected) {
  const RuleSet set = rule_set(GetParam());
  constexpr int games = 2;
  constexpr int minutes = 3;
  double below = 0;
  // So few games cannot tell all neighbours apart, and the two highest skills search too long for a test.
  for (const int skill : {1, 2, 4, 6}) {
    double apm = 0;
    for (int seed = 101; seed < 101 + games; ++seed) {
      const Match match = tuned_game(set, {skill, 15}, std::chrono::seconds{60 * minutes}, seed).match();
      EXPECT_GT(match.now(), std::chrono::seconds{60}) << "skill " << skill << " topped out";
      apm += static_cast<double>(match.game().field().stats().attack) / (games * minutes);
    }
    EXPECT_GT(apm, std::exchange(below, apm)) << skill;
    EXPECT_NEAR(apm / bot::expected_apm(*set.rules, bot::player_of({skill, 15})), 1, 0.3) << skill;
  }
}

TEST_P(TunedBotsUnder, AreExpectedToAttackMoreWithEachSkill) {
  const RuleSet set = rule_set(GetParam());
  for (int skill = 2; skill <= bot::highest_skill; ++skill) {
    EXPECT_GT(bot::expected_apm(*set.rules, bot::player_of({skill, 10})),
              bot::expected_apm(*set.rules, bot::player_of({skill - 1, 10})));
  }
}

TEST(TunedBots, StallWithLockResetsWhereGravityWouldHurryThem) {
  const RuleSet heavy = read_rule_set(rule_file("extends = 'modern'\ntimers.fall_us = [40000]"));
  const Recorder game = tuned_game(heavy, {4, bot::slowest}, std::chrono::seconds{300});
  EXPECT_EQ(game.match().ending(), Ending::time_up);
  EXPECT_NEAR(pps_of(game.match().game()), 0.3, 0.01);
  EXPECT_TRUE(play_to_end(decode_replay(encode_replay(game.replay()))) == game.match());
}

TEST(TunedBots, KeepTheirSpeedUnderOtherRules) {
  for (const std::string changes : {"well.width = 8", "moves.pace = 'frames'", "moves.drop = 'none'",
                                    "timers = { entry_delay_ms = 100, clear_delay_ms = 400 }"}) {
    const RuleSet set = read_rule_set(rule_file("extends = 'modern'\n" + changes));
    EXPECT_NEAR(pps_of(tuned_game(set, {4, 6}, std::chrono::seconds{100}).match().game()), 0.6, 0.03)
        << changes;
  }
}

TEST(TunedBots, SevenThatShareAThreadKeepTheHighestSpeed) {
  Recorder game = new_match(rule_set("league"), max_seats, 1, {.handling = bot::handling});
  Worker bot_worker;
  bot::BotPlayers bots(bot_worker);
  for (const Seat seat : game.match().seats() | std::views::drop(1)) {
    const bot::Bot bot = bot::opponent(game.match().game().rules(), bot::player_of({2, bot::fastest}),
                                       ordinal(seat), std::chrono::seconds{5}, max_seats - 1);
    EXPECT_LE(bot.reaction, bot.period / 2) << "however long it may think";
    bots.add(seat, bot);
  }
  while (game.match().game(Seat::second).now() < std::chrono::seconds{5}) bots.step(game);
  for (const Seat seat : game.match().seats() | std::views::drop(1))
    EXPECT_NEAR(game.match().at(seat).pieces(), 30, 1);
}

TEST(Strengths, ComeBackFromTheirPlayersAndStayInBounds) {
  const minowell::Player tuned = bot::player_of({4, 15});
  EXPECT_TRUE(tuned == (minowell::Player{minowell::Player::Kind::built_in_bot, 0, "", 4, 15}));
  EXPECT_EQ(bot::strength_of(tuned), (bot::Strength{4, 15}));
  EXPECT_EQ(bot::strength_of(bot::player_of({0, 0})), (bot::Strength{1, bot::slowest}));
  EXPECT_EQ(bot::strength_of({minowell::Player::Kind::built_in_bot, 0, "", 99, 999}),
            (bot::Strength{bot::highest_skill, bot::fastest}));
}

TEST(Strengths, APresetIsItsLevelWithItsMeasuredFigures) {
  const RuleSet modern = rule_set("modern");
  const minowell::Player preset{minowell::Player::Kind::built_in_bot, 3};
  EXPECT_EQ(bot::strength_of(preset), (bot::Strength{6, 12}));
  EXPECT_EQ(bot::expected_apm(*modern.rules, preset), 46);
  EXPECT_EQ(bot::expected_apm(*modern.rules, {}), 0);
  const bot::Bot bot = bot::opponent(*modern.rules, preset, 1);
  EXPECT_EQ(bot.reaction, bot::bot_of_level(*modern.rules, 3, 1).reaction);
  EXPECT_EQ(bot.period, Millis::zero());
}

TEST(Strengths, AreKeptInReplaysAndJournals) {
  Recorder game = new_match(rule_set("modern"), 3, 1);
  game.player(Seat::second) = bot::player_of({8, 60});
  game.player(Seat{2}) = {minowell::Player::Kind::built_in_bot, 3};
  game.stamp({});
  for (const Replay& read : {decode_replay(encode_replay(game.replay())),
                             decode_journal(encode_journal(game.replay(), {})).replay}) {
    for (const Seat seat : game.match().seats()) EXPECT_TRUE(read.at(seat).player == game.player(seat));
  }
  game.player(Seat::second).speed = 0;
  EXPECT_THROW(decode_replay(encode_replay(game.replay())), InputError);
}

}  // namespace
}  // namespace minowell::test
