#include <gmock/gmock.h>

#include <future>

#include "bot/beam_brain.hpp"
#include "bot/bot_players.hpp"
#include "bot/greedy_brain.hpp"
#include "bot/win_rate.hpp"
#include "replay/codec.hpp"
#include "replay/playback.hpp"
#include "support/games.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

Recorder played_by(const bot::Bot& bot, Recorder game, int pieces) {
  Worker bot_worker;
  bot::BotPlayers bots(bot_worker);
  bots.add(Seat::first, bot);
  while (!game.match().over() && game.match().pieces() < pieces) bots.step(game);
  game.stamp({});
  return game;
}

class TheBotUnder : public testing::TestWithParam<std::string> {};

TEST_P(TheBotUnder, ClearsLinesWithKeysThatReplay) {
  const bool is_name = GetParam().find('=') == std::string::npos;
  const RuleSet set =
      is_name ? rule_set(GetParam()) : read_rule_set(rule_file("extends = 'modern'\n" + GetParam()));
  bot::Bot bot = bot::bot_for_preview(*set.rules);
  bot.reaction = bot.between_keys = Millis{40};
  const Recorder game = played_by(bot, new_game(set), 30);
  EXPECT_EQ(game.match().pieces(), 30);
  EXPECT_GE(game.match().at(Seat::first).totals().lines, 4);
  EXPECT_TRUE(play_to_end(decode_replay(encode_replay(game.replay()))) == game.match());
}

INSTANTIATE_TEST_SUITE_P(Shipped, TheBotUnder, testing::ValuesIn(all_rule_names()),
                         [](const auto& test) { return as_test_name(test.param); });
INSTANTIATE_TEST_SUITE_P(Mixed, TheBotUnder,
                         testing::Values("timers.fall_us = [455]",
                                         "moves = { pace = 'frames', morphs = 3, drop = 'none' }",
                                         "well.width = 6\ndealer.previews = 0"),
                         [](const auto& test) { return std::to_string(test.index); });

TEST(Levels, EachPlaysAnyRules) {
  for (const std::string changes :
       {"extends = 'league'",
        "extends = 'league'\nkicks.common.0-1 = [[0, -1], [2, 1]]\nattack.rows = [3, 0]",
        "extends = 'modern'\nwell.width = 4", "extends = 'modern'\npieces.O.shape = '###/##.'",
        "extends = 'modern'\nmoves.pace = 'frames'", "extends = 'master'"}) {
    const RuleSet set = read_rule_set(rule_file(changes));
    for (int level = 1; level <= bot::highest_level; ++level) {
      const Recorder game =
          played_by(bot::bot_of_level(*set.rules, level, 1, Millis{7}, 7), new_game(set), 8);
      EXPECT_EQ(game.match().pieces(), 8) << changes << " at level " << level;
      EXPECT_GT(game.match().game().presses(), 8) << changes << " at level " << level;
    }
  }
}

TEST(Levels, BotsThatShareAThreadReactNoSooner) {
  const Rules& rules = *bot::modern_rules()->rules;
  EXPECT_EQ(bot::bot_of_level(rules, bot::highest_level, 1, Millis{70}, 7).reaction,
            bot::bot_of_level(rules, bot::highest_level, 1, Millis{70}).reaction);
}

TEST(TheBot, ClearsQuadsAt20GWithInitialRotation) {
  const auto master = std::make_shared<const RuleSet>(rule_set("master"));
  const minowell::GameConfig config{.rules = master->rules, .level = 500, .seed = 1};
  const Recorder game = played_by(bot::bot_to_watch(*master->rules), Recorder({master, {{config}}}), 100);
  EXPECT_EQ(game.match().pieces(), 100);
  EXPECT_GE(game.match().at(Seat::first).totals().lines, 30);
  EXPECT_GE(game.match().at(Seat::first).totals().stats.clears.back(), 3);

  int rotated_at_spawn = 0;
  Game again(config);
  for (const LogEntry& timed : game.replay().at(Seat::first).log) {
    again.advance_to(timed.at);
    rotated_at_spawn += timed.input.is_press() && !again.field().piece() ? 1 : 0;
    again.apply(timed.input);
  }
  EXPECT_GT(rotated_at_spawn, 0);
  again.advance_to(game.match().now());
  EXPECT_EQ(again.field().board().picture(), game.match().game().field().board().picture());
}

TEST(TheBot, SeesOnlyTheNextPieceDuringTheEntryDelay) {
  Game game({.rules = rule_set("master").rules, .level = 500});
  const PieceKind next = game.field().previews().front().kind;
  while (game.field().piece()) game.advance_to(game.deadline());
  const bot::Observation observation(game.field());
  EXPECT_EQ(observation.falling.kind, next);
  EXPECT_THAT(observation.previews, testing::IsEmpty());
}

TEST(TheBot, WinsDos) {
  const RuleSet dos = rule_set("dos");
  EXPECT_EQ(played_by(bot::bot_to_watch(*dos.rules), new_game(dos), 100).match().ending(),
            Ending::reached_score);
}

