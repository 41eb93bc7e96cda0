#include <gmock/gmock.h>

#include <set>

#include "analysis/clear_hint.hpp"
#include "bot/bot.hpp"
#include "bot/route.hpp"
#include "fumen/fumen.hpp"
#include "movegen/conversion.hpp"
#include "store/player_files.hpp"
#include "store/training_folder.hpp"
#include "support/rule_sets.hpp"
#include "training/clear_drill.hpp"
#include "training/opener_attempt.hpp"

namespace minowell::test {
namespace {

using Ruled = OpenerAttempt::Verdict;

/// Places a piece by real keys, and returns its lock.
event::Locked lock_at(Game& game, movegen::Placement placement) {
  const Landing landing{movegen::piece_of(game.rules(), placement).value(), placement.spin};
  std::vector<Event> events;
  for (const bot::Keystroke& key :
       bot::find_route(game, {&landing, 1}, std::chrono::ceil<Millis>(game.now()), Millis{5})) {
    game.advance_to(key.at, EventSink(events));
    game.apply(key.input, EventSink(events));
  }
  std::erase_if(events, [](const Event& event) { return !std::holds_alternative<event::Locked>(event); });
  return std::get<event::Locked>(events.at(0));
}

/// Follows the trainer's own advice to the end, and returns the game.
Game built(const OpenerQueue& dealt, const RuleSet& set) {
  OpenerAttempt attempt(dealt, set.rules);
  Game game = attempt.setup().game({.rules = set.rules, .handling = bot::handling});
  Ruled outcome = Ruled::going_on;
  while (outcome == Ruled::going_on) {
    const event::Locked lock = lock_at(game, attempt.target(game.field()).next.value());
    outcome = attempt.judge(game.field(), lock);
  }
  EXPECT_EQ(outcome, Ruled::built) << letters_of(dealt.queue);
  return game;
}

TEST(Openers, EachBuiltInOneIsBuiltFromFreshBagsAndSendsWhatItShould) {
  const std::map<std::string, int> attack{{"TKI", 4},       {"DT cannon", 11}, {"MKO", 9},
                                          {"Albatross", 4}, {"Hachispin", 2},  {"Pelican", 4}};
  const RuleSet modern = rule_set("modern");
  for (const auto& entry : TrainingFolder::built_in_openers()) {
    SCOPED_TRACE(entry.name);
    OpenerRandomizer randomizer(*entry.opener, Reach(modern.rules, Descent::to_floor));
    Random random(1, Random::Stream::pieces);
    std::set<Queue> queues;
    for (const bool mirrored : {false, true, false}) {
      const OpenerQueue dealt = randomizer.deal(random, mirrored).value();
      queues.insert(dealt.queue);
      for (std::size_t at = 0; at < dealt.queue.size(); at += 7)
        EXPECT_TRUE(std::ranges::is_permutation(std::span(dealt.queue).subspan(at, 7), pieces_in(whole_bag)));
      const Stats stats = built(dealt, modern).field().stats();
      EXPECT_EQ(entry.opener->perfect_clear ? stats.all_clears : stats.attack,
                entry.opener->perfect_clear ? 1 : attack.at(entry.name));
    }
    EXPECT_EQ(queues.size(), 3);
    const RuleSet league = rule_set("league");
    built(OpenerRandomizer(*entry.opener, Reach(league.rules, Descent::to_floor)).deal(random, false).value(),
          league);
  }
}

TEST(Openers, AreMirroredOnlyWhenOnlyTheMirrorCanBeBuilt) {
  Opener tki = TrainingFolder::built_in_openers().front().opener.value();
  OpenerRandomizer randomizer(tki, {});
  Random random(2, Random::Stream::pieces);
  int mirrored = 0;
  for (int round = 0; round < 60; ++round) {
    const OpenerQueue dealt = randomizer.deal(random, false).value();
    EXPECT_EQ(dealt.mirrored, !tki.blueprint.can_finish(0, dealt.queue));
    EXPECT_NE(randomizer.flipped(dealt, random).value().mirrored, dealt.mirrored);
    mirrored += dealt.mirrored ? 1 : 0;
  }
  EXPECT_GT(mirrored, 0);
}

TEST(Openers, ATryEndsAtAWrongPlaceAWrongOrderOrATWithNoSpin) {
  using movegen::Tetromino;
  const auto outcome = [](const char* queue, const std::vector<movegen::Placement>& line) {
    OpenerAttempt attempt(
        {TrainingFolder::built_in_openers().front().opener->blueprint, false, Pattern(queue).at(0)},
        rule_set("modern").rules);
    Game game = attempt.setup().game({.rules = rule_set("modern").rules, .handling = bot::handling});
    Ruled last = Ruled::going_on;
    for (const movegen::Placement placement : line) {
      const event::Locked lock = lock_at(game, placement);
      last = attempt.judge(game.field(), lock);
    }
    return last;
  };
  const movegen::Placement flat_i{Tetromino::i, 0, 4, 0};
  EXPECT_EQ(outcome("ILOSZJTI", {flat_i}), Ruled::going_on);
  EXPECT_EQ(outcome("ILOSZJTI", {{Tetromino::i, 0, 5, 0}}), Ruled::misplaced);
  EXPECT_EQ(outcome("ITLOSZJI", {flat_i, {Tetromino::t, 2, 2, 1}}), Ruled::no_spin);
  EXPECT_EQ(outcome("OTZILSJI", {{Tetromino::o, 0, 8, 0}}), Ruled::wrong_order);
}

Blueprint from_pages(const std::vector<fumen::Page>& pages) {
  return blueprint_of_fumen("https://fumen.zui.jp/?" + fumen::write(pages));
}

TEST(Openers, InTheMiddleOfAGameTheColoursThatAreLeftOfEarlierPiecesAreGiven) {
  const Blueprint blueprint =
      from_pages({{{"JJ.......L"}, movegen::Placement{movegen::Tetromino::i, 0, 4, 0}}});
  EXPECT_THAT(blueprint.picture(), testing::ElementsAre("XX.IIII..X"));
}

TEST(Openers, AFumensColoursAreTheTargetAndItsGreyTheStack) {
  const std::vector<std::string> picture{"OOOO......", "OOOOIIII..", "XXXXXXXX.X"};
  const Blueprint blueprint = from_pages({{picture}});
  EXPECT_EQ(blueprint.picture(), picture);
  EXPECT_EQ(blueprint.parts().size(), 3);
  EXPECT_EQ(blueprint.stack_after(0), movegen::stack_from({"XXXXXXXX.X"}));
  Random random(1, Random::Stream::pieces);
  built(OpenerRandomizer({"", "", blueprint}, {}).deal(random, false).value(), rule_set("modern"));
}

TEST(Openers, AFumenMayHaveSplitPiecesWrongColoursNotesAndOtherWays) {
  const std::vector<std::string> split{"XXXXXXXXOO", "XXXXXXIIII", "XXXXXXXXOO"};
  EXPECT_EQ(from_pages({{split}}).picture(), split);
  EXPECT_EQ(from_pages({{{"L.........", "LLL......."}}}).picture().front(), "J.........");
  EXPECT_EQ(from_pages({{{"SS........", "..........", "IIII......"}}}).parts().size(), 1);
  EXPECT_EQ(from_pages({{{"IIII......"}}, {{"......IIII"}}}).parts().size(), 1);
  EXPECT_EQ(from_pages({{{"IIII......"}}, {{"XXXX..IIII"}}}).parts().back().step, 1);
}

TEST(Openers, AFumenWithAPieceOnEachPageShowsWhereEachGoes) {
  using movegen::Tetromino;
  const Blueprint blueprint = from_pages({{{"XXXXXX...."}, movegen::Placement{Tetromino::i, 0, 7, 0}},
                                          {{}, movegen::Placement{Tetromino::o, 0, 0, 0}}});
  EXPECT_THAT(blueprint.picture(), testing::ElementsAre("OO........", "OO........", "XXXXXXIIII"));
}

TEST(Openers, AFileWithAMistakeIsRefusedWithItsLine) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"steps = [['####......']]", "mine:1: steps: it shows no pieces"},
      {"steps = [\n['TTT.......']]", "mine:2: steps: the T cells at row 1, column 1"},
      {"steps = [['IIII']]", "10 letters"},
      {"steps = [['....IIII..', '#.........']]", "no order"},
      {"steps = [['IIII......'],\n['#...IIII..']]", "mine:2: steps: the # cells"},
      {"fumen = 'v115@b'", "mine:1: fumen:"},
      {"step = 1", "did you mean \"steps\""},
      {"name = 'x'", "neither"},
      {"format = 2", "newer"}};
  for (const auto& fault : faults)
    EXPECT_THAT([&] { read_opener("mine", fault.first); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(fault.second)));
}

