#include "terminal/input_parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "support/console_events.hpp"
#include "terminal/encoder.hpp"

namespace minowell::test {
namespace {

using terminal::InputParser;
using terminal::Parsed;

std::string described_parse(const Parsed& parsed) {
  if (const auto* cursor = std::get_if<terminal::CursorAnswer>(&parsed))
    return fmt::format("column({})", cursor->column);
  if (std::holds_alternative<terminal::DeviceAnswer>(parsed)) return "answer";
  const auto* report = std::get_if<terminal::ConsoleEvent>(&parsed);
  return report != nullptr ? described(*report) : "kitty";
}

/// Feeds the bytes to a parser in chunks of that size, and then lets its timeout run out.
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
  EXPECT_TRUE(parser.timeout());
  EXPECT_EQ(parsed("\x1b"), "Esc");
  EXPECT_EQ(parsed("\x1b\x1b[Ay"), "Esc Up Y");
  EXPECT_EQ(parsed("\x1b[1;"), "");
}

TEST(InputParser, ControlKeysAreNeverTheirLetters) {
  EXPECT_EQ(parsed("\x03\x1a\x0c\x15\x01"), "^C ^Z ^L ^U");
  EXPECT_EQ(parsed("\x1b[?0u\x1b[122;5u\x1b[99;69u\x1b[1103::122;5u"), "kitty +^Z +^C +^Z");
  EXPECT_EQ(parsed("\x1b[1;\x03"), "^C");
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
            "click(4,6) scroll(1) click(0,1) unfocused answer column(2)");
}

TEST(InputParser, APasteIsTextAndLettersOfOtherScriptsAreNoKnownKeys) {
  EXPECT_EQ(terminal::to_clipboard("v115@"), "\x1b]52;c;djExNUA=\x1b\\");
  EXPECT_EQ(parsed("\x1b[200~ r\r\x03\x1b[D\x1b\x1b[201~x左é"), "text( r\r\x03\x1b[D\x1b) X Unnamed Unnamed");
}

TEST(InputParser, AltWithACharacterIsIgnored) {
  EXPECT_EQ(parsed("\x1by\x1b\x7f\x1b\xc3\xa9x"), "X");
}

TEST(InputParser, TheKeypadIsItselfWithOrWithoutNumLock) {
  EXPECT_EQ(parsed("\x1b[57403;129u\x1b[57417u\x1b[57427~\x1b[E\x1b[57358u\x1b[60u"),
            "Keypad 4 Keypad 4 Keypad 5 Keypad 5 Caps Lock ISO");
}

TEST(InputParser, AKeyCarriesTheTextThatItTypes) {
  const auto text_of = [](std::string_view bytes) {
    std::string text;
    for (const Parsed& one : InputParser().feed(bytes)) {
      const auto* const report = std::get_if<terminal::ConsoleEvent>(&one);
      if (report == nullptr) continue;
      const auto& input = std::get<Input>(*report);
      text +=
          std::holds_alternative<Text>(input) ? std::get<Text>(input).utf8 : std::get<KeyInput>(input).text;
    }
    return text;
  };
  EXPECT_EQ(text_of("Dt_(é\r\x7f\x1b[D"), "Dt_(é");
  EXPECT_EQ(text_of("\x1b[?0u\x1b[?31u\x1b[45:95;2;95u\x1b[45:95;2:3u\x1b[39u\x1b[101;;233u\x1b[0;;24320:"
                    "23616u\x1b[118;5u"),
            "_é开局");
  EXPECT_EQ(text_of("\x1b[?0u\x1b[?31u\x1b[233::50;u\x1b[1092:1060:97;2u"), "éФ")
      << "as kitty 0.26 sends them";
  EXPECT_EQ(text_of("\x1b[?0u\x1b[?15u\x1b[45:95;2u\x1b[57441;2u\x1b[233u"), "_é")
      << "from a terminal that reports no text";
}

TEST(InputParser, APasteThatStallsStaysAPasteUnlessCtrlCBreaksItOff) {
  for (const auto& [rest, wanted] :
       {std::pair{"r \x1b[201~", "text(vr )"}, {"r\x03", "^C"}, {"\x1b[99;5u", "^C"}}) {
    InputParser parser;
    parser.feed("\x1b[200~v");
    EXPECT_TRUE(parser.give_up().empty());
    EXPECT_FALSE(parser.timeout());
    const std::vector<Parsed> events = parser.feed(rest);
    ASSERT_EQ(events.size(), 1);
    EXPECT_EQ(described_parse(events[0]), wanted);
  }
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
