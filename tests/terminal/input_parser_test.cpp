#include "terminal/input_parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "support/reports.hpp"
#include "terminal/encoder.hpp"

namespace minowell::test {
namespace {

using terminal::InputParser;
using terminal::Parsed;

std::string described_parse(const Parsed& parsed) {
  if (const auto* cursor = std::get_if<terminal::CursorAnswer>(&parsed))
    return fmt::format("column({})", cursor->column);
  const auto* report = std::get_if<terminal::Report>(&parsed);
  return report != nullptr ? described(*report) : "kitty";
}

/// Feeds it in pieces of that size, and then lets the time run out.
std::string parsed(std::string_view bytes, std::size_t piece = 1) {
  InputParser parser;
  std::vector<std::string> words;
  const auto note = [&](const std::vector<Parsed>& all) {
    for (const Parsed& one : all) words.push_back(described_parse(one));
  };
  for (std::size_t i = 0; i < bytes.size(); i += piece) note(parser.feed(bytes.substr(i, piece)));
  note(parser.give_up());
  return fmt::format("{}", fmt::join(words, " "));
}

TEST(InputParser, PlainKeysAreTapsInEitherCaseAndBothArrowEncodings) {
  EXPECT_EQ(parsed("zZ \r\x1b[D\x1bOD\x1b[1;2C\x1b[3~\x1b[[B\x7f"),
            "Z Z Space Enter Left Left Right Delete F2 Backspace");
}

TEST(InputParser, ALoneEscWaitsForWhatMayFollow) {
  InputParser parser;
  EXPECT_TRUE(parser.feed("\x1b").empty());
  EXPECT_TRUE(parser.patience());
  EXPECT_EQ(parsed("\x1b"), "Esc");
  EXPECT_EQ(parsed("\x1b\x1b[Ay\x1by"), "Esc Up Y Esc Y");
  EXPECT_EQ(parsed("\x1b[1;"), "");
}

TEST(InputParser, ControlKeysAreNeverTheirLetters) {
  EXPECT_EQ(parsed("\x03\x1a\x0c\x01"), "interrupt suspend redraw");
  EXPECT_EQ(parsed("\x1b[?0u\x1b[122;5u\x1b[99;69u\x1b[1103::122;5u"), "kitty suspend interrupt suspend");
  EXPECT_EQ(parsed("\x1b[1;\x03"), "interrupt");
}

TEST(InputParser, TheKittyProtocolGivesPressesRepeatsAndReleases) {
  EXPECT_EQ(
      parsed(
          "\x1b[?0u\x1b[?15u\x1b[D\x1b[1;1:2D\x1b[120:88;65u\x1b[120;1:3u\x1b[1;1:3D\x1b[57441;2u\x1b[27u"),
      "kitty kitty +Left *Left +X -X -Left +Shift +Esc");
}

TEST(InputParser, ALatinLetterIsItselfAndAnotherScriptsGoesByPosition) {
  EXPECT_EQ(parsed("\x1b[122::121u\x1b[1103::122u"), "Z Z");
}

TEST(InputParser, NoKeyStaysDownIfReleasesTurnOutNotToBeOffered) {
  EXPECT_EQ(parsed("\x1b[?0u\x1b[D\x1b[?1u\x1b[D"), "kitty +Left -Left kitty Left");
}

TEST(InputParser, ReadsTheMouseFocusAndAnswers) {
  EXPECT_EQ(parsed("\x1b[<0;5;7M\x1b[<0;5;7m\x1b[<65;1;1M\x1b[M !\"\x1b[I\x1b[O\x1b[?62;4c\x1b[2;3R"),
            "click(4,6) scroll(1) click(0,1) unfocused column(2)");
}

TEST(InputParser, APasteAndTextOfOtherScriptsAreTextAndNoKeys) {
  EXPECT_EQ(terminal::to_clipboard("v115@"), "\x1b]52;c;djExNUA=\x1b\\");
  EXPECT_EQ(parsed("\x1b[200~ r\r\x03\x1b[D\x1b\x1b[201~x左é"),
            "text( r\r\x03\x1b[D\x1b) X text(左) text(é)");
}

TEST(InputParser, HowReadsAreSplitChangesNothing) {
  const std::vector<std::string> parts{"\x1b", "\x1b[", "O", "1", ";",    ":3",   "u",
                                       "D",    "M",     "<", "?", "200~", "201~", "z"};
  EXPECT_TRUE(rc::check([&] {
    std::string bytes;
    for (const std::string& part : *rc::gen::container<std::vector<std::string>>(rc::gen::oneOf(
             rc::gen::elementOf(parts), rc::gen::resize(2, rc::gen::arbitrary<std::string>())))) {
      bytes += part;
    }
    RC_ASSERT(parsed(bytes, *rc::gen::inRange(1, 5)) == parsed(bytes, 100'000));
  }));
}

}  // namespace
}  // namespace minowell::test
