// These tests cover what comes from outside the game: links, dropped files, and the system's way back.
#include <gmock/gmock.h>

#include "app/links.hpp"
#include "support/games.hpp"
#include "support/player.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;

class FromOutside : public testing::Test {
 protected:
  void SetUp() override {
    player.open().app().attach({.can_quit = false, .hides_files = true, .address = "page"});
  }
  Player& follow(const std::string& link) { return player.send(Link{link.substr(link.find('#') + 1)}); }

  Player player;
  Catalogue catalogue = RuleLibrary("").built_in_catalogue();
};

TEST_F(FromOutside, ALinkNamesAGameInAnyLetterCase) {
  const auto request = [&](const char* text) {
    return std::get<GameRequest>(destination_of_link(text, catalogue));
  };
  EXPECT_EQ(request("Play=TOWER&from=elsewhere").set->name, "tower");
  EXPECT_EQ(request("play=modern&mode=sprint&goal=20").mode, (Mode{Mode::Kind::sprint, 20}));
  EXPECT_EQ(request("play=league").opponent.level, 1);
  EXPECT_EQ(request("play=modern&bot=5").opponent.level, 5);
  EXPECT_EQ(request("play=dos&seed=7").seed, 7U);
  EXPECT_TRUE(std::get<PracticeRequest>(destination_of_link("play=pivot&inside", catalogue)).inside);
}

TEST_F(FromOutside, AWrongLinkSaysWhyAndChangesNothing) {
  const std::string file = player.home.write("secret.toml", "extends = 'tower'");
  for (const auto& [link, cause] : std::vector<std::pair<std::string, std::string>>{
           {"play=towre", "did you mean"},
           {"play=" + file, "no rule set is called"},
           {"play=tower&fumen=v115@vhAAgH", "wide"},
           {"play=tower&bot=1", "attack"},
           {"play=modern&goal=20", "the goal of marathon is"},
           {"play=modern&bot=6", "from 1 to 5"},
           {"play=modern&seed=-1", "seed needs a whole number"},
           {"replay=<b>", "damaged"},
           {"top", "none of play, fumen, replay and room"},
           {"fumen=" + std::string(longest_link, 'v'), "limit"}}) {
    EXPECT_THAT(follow(link).notice(), HasSubstr(cause)) << link;
    EXPECT_FALSE(player.playing());
  }
}

TEST_F(FromOutside, AReplayOfAnyLengthComesBackFromItsLink) {
  for (int ms = 100; ms < 20'000; ms *= 2) {
    const Replay replay = won_sprint(ms).replay();
    const auto playback = std::get<Playback>(destination_of_link(link_to_replay(replay), catalogue));
    EXPECT_EQ(encode_replay(playback.replay()), encode_replay(replay));
  }
}

TEST_F(FromOutside, APositionComesBackFromItsLink) {
  const std::vector<Cell> stack =
      follow("play=league&practice").keys("Space Left Space").cells(view::Tile::Role::locked);
  const std::string link = player.keys("Esc").choose("Copy as link").app().take_clipboard();
  EXPECT_THAT(link, testing::StartsWith("page#play=league&fumen=v115@"));
  EXPECT_EQ(follow(link).cells(view::Tile::Role::locked), stack);
}

TEST_F(FromOutside, ARuleFileJoinsTheMenuAndKeepsTheOneThatItReplaces) {
  for (const std::string title : {"First", "Second"}) {
    player.send(DroppedFile{
        player.home.write("elsewhere/mine.toml", "extends = 'dos'\nabout.title = '" + title + "'")});
    const auto cards = std::get<view::Menu>(player.page().main.front());
    EXPECT_EQ(cards.items.at(cards.focus).label, title);
  }
  EXPECT_THAT(player.home.read("rules/mine.toml.old"), HasSubstr("First"));
  player.send(DroppedFile{player.home.write("elsewhere/mine.toml", "extends = 'dos'\nwell.width = 0")});
  EXPECT_THAT(player.notice(), HasSubstr("mine.toml:2: "));
  EXPECT_THAT(player.home.read("rules/mine.toml"), HasSubstr("Second"));
}

TEST_F(FromOutside, ABackupIsHandedOverAndShowsAtOnceWhereItIsRestored) {
  follow("play=tower").keys("Space").leave().choose("Settings", "Handling").set("Initial hold", "On");
  const std::filesystem::path backup = player.choose("Files", "Save a backup").app().take_download();
  Player other;
  EXPECT_EQ(other.open().send(DroppedFile{backup}).entry("Continue").detail, "Tower");
  EXPECT_TRUE(other.app().settings().on(Setting::initial_hold));
}

TEST_F(FromOutside, ALinkIsKeptWhileItsScreenIsOpenUnlessItStartsAGame) {
  EXPECT_EQ(follow("play=pivot&inside").keys("Esc").app().link(), "play=pivot&inside");
  EXPECT_EQ(player.choose("Leave").app().link(), "");
  EXPECT_EQ(follow("play=tower").app().link(), "");
}

TEST_F(FromOutside, APageOffersNoWayToQuit) {
  EXPECT_ANY_THROW(player.entry("Quit"));
  EXPECT_ANY_THROW(follow("play=tower").lose().entry("Quit"));
}

TEST_F(FromOutside, GoingBackAgainAndAgainReachesTheFirstScreenFromAnywhere) {
  const std::vector<std::function<void()>> ways_in{
      [&] { follow("play=tower").keys("Space"); }, [&] { follow("play=pivot&inside"); },
      [&] { follow("play=tower").lose().choose("Watch the replay"); },
      [&] { player.choose("Train", "Openers"); }, [&] { player.choose("Settings", "Handling", "DAS"); }};
  for (const auto& go_in : ways_in) {
    go_in();
    EXPECT_FALSE(is_first_screen(player.app().view()));
    for (int step = 0; step < 3; ++step) player.send(GoBack{});
    ASSERT_TRUE(is_first_screen(player.app().view()));
  }
  EXPECT_EQ(player.unfinished().size(), 1U);
}

}  // namespace
}  // namespace minowell::test