TEST(ThePerfectClearDrill, DealsOnlyWhatCanBeClearedWithThePiecesInSight) {
  const RuleSet modern = rule_set("modern");
  Random random(1, Random::Stream::pieces);
  ClearFinder finder(modern.rules);
  for (int drill = 0; drill < 10; ++drill) {
    const int pieces = fewest_drill_pieces + drill % 5;
    Game game = deal_perfect_clear(pieces, Reach(modern.rules, Descent::to_floor), random)
                    .game({.rules = modern.rules, .handling = bot::handling});
    for (const auto placement : finder.with(PiecesToPlay::seen_in(game.field()), game.field()).line)
      lock_at(game, placement);
    EXPECT_EQ(game.field().stats().all_clears, 1);
    EXPECT_EQ(game.field().stats().pieces, pieces);
  }
}

TEST(TrainingFiles, TheSamplesOfFormatOneOpenAndAreWrittenTheSame) {
  const auto sample = [](const std::string& name) {
    return read_text_file(source_path("tests/data/formats/" + name + "-1.toml"));
  };
  EXPECT_THAT(read_opener("", sample("opener")).blueprint.picture(),
              testing::ElementsAre("OOOO......", "OOOO....XX"));
  EXPECT_EQ(puzzle_text(read_puzzle("", sample("puzzle"))), sample("puzzle"));
  TrainingLog log = read_training_log("", sample("training"));
  EXPECT_EQ(training_log_text(log), sample("training"));
  log["opener-tki"].count(Millis{3000});
  EXPECT_EQ(log["opener-tki"], (ExerciseStats{5, 4, 3, 3, 3300, "+-+++"}));
}

}  // namespace
}  // namespace minowell::test
