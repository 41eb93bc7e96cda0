#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "harness/emulator.hpp"
#include "platform/system.hpp"
#include "store/replay_file.hpp"
#include "support/tour.hpp"
#include "terminal/draw.hpp"
#include "terminal/encoder.hpp"

namespace minowell::test {
namespace {

using terminal::Capabilities;
using terminal::Colours;
using terminal::Grid;
using testing::HasSubstr;

/// Draws views and sends them to an emulated terminal.
struct Monitor {
  Capabilities capabilities{};
  Cell size{80, 24};
  Emulator screen{size};
  terminal::Encoder encoder{};
  std::string sent{};
  int texts_cut = 0;
  terminal::Hotspots hotspots{};

  std::string show(Player& player) {
    Grid grid(size.x, size.y, capabilities);
    hotspots = terminal::draw(grid, player.app().view());
    texts_cut = grid.texts_cut();
    sent = encoder.update(grid);
    screen.feed(sent);
    return screen.text();
  }

  /// Clicks where that text stands, and returns whether there was anything to click.
  bool click(Player& player, const std::string& text) {
    show(player);
    const Cell at = screen.find(text).value();
    const auto hit = std::ranges::find_if(hotspots, [&](const auto& spot) { return spot.rect.contains(at); });
    if (hit != hotspots.end()) player.app().handle(hit->click);
    return hit != hotspots.end();
  }
};

int count_of(const std::string& text, const std::string& part) {
  int count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + part.size()))
    ++count;
  return count;
}

TEST(TerminalPicture, AFreeForAllUnderLeagueShowsItsFloorAndEveryRivalAtEightyByTwentyFour) {
  Player player;
  Monitor monitor;
  player.open()
      .choose("Versus")
      .focus("Free-for-all")
      .set("Rules", "League")
      .set("Bots", "7")
      .choose("Start")
      .wait(1800);
  EXPECT_THAT(monitor.show(player), testing::AllOf(HasSubstr("Bot A"), HasSubstr("Bot G!"),
                                                   HasSubstr("Next target"), testing::Not(HasSubstr("vv"))));
}

TEST(TerminalPicture, EveryGameFitsEightyByTwentyFourWithItsGuide) {
  Monitor monitor;
  Player player;
  player.open().app().attach(FrontEnd::keyboard_only(FrontEnd::KeyReleases::missing));
  for (const char* game : game_cards) {
    player.focus(game);
    for (const char* keys : {"", "Enter Space", "P", "R", "Esc Esc"}) {
      const std::string text = monitor.show(player.keys(keys));
      EXPECT_EQ(monitor.texts_cut, 0) << text;
    }
    EXPECT_THAT(monitor.show(player),
                testing::AllOf(HasSubstr("LEVEL"), HasSubstr("Leave"), testing::Not(HasSubstr("~~"))));
    EXPECT_THAT(monitor.show(player.lose()), HasSubstr("Quit"));
    player.choose("Menu");
  }
}

TEST(TerminalPicture, PracticeShowsItsGravityAndInsideAllItsCardsUnderEveryRuleSet) {
  for (const std::string& name : all_rule_names()) {
    Player player;
    player.open(PracticeRequest{std::make_shared<const RuleSet>(rule_set(name))});
    EXPECT_THAT(Monitor().show(player), testing::AllOf(HasSubstr("Off"), HasSubstr("Inside"))) << name;
    for (const Cell size : {Cell{80, 24}, terminal::smallest_terminal}) {
      player.open(PracticeRequest{.set = std::make_shared<const RuleSet>(rule_set(name)), .inside = true})
          .keys("Up");
      EXPECT_THAT((Monitor{.size = size}.show(player)),
                  testing::AllOf(HasSubstr("THE PIECE"), HasSubstr("THE ROWS"), HasSubstr("Fall"),
                                 HasSubstr("One step")))
          << name;
    }
  }
}

class TerminalLanguage : public testing::TestWithParam<Language> {};

