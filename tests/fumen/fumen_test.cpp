#include "fumen/fumen.hpp"

#include <gmock/gmock.h>

#include "scenario/setup.hpp"
#include "store/player_files.hpp"
#include "support/fumen_pages.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

TEST(Fumen, WhatIsWrittenIsReadBack) {
  Random random(1, Random::Stream::pieces);
  for (int round = 0; round < 60; ++round) {
    const std::vector<fumen::Page> pages = random_pages(random);
    ASSERT_TRUE(fumen::read(fumen::write(pages)) == pages) << round;
  }
}

TEST(Fumen, IsFoundInWhatPeoplePaste) {
  for (const char* text :
       {" v115@bhD8BeC8\r\nKeAgH\n", "https://harddrop.com/fumen/?m115@bhD8?BeC8KeAgH#english.js",
        "me@mail: <https://fumen.zui.jp/?d115%40bhD8%3FBeC8KeAgH>",
        "https://a.b/#?x=1&d=v115@bhD8BeC8KeAgH&lang=en", "`v115@bhD8BeC8KeAgH`", "{v115@bhD8BeC8KeAgH}",
        "看【v115@bhD8BeC8KeAgH】。", "v115@bhD8BeC8KeAgH。", "**v115@bhD8BeC8KeAgH**"}) {
    EXPECT_THAT(fumen::read(text).at(0).stack, testing::ElementsAre("XXXX..XXX.")) << text;
  }
}

TEST(Fumen, AWrongCodeIsRefusedWithItsCause) {
  for (const auto& [text, cause] :
       {std::pair{"v115@bhD8BeC8KeAgHvhAAA", "page 2 of the fumen code is cut off"},
        {"v115@", "cut off"},
        {"v105@7eAA4G", "older version 105"},
        {"v120@AA", "newer version"},
        {"tinyurl.com/abc", "short link"},
        {"v115@bh!8", "a character that no code has"},
        {"v115@AA", "no colour"},
        {"v115@vhABAA", "outside the board"}}) {
    const std::string code = text;
    EXPECT_THAT(error_of([&] { fumen::read(code); }), testing::HasSubstr(cause));
  }
}

TEST(Setups, SurviveARoundTripThroughAFumenQuiz) {
  const minowell::Setup setup{{"XXXX..XXX."}, "TOI", 'L'};
  const std::vector<fumen::Page> pages = fumen::read(setup.as_fumen(*rule_set("modern").rules));
  EXPECT_EQ(pages.at(0).comment, "#Q=[L](T)OI");
  EXPECT_TRUE(Setup::of_page(pages, 0) == setup);
}

TEST(Setups, FollowAQuizThroughItsPages) {
  const auto pages = fumen::read("See v115@vhCTJYYAFLDmClcJSAVjiSAVG88AYe88A5sbMCVwBAAA.");
  EXPECT_EQ(Setup::of_page(pages, 1).queue, "SZI");
  EXPECT_EQ(Setup::of_page(pages, 1).hold, 'T');
}

TEST(Setups, APieceThatDoesNotLockUsesUpNothing) {
  EXPECT_EQ(Setup::of_page(fumen::read("v115@IhD8IeI8AeF8JeAgHvhDOkf2pfGqBAAA"), 0).queue, "J");
}

/// Returns the page that follows an O. No comment is written on that page.
fumen::Page page_after_an_o(const std::string& quiz, bool locks = true) {
  const fumen::Page first{{}, movegen::Placement{movegen::Tetromino::o, 0, 0, 0}, quiz, locks};
  return fumen::read(fumen::write({&first, 1}) + "vhAAAA").at(1);
}

TEST(Setups, AQuizGoesOnIntoTheNextQuizItsWordsOrItsHeldPiece) {
  const auto setup = [](const fumen::Page& page) { return Setup::of_page({&page, 1}, 0); };
  EXPECT_EQ(setup(page_after_an_o("#Q=[](O);#Q=[](S)ZT")).queue, "SZT");
  EXPECT_EQ(setup(page_after_an_o("#Q=[](O)I;some words")).queue, "I");
  EXPECT_EQ(fumen::words_in(page_after_an_o("#Q=[](O)I;some words").comment), "some words");
  EXPECT_EQ(page_after_an_o("#Q=[](O);some words").comment, "some words");
  EXPECT_EQ(page_after_an_o("#Q=[T](O)").comment, "#Q=[](T)");
  EXPECT_EQ(page_after_an_o("#Q=[](O)I", false).comment, "#Q=[](O)I");
}

TEST(Setups, AStackMayBeDrawnWithHashes) {
  EXPECT_THAT(read_setup("a", "stack = ['##..t#']").setup.stack, testing::ElementsAre("XX..TX"));
}

TEST(Setups, MirrorTheirPiecesToo) {
  const minowell::Setup setup{{"SS.......X"}, "TSJI", 'L'};
  EXPECT_TRUE(setup.mirrored(*rule_set("modern").rules) == (minowell::Setup{{"X.......ZZ"}, "TZLI", 'J'}));
}

TEST(Setups, TheFirstFormatStillOpensAndANewerIsRefused) {
  const std::string text = read_text_file(source_path("tests/data/formats/setup-1.toml"));
  const SavedSetup saved = read_setup("a", text);
  EXPECT_TRUE(
      saved ==
      (SavedSetup{"T 旋 \"double\"", "modern", {{"SS........", "X...XXXXXX", "XX.XXXXXXX"}, "TO", 'L'}}));
  EXPECT_TRUE(read_setup("a", setup_text(saved)) == saved);
  EXPECT_THROW(read_setup("a", "format = 2"), NewerVersionError);
  EXPECT_THAT(error_of([] { read_setup("a", "\nqeue = 'T'"); }), testing::HasSubstr("a:2: unknown key"));
}

}  // namespace
}  // namespace minowell::test
