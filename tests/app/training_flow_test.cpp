// These tests use the exercises and the review as a player would.
#include <gmock/gmock.h>

#include "store/player_files.hpp"
#include "support/player.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

class Training : public testing::Test {
 protected:
  using Role = view::Tile::Role;

  Player& train(const std::string& card) { return player.open().choose("Train", card); }
  view::Remark remark() { return player.study().remark; }
  std::vector<view::Item> list() { return std::get<view::Menu>(player.study().blocks.front()).items; }
  /// Follows the keycaps until the try is over, and waits for the next.
  void follow_to_the_end() {
    while (!remark().keys.empty()) player.follow_keycaps();
    player.wait(1000);
  }

  Player player;
};

TEST_F(Training, AnOpenerIsATargetThatRestartsAtAMistakeAndKeepsItsFigures) {
  const view::Stage start = train("Openers").stage();
  EXPECT_EQ(player.cells(Role::target).size(), 28);
  EXPECT_THAT(player.cells(Role::locked), testing::IsEmpty());
  EXPECT_EQ(player.keys("Z " + times(6, "Left") + "Right Space Space").cells(Role::stuck).size(), 4);
  EXPECT_THAT(remark().text, testing::StartsWith("That piece was not in its place."));
  EXPECT_TRUE(player.wait(500).stage() == start);
  follow_to_the_end();
  EXPECT_FALSE(player.stage() == start) << "a success deals a new bag";
  EXPECT_THAT(player.keys("H").cells(Role::target), testing::IsEmpty());

  EXPECT_EQ(train("Openers").figure("Streak / best"), "1 / 1");
  EXPECT_EQ(list().front().value, "50%");
  EXPECT_NE(player.figure("Average"), "—");
}

TEST_F(Training, AnOpenerGoesOnThroughItsSecondBagAndCanBeUndoneAndMirrored) {
  train("Openers").keys("Tab");
  for (int piece = 0; piece < 7; ++piece) player.follow_keycaps();
  EXPECT_EQ(remark().label, "Step 2 of 3");
  const std::vector<Cell> first_bag = player.cells(Role::locked);
  player.follow_keycaps().keys("U");
  EXPECT_EQ(player.cells(Role::locked), first_bag);
  EXPECT_THAT(player.keys("Space").wait(500).cells(Role::locked), testing::IsEmpty());
  EXPECT_EQ(player.keys("U").cells(Role::locked), first_bag) << "even the piece that ended the try";
  follow_to_the_end();
  EXPECT_EQ(list().at(1).value, "0%");
  EXPECT_EQ(remark().label, "Step 1 of 3");
  const std::string side = remark().badge;
  EXPECT_NE(player.keys("M").study().remark.badge, side);
}

TEST_F(Training, APastedOpenerIsKeptAndAWrongOneIsExplained) {
  train("Openers").send(Text{"v115@bhD8BeC8KeAgH"});
  EXPECT_THAT(player.notice(), testing::HasSubstr("shows no pieces"));
  player.send(Text{fumen::write(std::vector<fumen::Page>{{{"XXIIII...."}}})})
      .send(Text{"../Mine", true})
      .keys("Enter");
  EXPECT_EQ(player.study().subtitle + player.notice() + remark().badge, "../Mine");
  EXPECT_EQ(player.cells(Role::locked).size(), 2);

  player.home.write("openers/wrong.toml", "steps = 3");
  train("Openers").keys("PageUp");
  EXPECT_THAT(remark().text, testing::HasSubstr("wrong.toml:1"));
  player.keys("Esc").choose("Open the list", "../Mine").keys("Delete").choose("Discard");
  EXPECT_EQ(files_in(player.home.path() / "openers", ".toml").size(), 1);
  EXPECT_EQ(player.study().subtitle, "TKI");
}

TEST_F(Training, ALogFromANewerVersionIsLeftAlone) {
  player.home.write("training.toml", "format = 2");
  train("Finesse drill").keys("Space");
  EXPECT_THAT(player.notice(), testing::HasSubstr("training.toml"));
  EXPECT_EQ(player.home.read("training.toml"), "format = 2");
}

TEST_F(Training, ThePerfectClearDrillStopsALostTryAndAHintIsNoSuccess) {
  const std::vector<Cell> stack = train("Perfect clears").cells(Role::locked);
  EXPECT_EQ(stack.size(), 28);
  while (remark().title != "Try again") player.keys("Z Space");
  EXPECT_EQ(player.wait(500).keys("H").cells(Role::locked), stack);
  follow_to_the_end();
  EXPECT_NE(player.cells(Role::locked), stack);
  EXPECT_EQ(list().at(1).value, "0%");
}