TEST_P(TerminalLanguage, NoScreenCutsATextShort) {
  const Language language = GetParam();
  tour(language, FrontEnd::keyboard_only(FrontEnd::KeyReleases::missing),
       [&](const std::string& name, const view::View& view) {
         Grid grid(80, 24, {});
         terminal::draw(grid, view);
         Emulator screen({80, 24});
         screen.feed(terminal::Encoder().update(grid));
         EXPECT_EQ(grid.texts_cut(), 0) << name << '\n' << screen.text();
         if (const std::string folder = platform::environment("MINOWELL_SCREENSHOTS"); !folder.empty())
           std::ofstream(fmt::format("{}/terminal-{}-{}.txt", folder, language_codes[language], name))
               << screen.text();
       });
}

INSTANTIATE_TEST_SUITE_P(TerminalPicture, TerminalLanguage, testing::ValuesIn(language_codes.values()),
                         [](const auto& test) { return std::string(language_codes[test.param]); });

TEST(TerminalPicture, TheTwoSidesOfAMatchStayApart) {
  Player player;
  player.asked_language = Language::vietnamese;
  const std::string text = Monitor().show(player.open().choose("Versus", "Start"));
  EXPECT_THAT(text, testing::ContainsRegex("KẾ TIẾP  +"));
  EXPECT_THAT(text, HasSubstr("· · · ·")) << "the cells are whole";
}

TEST(TerminalPicture, AGuideThatDoesNotFitStillShowsHowToLeave) {
  Monitor monitor;
  Player player;
  player.open(open_replay(source_path("tests/data/replays/modern-versus.mwr")));
  EXPECT_THAT(monitor.show(player), testing::AllOf(HasSubstr("Space Pause"), HasSubstr("Esc Back")));
}

TEST(TerminalPicture, AClickOnAGuidePressesItsKeyButMovesNoPiece) {
  for (const char* rules : {"modern", "dos"}) {
    Monitor monitor;
    Player player;
    EXPECT_FALSE(monitor.click(player.play(rules), "Move")) << rules;
    EXPECT_TRUE(monitor.click(player, "Pause")) << rules;
    EXPECT_EQ(player.dialog(), "Paused");
    EXPECT_TRUE(monitor.click(player, "Confirm")) << rules;
    EXPECT_EQ(player.dialog(), "");
  }
}

TEST(TerminalPicture, AWarningOverAGuideTakesTheClick) {
  Monitor monitor{.size = {140, 24}};
  Player player;
  const auto on_last_line = testing::Field(&terminal::Hotspot::rect, testing::Field(&terminal::Rect::y, 23));
  monitor.show(player.play("modern"));
  ASSERT_THAT(monitor.hotspots, testing::Contains(on_last_line));
  player.home.write("settings.toml", "handling.das = 9999");
  monitor.show(player.play("modern"));
  EXPECT_THAT(monitor.hotspots, testing::Not(testing::Contains(on_last_line)));
}

TEST(TerminalPicture, ACopiedCodeStandsUnbrokenToBeSelected) {
  Monitor monitor;
  Player player;
  player.open(PracticeRequest{std::make_shared<const RuleSet>(rule_set("modern"))})
      .app()
      .attach(FrontEnd::keyboard_only(FrontEnd::KeyReleases::missing));
  player.keys("Esc").choose("Copy as fumen");
  const std::string code = player.app().take_clipboard();
  ASSERT_GT(code.size(), 34);
  EXPECT_THAT(monitor.show(player), HasSubstr(code));
}

TEST(TerminalPicture, UpdatesAddUpToTheSamePictureAsAFreshOne) {
  for (const Colours colours : {Colours::none, Colours::sixteen, Colours::indexed, Colours::exact}) {
    Monitor updated{{colours}};
    Player player;
    player.home.write(
        "rules/own.toml",
        "extends = 'paper'\nabout = { title = '宽井 Giếng', summary = '一二三四五六七八九十' }");
    player.open();
    for (const char* key :
         {"Enter", "End", "Enter", "Left", "Space", "P", "Esc", "Esc", "Enter", "Home", "Enter", "Up"}) {
      Monitor fresh{{colours}};
      player.keys(key);
      ASSERT_EQ(updated.show(player), fresh.show(player));
      ASSERT_TRUE(updated.screen.papers() == fresh.screen.papers()) << key;
    }
  }
}

