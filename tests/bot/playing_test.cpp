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
    EXPECT_TRUE(bot::moves_like_modern(game.field().rules()));
    const Piece piece =
        bot::brain_for_hints(game.field().rules())->choose(bot::Observation(game.field()), {}).at(0).piece;
    return std::pair(game.field().rules().letter(piece.kind), game.field().rules().cells(piece));
  };
  EXPECT_EQ(first_choice("IJLOSTZ"), first_choice("IOTSZJL"));
}

TEST(Routes, ReachEveryPlacementWithItsSpin) {
  Script start(
      "rules modern; handling sdf=max; queue T; board XX........ X......... X.XXX..XXX X..X...XXX "
      "X.XXXX.XXX");
  const Rules& rules = start.game().rules();
  int spins = 0;
  for (const Landing& landing :
       find_landings(rules, start.field().board(), *start.field().piece(), {.spins = true})) {
    Game game = start.game();
    std::vector<Event> events;
    for (const bot::Keystroke& key : bot::find_route(game, {&landing, 1}, Millis{50}, Millis{20})) {
      game.advance_to(key.at);
      game.apply(key.input, EventSink(events));
    }
    const auto& locked = std::get<event::Locked>(events.back());
    EXPECT_TRUE(same_cells(rules, locked.piece, landing.piece));
    EXPECT_GE(locked.clear.spin, landing.spin);
    spins += landing.spin == Spin::full ? 1 : 0;
  }
  EXPECT_GT(spins, 0);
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
  bots.add(Seat::first, bot::bot_of_level(1, 1));
  bots.add(Seat::second, bot::bot_of_level(3, 1));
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