TEST_F(Training, TheFinesseDrillShowsKeycapsAfterAFaultAndSumsUpASet) {
  train("Finesse drill");
  for (int solved = 1; solved <= 20; ++solved) {
    const std::vector<Cell> target = player.cells(Role::outline);
    if (solved <= 12) player.keys(times(4, "Left Right") + "Space");
    if (solved == 13) player.keys("H");
    ASSERT_EQ(player.cells(Role::outline), target);
    ASSERT_EQ(player.follow_keycaps().figure("Solved"), fmt::format("{} / 20", solved));
  }
  const view::Table summary = player.wait(500).app().view().dialog.value().table;
  EXPECT_THAT(summary.rows, testing::IsSupersetOf(std::vector<std::vector<std::string>>{
                                {"Right at the first try", "8 / 20"}, {"Failed tries", "12"}}));
  EXPECT_EQ(player.choose("New set").figure("Solved"), "0 / 20");
}

TEST_F(Training, AReviewShowsProgressStepsThroughEveryPieceAndPlaysTheBetterLine) {
  player.play("modern").lose().focus("Review").app().handle(KeyInput{"Enter"});
  EXPECT_TRUE(std::holds_alternative<view::Progress>(player.page().main.front()));
  EXPECT_EQ(player.keys("Esc").page().title, "Game over");
  const view::Study review = player.choose("Review").study();
  EXPECT_THAT(review.remark.text, testing::HasSubstr("The trouble began here."));
  EXPECT_THAT(review.remark.advice, testing::StartsWith("Better: "));
  EXPECT_EQ(player.cells(Role::stuck).size(), 4);
  EXPECT_EQ(player.panels<view::Pieces>().size(), 2);

  const std::vector<Cell> better = player.cells(Role::outline);
  const std::size_t stack = player.cells(Role::locked).size();
  EXPECT_THAT(player.keys("Space").wait(1200).cells(Role::locked), testing::IsSupersetOf(better));
  EXPECT_TRUE(player.wait(8000).keys("Space").study() == review);
  EXPECT_EQ(player.keys("Enter").cells(Role::locked).size(), stack);

  player.keys("Esc").choose("Leave").keys("Home");
  for (int piece = 0; piece < std::ssize(review.strip->bars); ++piece, player.keys("Right"))
    EXPECT_EQ(player.study().strip->chosen, piece);
  EXPECT_EQ(player.send(Click{view::Strip::id, 1}).study().strip->chosen, 1);
}

TEST_F(Training, AReviewNamesItsCostsInTheUnitOfTheMode) {
  const auto text = [&](const std::string& rules, Mode mode) {
    return player.play(rules, mode).wait(2000).lose().choose("Review").study().remark.text;
  };
  EXPECT_THAT(text("modern", {}), testing::EndsWith(" points."));
  EXPECT_THAT(text("modern", {Mode::Kind::dig, 10}), testing::EndsWith(" pieces."));
  EXPECT_THAT(text("modern", {Mode::Kind::sprint, 40}), testing::EndsWith(" s."));
  EXPECT_THAT(text("tower", {}), testing::EndsWith(" holes."));
}

TEST_F(Training, TheBlundersOfAReviewedGameBecomePuzzlesOnce) {
  EXPECT_THAT(std::get<view::Note>(train("Coach").page().main.front()).text,
              testing::HasSubstr("nothing to review"));
  EXPECT_EQ(train("Your mistakes").study().remark.title, "No puzzles are waiting");
  player.play("modern").lose();
  const std::string note = std::get<view::Note>(train("Coach").study().blocks.at(1)).text;
  player.keys("Esc").choose("Your mistakes");
  const std::size_t puzzles = list().size();
  EXPECT_EQ(note, fmt::format("New puzzles under Train: {}", puzzles));
  EXPECT_FALSE(std::holds_alternative<view::Note>(train("Coach").study().blocks.at(1)));
  EXPECT_EQ(files_in(player.home.path() / "puzzles", ".toml").size(), puzzles);
}

TEST_F(Training, APuzzleComesBackUntilItIsSolvedWithoutAHint) {
  player.home.write("puzzles/one.toml", read_text_file(source_path("tests/data/formats/puzzle-1.toml")));
  const std::vector<Cell> stack = train("Your mistakes").cells(Role::locked);
  EXPECT_EQ(player.keys(times(4, "Right") + "Space").wait(600).study().remark.text,
            "Did not cancel 4 waiting lines");
  EXPECT_EQ(player.keys("H").wait(50).follow_keycaps().wait(1000).cells(Role::locked), stack);
  EXPECT_EQ(train("Your mistakes").cells(Role::locked), stack);
  player.keys("Left Left X " + times(22, "Down") + "X Space").wait(1000);
  EXPECT_EQ(remark().title, "No puzzles are waiting");
  EXPECT_EQ(train("Your mistakes").study().remark.title, "No puzzles are waiting");
}

}  // namespace
}  // namespace minowell::test