TEST(TerminalPicture, CellsGrowWithTheRoomAndThePreviewsKeepTheirScale) {
  Player player;
  player.home.write("settings.toml", "picture.ghost = false");
  const auto painted = [&](const std::string& rules, Cell size) {
    Grid grid(size.x, size.y, {});
    terminal::draw(grid,
                   player
                       .play(read_rule_set(rule_file(
                           rules + "\ndealer = { pieces = 'O', previews = 1 }\npieces.O.colour = '#123456'")))
                       .keys("Down Down Down")
                       .app()
                       .view());
    // This counts half characters.
    return std::ranges::count(grid.glyphs(), rgb(0x123456), &terminal::Glyph::paper) * 2 -
           std::ranges::count_if(
               grid.glyphs(),
               [](const auto& glyph) { return glyph.point == U'▀' && glyph.paper == rgb(0x123456); }) +
           std::ranges::count_if(grid.glyphs(), [](const auto& glyph) {
             return glyph.point == U'▀' && glyph.ink == rgb(0x123456);
           });
  };
  constexpr int cells = 4 + 4;
  EXPECT_EQ(painted("extends = 'modern'", {80, 24}), cells * 4);
  EXPECT_EQ(painted("extends = 'modern'", {200, 60}), cells * 12) << "the fourth column of a tile is shaded";
  EXPECT_EQ(painted("extends = 'tower'", {80, 24}), cells);
}

TEST(TerminalPicture, ItsOwnBackgroundIsKeptOnRequest) {
  Player player;
  Monitor monitor;
  monitor.show(player.open());
  EXPECT_THAT(monitor.sent, HasSubstr("48;2;13;16;24"));
  monitor.capabilities.own_background = true;
  monitor.show(player);
  EXPECT_THAT(monitor.sent,
              testing::AllOf(testing::ContainsRegex("[[;]49[;m]"), testing::Not(HasSubstr("48;2;13;16;24"))));
}

TEST(TerminalPicture, OnlyChangedCellsAreSent) {
  Monitor monitor;
  Player player;
  monitor.show(player.play("modern"));
  monitor.show(player);
  EXPECT_EQ(monitor.sent, "");
  monitor.show(player.keys("Left"));
  EXPECT_THAT(monitor.sent.size(), testing::AllOf(testing::Gt(0), testing::Le(250)));
  EXPECT_THAT(monitor.sent,
              testing::AllOf(testing::StartsWith("\x1b[?2026h"), testing::EndsWith("\x1b[?2026l")));
}

TEST(TerminalPicture, ChineseTakesTwoColumnsAndVietnameseOne) {
  Grid grid(12, 1, {});
  grid.text({0, 0, 12, 1}, "井口 Giếng|", {});
  Emulator screen({12, 1});
  screen.feed(terminal::Encoder().update(grid));
  EXPECT_EQ(screen.find("|"), (Cell{10, 0}));
  grid.put({1, 0}, U"x", {});
  screen.feed(terminal::Encoder().update(grid));
  EXPECT_EQ(screen.text(), " x口 Giếng| \n") << "half a character cannot stay";
}

TEST(TerminalPicture, OutsideUtf8EveryByteIsAscii) {
  Monitor monitor{{Colours::sixteen, false, false}};
  Player player;
  for (const char* game : game_cards) {
    player.open().focus(game);
    for (const char* keys : {"", "Enter Down Down Down Space", "Esc", "Enter"}) {
      monitor.show(player.keys(keys));
      EXPECT_TRUE(std::ranges::all_of(monitor.sent, [](char c) { return (c & 0x80) == 0; }));
    }
  }
}

TEST(TerminalPicture, WithoutColourPieceAndGhostStillDiffer) {
  Monitor monitor{{Colours::none}};
  Player player;
  const std::string text = monitor.show(player.play("modern"));
  EXPECT_EQ(count_of(text, "::"), 4);
  EXPECT_EQ(count_of(text, "[]"), 4 + 5 * 4);
  EXPECT_THAT(monitor.sent, testing::Not(testing::ContainsRegex("[[;][349][0-9][;m]")));
}

