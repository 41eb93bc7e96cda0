#include <fmt/format.h>
#include <gmock/gmock.h>

#include "present/style.hpp"
#include "rules/ineffective_keys.hpp"
#include "store/player_files.hpp"
#include "support/script.hpp"
#include "view/skin.hpp"

namespace minowell::test {
namespace {

RuleSet set_from(const std::string& text) {
  return read_rule_set(rule_file(text));
}

void expect_same(const RuleSet& a, const RuleSet& b) {
  EXPECT_TRUE(*a.rules == *b.rules);
  EXPECT_TRUE(a.look == b.look);
  EXPECT_TRUE(a.keys == b.keys);
}

TEST(RuleFile, WhatIsPrintedIsCompleteCommentedAndTheSame) {
  for (const std::string& name : all_rule_names()) {
    SCOPED_TRACE(name);
    const std::string printed = RuleLibrary(source_path("rules/examples")).open(name).print();
    EXPECT_THAT(printed, testing::Not(testing::HasSubstr("\nextends")));
    EXPECT_THAT(printed, testing::HasSubstr("# Whether Rotate 180 is allowed.\nflip = "));
    expect_same(set_from(printed), rule_set(name));
    EXPECT_EQ(rule_file(printed).print(), printed);
  }
}

TEST(RuleFile, AFileOfFormatOneStillOpens) {
  const RuleSet kept = set_from(read_text_file(source_path("tests/data/formats/rules-1.toml")));
  EXPECT_TRUE(*kept.rules == *rule_set("pivot").rules);
}

TEST(RuleFile, ExtendingChangesOnlyWhatItNamesAndNotTheTitle) {
  const RuleSet mine = set_from("extends = 'modern'\n[dealer]\npreviews = 2\n[pieces.T]\ncolour = '#FFffFF'");
  Rules wanted = *rule_set("modern").rules;
  wanted.randomizer.previews = 2;
  EXPECT_TRUE(*mine.rules == wanted);
  EXPECT_EQ(mine.look.colours.at('T'), white);
  EXPECT_EQ(mine.title, "mine");
}

TEST(RuleFile, PiecesSpawnAtTheTopOfAnyBoard) {
  const auto loader = [](const std::string& size) {
    return set_from("extends = 'modern'\nwell = {" + size + "}");
  };
  Script small("rules width=4,height=4; queue I I", loader);
  EXPECT_EQ(small("drop").field().score().lines(), 1);
  Script large("rules width=32,height=60; queue I", loader);
  EXPECT_EQ(large.left(), 14);
  EXPECT_EQ(large.bottom(), 59);
  EXPECT_EQ(large(times(20, "right") + "drop").board().back(), std::string(28, '.') + "IIII");
}

TEST(RuleFile, PentominoesClearFiveLines) {
  Script game("rules pentomino; queue I; board X............ " + times(5, "XXXXXX.XXXXXX") + "; cw drop");
  EXPECT_EQ(game.field().score().lines(), 5);
  EXPECT_EQ(game.game().rules().pieces.size(), 18);
}

TEST(RuleFile, OpensAsPeopleReallySaveIt) {
  const RuleSet plain = set_from("extends = 'dos'\n[dealer]\nmethod = 'bag'\npieces = 'IOT'\n");
  const std::string untidy = "Extends = 'DOS'\r\n\r\n[Dealer]\r\nMETHOD = 'Bag' # mine\r\npieces = 'i o t'";
  expect_same(set_from("\xEF\xBB\xBF" + untidy), plain);
  std::string utf16 = "\xFF\xFE";
  for (const char c : untidy) utf16 += std::string{c, '\0'};
  expect_same(set_from(utf16), plain);
}

TEST(RuleFile, KeysThatChangeNothingAreWarnedOf) {
  const auto warnings = [](const std::string& text) {
    const RuleSet set = set_from(text);
    return ineffective_keys(rule_file(text), set, skin_named(set.look.skin).shows_piece_colours());
  };
  for (const auto& [parent, line, cause] : std::vector<std::array<std::string, 3>>{
           {"dos", "kicks.comon.0-1 = []", "no piece has these kicks"},
           {"dos", "pieces.X.shape = '#'", "not in dealer.pieces"},
           {"dos", "frames.fall = [5]", "moves.pace"},
           {"dos", "timers.lock_moves = 3", "timers.lock"},
           {"tower", "pieces.colour = '#ffffff'", "on I, Z, S, T, O, L, J: a piece's own value"},
           {"modern", "pieces.kicks = ''", "on I: a piece's own value"},
           {"paper", "pieces.T.colour = '#ffffff'", "one colour"},
           {"paper", "scoring.spin = [1]", "no piece has spins"},
           {"paper", "pieces.T.spins = true", "scoring.spin is empty"},
           {"paper", "keys.hold = ['H']", "does not allow"},
           {"classic", "scoring.drop_row = 2", "moves.drop"},
           {"dos", "well.fade_ms = 10", "well.stack"},
           {"tower", "look.sky_rows = 2", "hidden_rows"}}) {
    EXPECT_THAT(warnings(fmt::format("extends = '{}'\n{}", parent, line)),
                testing::ElementsAre(testing::ContainsRegex("mine.toml:2: .* has no effect.*" + cause)));
  }
  for (const std::string& name : all_rule_names()) {
    EXPECT_THAT(warnings(RuleLibrary(source_path("rules/examples")).open(name).print()), testing::IsEmpty());
  }
}

TEST(RuleFile, AmericanSpellingBareCarriageReturnsAndLongCommentsAreRead) {
  const RuleSet wanted = set_from("extends = 'modern'\npieces.T.colour = '#010203'");
  expect_same(set_from("extends = 'modern'\r# “mine”\r[pieces.T]\rColor = '#010203'\r"), wanted);
  expect_same(set_from("extends = 'modern'\n[pieces.T] # " + times(99, "a.") + "= 1\ncolour = '#010203'"),
              wanted);
}

TEST(RuleFile, ATitleCannotSendEscapeCodesToATerminal) {
  EXPECT_EQ(set_from("extends = 'dos'\nabout.title = \"\\u001b[31me\\u0302\"").title, "?[31mê");
}

TEST(RuleFile, AnErrorNamesTheFileTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[well]\nwidht = 8", R"(:3: unknown key "well.widht"; did you mean "well.width"?)"},
      {"width = 8", R"(:2: unknown key "width"; did you mean "well.width"?)"},
      {"[pieces.T]\ncoluor = 'red'", R"(:3: unknown key "pieces.t.coluor"; did you mean "pieces.t.colour"?)"},
      {"about.title = “mine”", ":2: this line has curly quotes"},
      {"about.title = \"mine”", ":2: this line has curly quotes"},
      {"well.width ＝ 8", ":2: this line has the full-width ＝; switch off the input method and type ="},
      {"\n# \xBF\xED\xBE\xAE", ":3: this line is not UTF-8"},
      {"[well]\nextends = 'dos'", ":3: extends stands below the heading [well]"},
      {"[well]\nwidth = 3", ":3: well.width: expected a whole number from 4 to 32, not 3"},
      {"[well]\nwidth = '10'", R"(:3: well.width: expected a whole number from 4 to 32, not "10")"},
      {"[well]\nwidth = 10.5", ":3: well.width: expected a whole number"},
      {"[well]\nwidth = 9\nWidth = 8", "given twice"},
      {"[well]\nwidth = ", ":3: not valid TOML"},
      {"×", ":2: not valid TOML"},
      {"about.title = Tháp", ":2: not valid TOML"},
      {"[.well]", ":2: not valid TOML"},
      {"[timers]\nfall_us = [\n500000,\n-1]", ":5: timers.fall_us: expected a whole number from 0"},
      {"timers.fall_us = 99", ":2: timers.fall_us: a row takes at least 100 microseconds"},
      {"timers.lock_delay_ms = [[5, 100], [5, 50]]", ":2: timers.lock_delay_ms: the levels must rise"},
      {"dealer.first = 'IQ'", ":2: dealer.first: every letter must be one of dealer.pieces"},
      {"attack.rows = []", ":2: attack.rows: expected a list of 1 to 256"},
      {"grades.scores = [['A', 5]]", ":2: grades.scores: the scores must begin at 0"},
      {"[timers]\nfall_us = []", ":3: timers.fall_us: expected a list of 1 to 256"},
      {"timers.down_repeat_ms = 0", ":2: timers.down_repeat_ms: expected a whole number from 1"},
      {"frames.length = 0", ":2: frames.length"},
      {"levels.every = 0", ":2: levels.every"},
      {"levels.last = 0", ":2: levels.last: the last level is below the first"},
      {"dealer.method = 'deck'",
       R"(:2: dealer.method: expected one of "random", "bag", "reroll", "history", not "deck")"},
      {"moves.hold = 1", ":2: moves.hold: expected true or false, not 1"},
      {"dealer.pieces = 'TW'", ":2: dealer.pieces: piece W has no shape"},
      {"dealer.pieces = 'T?'", ":2: dealer.pieces: expected up to 64 letters"},
      {"well.hidden_rows = 0", ":2: well.hidden_rows: piece I cannot spawn"},
      {"pieces.O.enter = [4, 0]", ":2: pieces.o.enter: piece O cannot spawn: it would cover columns 9 to 10"},
      {"pieces.O.shape = '../..'", ":2: pieces.o.shape: a shape needs at least one cell"},
      {"pieces.O.shape = '#########'", "at most 8 by 8"},
      {"pieces.O.shape = '11/23'", "cells are numbered"},
      {"kicks.long.0-R = []", "two states from 0 to 3"},
      {"moves.hold = yes", ":2: not valid TOML: expected a number, true, false"},
      {"well.stack = fading  # It fades.",
       ":2: not valid TOML: expected a number, true, false, text in quotes or a closed list; if it is text, "
       "write \"fading\""},
      {"moves.ccw = False",
       ":2: not valid TOML: expected a number, true, false, text in quotes or a closed list; write false in "
       "lower case"},
      {"pieces.O.shape = 'oo'", R"("o" cannot be in a shape; write # for a filled cell)"},
      {"pieces.O.shape = '''##\n##'''", "a new line cannot be in a shape"},
      {"pieces.O.shape = [['##']]", "a shape is text"},
      {"pieces.O.shape = ##/##", "# begins a comment, so this key has no value"},
      {"[piece.V]\nshape = '#'", "a piece has a heading such as [pieces.V]"},
      {"[pieces.Long]\nshape = '#'", "a piece has a heading such as [pieces.V]"},
      {"well.width = 9  // narrow", "a comment begins with #"},
      {"well.width = 9;", "no semicolon"},
      {"pieces.O.shape = ['##', '#']", "the same number of cells"},
      {"pieces.O.spins = true", ":2: pieces.o.spins: piece O has no cell with three neighbours"},
      {"pieces.O.kicks = 'wild'", R"(:2: pieces.o.kicks: there is no kick table named "wild")"},
      {"pieces.O.colour = 'red'", ":2: pieces.o.colour: expected a colour"},
      {"kicks.long.0-1 = [[1]]", ":2: kicks.long.0-1: expected a list of 2"},
      {"keys.cw = ['Hyper']", ":2: keys.cw: \"Hyper\" is not the name of a key"},
      {"keys.cw = ['Q']\nkeys.ccw = ['q']", "Q is in both keys.cw and keys.ccw"},
      {"format = 2\nnew_key = 1", ":2: format: version 2 needs a newer minowell"},
      {times(100'000, "a.") + "b = 1", ":2: a key has too many dotted parts"},
      {"a = " + std::string(100'000, '['), ":2: not valid TOML"},
  };
  for (const auto& entry : cases) {
    EXPECT_THAT(error_of([&] { set_from("extends = 'modern'\n" + entry.first); }),
                testing::AllOf(testing::StartsWith("mine.toml:"), testing::HasSubstr(entry.second)));
  }
  EXPECT_THAT(error_of([] { set_from(""); }), testing::StartsWith("mine.toml:1: no pieces"));
}

}  // namespace
}  // namespace minowell::test