TEST(TheBot, SeesTheBagThatAPlayerCouldCountAndNothingOfTheSeed) {
  Script game("rules modern; seed 4");
  for (int piece = 0; piece < 9;
       ++piece, game(piece % 2 == 0 ? "left left left drop" : "hold right right right drop")) {
    const bot::Observation observation(game.field());
    EXPECT_EQ(observation.previews.size(), 5);
    EXPECT_EQ(observation.bag.count(), 7 - (game.field().stats().dealt + 5) % 7);
    EXPECT_TRUE(observation.bag[ordinal(Script(game)("drop").field().previews().back().kind)]);
  }
}

TEST(TheBot, NumbersPiecesAndStatesAsTheRuleFileDoes) {
  const Rules& rules = *bot::modern_rules()->rules;
  for (std::uint8_t index = 0; index < 28; ++index) {
    const movegen::Placement placement{static_cast<movegen::Tetromino>(index / 4),
                                       static_cast<std::uint8_t>(index % 4), 4, 5};
    const Piece piece = bot::landing_of(rules, placement).piece;
    EXPECT_EQ(rules.piece(piece.kind).letter, letter_of(placement.piece));
    EXPECT_THAT(rules.cells(piece), testing::UnorderedElementsAreArray(placement.cells()));
  }
}

TEST(TheBot, PlaysTheSameWhateverTheOrderOfThePieces) {
  const auto first_choice = [](const std::string& order) {
    Script game("rules mine; queue LTSZOIJ; board XX........ X...XXXXXX XX.XXXXXXX", [&](const std::string&) {
      return read_rule_set(rule_file("extends = 'modern'\ndealer.pieces = '" + order + "'"));
    });
    EXPECT_TRUE(planner::Model::can_describe(game.field().rules()));
    const Piece piece = bot::hint_for(bot::Observation(game.field())).run().value();
    return std::pair(game.field().rules().letter(piece.kind), game.field().rules().cells(piece));
  };
  EXPECT_EQ(first_choice("IJLOSTZ"), first_choice("IOTSZJL"));
}

TEST(BotPlayers, NeverHoldUpTheGameAndStillPlayALateAnswer) {
  Worker bot_worker;
  std::promise<void> free_again;
  bot_worker.post([busy = free_again.get_future().share()] { busy.wait(); });
  Recorder game = new_game(rule_set("morph"), {}, 3);
  const bot::Bot bot{std::make_shared<bot::GreedyBrain>(), Millis{20}, Millis{20}};
  const Recorder punctual = played_by(bot, game, 1);
  bot::BotPlayers bots(bot_worker);
  bots.add(Seat::first, bot);
  bots.advance(game, Millis{1200});
  EXPECT_EQ(game.match().now(), Millis{1200});
  EXPECT_EQ(game.match().game().presses(), 0);
  free_again.set_value();
  while (game.match().pieces() == 0) bots.step(game);
  EXPECT_EQ(game.match().game().field().board().picture(), punctual.match().game().field().board().picture());
}

TEST(Levels, AStrongerOneWinsAMatchThatReplaysAndSeeksExactly) {
  const minowell::GameConfig config{.rules = bot::modern_rules()->rules,
                                    .mode = {Mode::Kind::versus, 2},
                                    .seed = 1,
                                    .handling = bot::handling};
  Recorder live({bot::modern_rules(), {{config}, {config}}});
  Worker bot_worker;
  bot::BotPlayers bots(bot_worker);
  bots.add(Seat::first, bot::bot_of_level(*config.rules, 1, 1));
  bots.add(Seat::second, bot::bot_of_level(*config.rules, 3, 1));
  std::optional<Match> in_second_round;
  while (!live.match().over()) {
    if (!in_second_round && live.match().round() == 1 && live.match().game().now() > Millis{5000}) {
      bots.advance(live, {});
      in_second_round = live.match();
    }
    bots.step(live);
  }
  live.stamp({});
  EXPECT_EQ(std::pair(live.match().at(Seat::first).wins(), live.match().at(Seat::second).wins()),
            std::pair(0, 2));
  EXPECT_GT(live.match().at(Seat::second).totals().stats.sent, 10);
  Playback playback(std::make_shared<const Replay>(decode_replay(encode_replay(live.replay()))));
  playback.seek(live.replay().length);
  EXPECT_TRUE(playback.playhead().match() == live.match());
  playback.seek(whole_millis(in_second_round->now()));
  EXPECT_TRUE(playback.playhead().match() == *in_second_round);
}

TEST(WinRates, HaveWilsonsInterval) {
  const bot::WinRate most(8, 10);
  EXPECT_NEAR(most.low, 0.4902, 1e-4);
  EXPECT_NEAR(most.high, 0.9433, 1e-4);
  EXPECT_NEAR(bot::WinRate(0, 20).high, 0.1611, 1e-4);
}

}  // namespace
}  // namespace minowell::test