TEST(TerminalPicture, TheSevenPiecesStayApartInFewerColours) {
  for (const char* rules : {"modern", "tower", "morph"}) {
    std::set<int> basic;
    std::set<int> indexed;
    for (const auto& [letter, colour] : rule_set(rules).look.colours) {
      basic.insert(terminal::basic_colour(colour));
      indexed.insert(terminal::indexed_colour(colour));
    }
    EXPECT_EQ(basic.size(), 7) << rules;
    EXPECT_EQ(indexed.size(), 7) << rules;
    EXPECT_FALSE(basic.contains(0));
    EXPECT_FALSE(basic.contains(3) && basic.contains(11)) << "many themes show both as yellow";
  }
}

TEST(TerminalPicture, PivotAndDosLookLikeConsoleGames) {
  Player player;
  EXPECT_THAT(Monitor().show(player.play("pivot")),
              testing::AllOf(HasSubstr("<|· · "), HasSubstr("|>"), HasSubstr("<-----")));
  EXPECT_THAT(Monitor().show(player.play("dos")),
              testing::AllOf(HasSubstr("╔══"), HasSubstr("☻"), HasSubstr("SPEED")));
}

TEST(TerminalPicture, WhereABoardCannotFitTheViewFollowsThePiece) {
  Monitor monitor{{Colours::none}};
  Player player;
  player.play(
      read_rule_set(rule_file("extends = 'tower'\nwell = { width = 32, height = 60 }\ndealer.previews = 0")));
  for (int row = 0; row < 55; ++row)
    EXPECT_EQ(count_of(monitor.show(player.keys("Down Left")), "[]"), 4) << row;
}

TEST(TerminalPicture, AViewThatFollowsThePieceShowsTheStackToo) {
  Monitor monitor{{Colours::none}};
  Player player;
  player.play(read_rule_set(rule_file("extends = 'tower'\ndealer.previews = 0"))).keys("Space");
  for (int row = 0; row < 20; ++row) EXPECT_EQ(count_of(monitor.show(player.keys("Down")), "[]"), 8) << row;
}

TEST(TerminalPicture, AWarningLeavesTheGameInSight) {
  Player player;
  const std::string plain =
      Monitor().show(player.open(GameRequest{std::make_shared<RuleSet>(rule_set("modern")), {}, 1}));
  player.home.write("settings.toml", "handling.das = 9999");
  const std::string warned =
      Monitor().show(player.open(GameRequest{std::make_shared<RuleSet>(rule_set("modern")), {}, 1}));
  EXPECT_THAT(warned, testing::StartsWith(plain.substr(0, plain.size() - 81)));
  EXPECT_THAT(warned, HasSubstr("settings.toml:1:"));
  EXPECT_EQ(player.wait(6000).app().view().notice, "");
}

TEST(TerminalCapabilities, FollowTheEnvironment) {
  const auto with = [](std::map<std::string, std::string> set, const char* encoding = "") {
    return Capabilities::from([&](const char* name) { return set[name]; }, encoding);
  };
  EXPECT_EQ(with({{"TERM", "unheard-of"}}).colours, Colours::sixteen);
  EXPECT_EQ(with({{"TERM", "tmux-256color"}, {"NO_COLOR", ""}}).colours, Colours::indexed);
  EXPECT_EQ(with({{"TERM", "xterm"}, {"COLORTERM", "truecolor"}}).colours, Colours::exact);
  EXPECT_EQ(with({{"TERM", "xterm-kitty"}, {"NO_COLOR", "1"}}).colours, Colours::none);
  EXPECT_TRUE(with({{"LANG", "en_IN"}}, "UTF-8").utf8);
  EXPECT_TRUE(with({{"LANG", "vi_VN"}}).utf8) << "it is not installed";
  EXPECT_TRUE(with({{"LANG", "zh_CN"}}, "GB2312").other_encoding);
  EXPECT_FALSE(with({{"LANG", "C"}}, "ANSI_X3.4-1968").other_encoding);
  EXPECT_TRUE(with({{"LANG", "vi_VN.utf8"}}).graphics);
  EXPECT_FALSE(with({{"LANG", "zh_CN.UTF-8"}}).graphics);
  EXPECT_FALSE(with({{"LANG", "en_GB.UTF-8"}, {"LC_ALL", "C"}}).utf8);
}

}  // namespace
}  // namespace minowell::test
