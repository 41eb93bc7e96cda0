// These tests play examples/minimal in a pseudo-terminal.
#include <gmock/gmock.h>

#include "harness/terminal_game.hpp"
#include "support/rule_sets.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

TerminalGame minimal(const std::string& rules) {
  return {{rules, "1"}, {}, MINOWELL_MINIMAL, {100, 40}};
}

TEST(MinimalExample, PlaysEveryRuleSet) {
  for (const std::string& name : all_rule_names()) {
    const std::filesystem::path file = source_path("rules/examples/" + name + ".toml");
    TerminalGame game = minimal(std::filesystem::exists(file) ? file.string() : name);
    ASSERT_TRUE(game.shows(rule_set(name).title + ": arrows")) << name;
    // A game without a hard drop that locks would take too long to lose.
    game.send("\x1b[B\x1b[B\x1b[B\x1b[B");
    if (rule_set(name).rules->moves.hard_drop == MoveRules::HardDrop::locks) {
      game.send(std::string(60, ' '));
      EXPECT_TRUE(game.shows("Game over. Score")) << name;
    } else {
      EXPECT_TRUE(game.shows("[]")) << name;
      game.send("q");
      EXPECT_TRUE(game.shows("Score 0, lines 0.")) << name;
    }
  }
}

TEST(MinimalExample, MovesRotatesClearsAndWins) {
  const TemporaryFolder folder;
  folder.write("narrow.toml", "extends = 'modern'\nwell.width = 4\ndealer.pieces = 'I'");
  folder.write("race.toml", "extends = 'narrow.toml'\nend.winning_lines = 5");
  TerminalGame game = minimal(folder.path() / "race.toml");
  ASSERT_TRUE(game.shows("|[][][][]|"));
  game.send(" ");
  EXPECT_TRUE(game.shows("Lines 1"));
  game.send("\x1b[A\x1b[D\x1b[D ");
  EXPECT_TRUE(game.shows("|## . . .|"));
  game.send("\x1b[A\x1b[D \x1b[A \x1b[A\x1b[C ");
  EXPECT_TRUE(game.shows("You won."));
}

TEST(MinimalExample, LetsAPieceFallByItself) {
  const TemporaryFolder folder;
  folder.write("fast.toml", "extends = 'classic'\nframes = { length = 39375, fall = [1], first_fall = 0 }");
  EXPECT_TRUE(minimal(folder.path() / "fast.toml").shows("Game over."));
}

TEST(MinimalExample, SaysWhatIsWrong) {
  const Finished unknown = run({MINOWELL_MINIMAL, "nothing"}, {});
  EXPECT_EQ(unknown.status, 2);
  EXPECT_EQ(unknown.err, "minimal: there is no rule set or file named \"nothing\"\n");
  EXPECT_EQ(run({MINOWELL_MINIMAL}, {}).err, "minimal: this game needs a terminal\n");
  EXPECT_TRUE(TerminalGame({"tower"}, {}, MINOWELL_MINIMAL, {80, 24}).shows("needs 31 lines"));
}

}  // namespace
}  // namespace minowell::test
