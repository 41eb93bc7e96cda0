// These tests play online through the screens, against guests of a simulated server.
#include <gmock/gmock.h>

#include "replay/codec.hpp"
#include "support/player.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;

online::Terms one_round() {
  return {.mode = {Mode::Kind::versus, 1}};
}

class OnlineFlow : public testing::Test {
 protected:
  /// Has a guest make the room, and joins it from the menu.
  SimulatedNetwork::Guest& join_ann(const online::Terms& terms, const online::Seating& seating = {}) {
    SimulatedNetwork::Guest& ann = rooms.join({.name = "Ann", .new_room = terms}, {}, seating);
    player.open().choose("Online", "Join a room").send(Text{"example.test/room\n"}).keys("Enter").wait(300);
    return ann;
  }
  SimulatedNetwork::Guest& play_ann(const online::Terms& terms = one_round(),
                                    const online::Seating& seating = {}) {
    SimulatedNetwork::Guest& ann = join_ann(terms, seating);
    ann->send(online::Wish{});
    player.choose("I am ready").wait(3300);
    return ann;
  }
  std::vector<Record> records() {
    return player.store().query([](Database& database) { return database.history(0, -1); }).wait();
  }
  std::string first_note() { return std::get<view::Note>(player.page().main.front()).text; }
  int own_tiles() { return static_cast<int>(player.duel().sides[0].board.tiles.size()); }

  Player player;
  SimulatedNetwork& rooms = player.network->rooms();
};

TEST_F(OnlineFlow, NothingIsDialledUntilThePlayerAsksAndAWrongLinkIsExplained) {
  player.open().choose("Online", "Join a room").send(Text{"example.test"}).keys("Enter").wait(1000);
  EXPECT_THAT(player.app().view().dialog->text, HasSubstr("must end in a room's code"));
  EXPECT_EQ(player.app().view().dialog->field, "example.test");
  EXPECT_THAT(player.network->dialled, testing::IsEmpty());
  player.send(Text{"/none"}).keys("Enter").wait(300);
  EXPECT_THAT(first_note(), HasSubstr("There is no such room"));
  EXPECT_EQ(player.app().deadline(), std::nullopt);
}

TEST_F(OnlineFlow, TheNameAndTheServerAreRemembered) {
  player.open()
      .choose("Online")
      .focus("Make a room")
      .choose("Your name")
      .send(Text{"Bình \"B\""})
      .keys("Enter");
  player.choose("Start").send(Text{"example.test:8317/"}).keys("Enter").wait(300).quit();
  player.open().choose("Online", "Make a room").wait(300);
  EXPECT_THAT(first_note(), testing::StartsWith("http://example.test:8317/"));
  EXPECT_EQ(player.entry("Bình \"B\" (you, the owner)").value, "Not ready, 40 ms");
}

TEST_F(OnlineFlow, TheHostChoosesARaceAddsABotAndTheServerStopsWhenTheyLeave) {
  player.open().choose("Online", "Host on this network").wait(300);
  EXPECT_THAT(first_note(), testing::StartsWith("http://192.168.1.5:8317/"));
  EXPECT_EQ(player.keys("Tab").choose("Copy the link").app().take_clipboard(), first_note());
  player.keys("Tab").set("Rules", "Tower").choose("Add a bot", "I am ready").wait(3500);
  EXPECT_EQ(player.duel().sides[1].board.columns, 15);
  EXPECT_EQ(player.duel().clock.label, "Race");
  player.lose();
  ASSERT_EQ(records().size(), 1U);
  EXPECT_EQ(records().front().seats, 2);
  EXPECT_FALSE(player.network->hosted.expired());
  player.keys("Esc Esc");
  EXPECT_TRUE(player.network->hosted.expired());
}

TEST_F(OnlineFlow, AMatchIsStoredAsTheServersBytesAndOpensFromThePlayersOwnSeat) {
  SimulatedNetwork::Guest& ann = play_ann(one_round(), rooms.bot(1));
  player.wait(12'000).lose();
  EXPECT_EQ(player.page().title, "You lost");
  const Record record = records().at(0);
  EXPECT_EQ(record.place, 2);
  EXPECT_EQ(record.opponent.name, "Ann");
  EXPECT_FALSE(record.paused);
  EXPECT_EQ(player.store().query([&](Database& database) { return database.replay_file(record.id); }).wait(),
            encode_replay(*ann.records.at(0)));
  player.keys("Esc Esc").choose("Leave the room", "Records", "History", "Ann");
  EXPECT_EQ(player.duel().contenders[0].name, "Player");
  EXPECT_THAT(player.keys("V").study().subtitle, testing::StartsWith("Player: "));
}

TEST_F(OnlineFlow, TheMenuKnowsOfAMatchAsSoonAsThePlayerIsBack) {
  const view::Page before = player.open().focus("Records").page();
  player.choose("Online", "Host on this network").wait(300).keys("Tab");
  player.set("Rules", "Tower").choose("Add a bot", "I am ready").wait(3500).lose();
  EXPECT_FALSE(player.keys("Esc Esc").focus("Records").page() == before);
}

TEST_F(OnlineFlow, TheOpponentsBlundersDoNotBecomePuzzles) {
  SimulatedNetwork::Guest& ann = play_ann();
  for (int piece = 0; piece < 20 && player.playing(); ++piece) {
    ann->apply({GameInput::Kind::tap, Action::hard_drop});
    player.wait(200);
  }
  player.wait(2000).choose("Review").keys("Tab");
  EXPECT_THAT(player.study().subtitle, testing::StartsWith("Ann: "));
  EXPECT_FALSE(std::filesystem::exists(player.home.path() / "puzzles"));
}

TEST_F(OnlineFlow, StartNowWithNobodyReadyLeavesTheOwnerNotReady) {
  player.open().choose("Online", "Host on this network").wait(300).keys("Tab").choose("Start now").wait(300);
  EXPECT_EQ(player.app().view().toast, "A match needs two players who are ready.");
  EXPECT_THAT(player.entry("Player (you, the owner)").value, testing::StartsWith("Not ready"));
}

TEST_F(OnlineFlow, TheResultSaysWhoGaveUp) {
  play_ann()->apply({GameInput::Kind::retire});
  EXPECT_EQ(std::get<view::Note>(player.wait(2000).page().main.at(1)).text, "Ann gave up, or left.");
}

TEST_F(OnlineFlow, ARematchIsOneKeyButNotUnderOtherTerms) {
  SimulatedNetwork::Guest& ann = play_ann();
  EXPECT_EQ(player.duel().contenders[0].name, "You");
  ann->apply({GameInput::Kind::concede});
  EXPECT_EQ(player.wait(2000).page().title, "You won");
  ann->send(online::Wish{});
  player.keys("Enter").wait(300);
  EXPECT_EQ(player.duel().sides[0].board.banner.text, "3");
  player.wait(3000).keys("Esc").choose("Give up").wait(2000);
  EXPECT_EQ(records().size(), 2U);
  ann->send(online::Terms{"league"});
  EXPECT_EQ(player.wait(300).entry("Rules").value, "League");
}

TEST_F(OnlineFlow, KeysNeverWaitForTheNetworkAndADroppedConnectionResumes) {
  SimulatedNetwork::Guest& ann = play_ann();
  player.network->route->stalled_until = rooms.now + Millis{6000};
  const int before = own_tiles();
  player.keys("Space");
  EXPECT_EQ(own_tiles(), before + 4);
  EXPECT_THAT(player.wait(4000).notice(), HasSubstr("Reconnecting"));
  EXPECT_EQ(player.wait(6000).notice(), "");
  EXPECT_EQ(ann->match()->round()->match().at(Seat::second).pieces(), 1);
}

TEST_F(OnlineFlow, NeitherALostFocusNorAStallNorTheMenuStopsTheMatch) {
  SimulatedNetwork::Guest& ann = play_ann();
  player.key("Left", Stroke::press).send(Interruption{}).wait(1000).stall(2000).wait(100);
  EXPECT_EQ(player.dialog(), "");
  player.keys("Esc").wait(20'000);
  const Match& seen = ann->match()->round()->match();
  EXPECT_GT(seen.game(Seat::second).now(), Millis{22'000});
  EXPECT_EQ(seen.game(Seat::second).keys_down(), ActionSet{});
}

TEST_F(OnlineFlow, ThePlayerStaysInTheRoomUnderAnotherScreenButIsNotReady) {
  SimulatedNetwork::Guest& ann = join_ann(one_round());
  player.choose("I am ready").wait(300).keys("Tab").choose("Settings").wait(30'000);
  ASSERT_EQ(ann->roster().members.size(), 2U);
  EXPECT_FALSE(ann->roster().members.back().ready);
  player.open().wait(300);
  EXPECT_EQ(ann->roster().members.size(), 1U);
}

TEST_F(OnlineFlow, ASpectatorComesInMidRoundFollowsAnyoneAndStoresNothing) {
  SimulatedNetwork::Guest& ann =
      rooms.join({.name = "Ann", .new_room = online::Terms{.mode = one_round().mode, .players = 3}});
  for (const char* const name : {"Bo", "Cy"}) rooms.join({.name = name});
  for (SimulatedNetwork::Guest& guest : rooms.guests) guest->send(online::Wish{});
  rooms.run(Millis{6000});
  player.open().app().attach({.address = "http://example.test/"});
  player.send(Link{"room=room"}).wait(300);
  EXPECT_EQ(player.app().link(), "room=ROOM");
  EXPECT_EQ(player.app().view().toast, "You can play in the next match.");
  EXPECT_EQ(player.keys("Space Tab").arena().contender.name, "Bo");
  for (SimulatedNetwork::Guest& guest : rooms.guests) {
    if (&guest != &ann) guest->apply({GameInput::Kind::concede});
  }
  EXPECT_EQ(player.wait(2000).page().title, "Ann wins");
  EXPECT_THAT(records(), testing::IsEmpty());
}

TEST_F(OnlineFlow, TheOwnerRemovesAPlayerAfterAsking) {
  player.open(RoomRequest{.link = online::RoomLink::to_room("a/ROOM"), .new_room = one_round()}).wait(300);
  SimulatedNetwork::Guest& bo = rooms.join({.name = "Bo"});
  player.wait(300).keys("Tab").choose("Bo", "Remove").wait(300);
  EXPECT_EQ(bo->end()->reason, online::Farewell::Reason::removed);
}

TEST_F(OnlineFlow, APlayerWhoIsRemovedIsToldSoAndIsNotInvitedBack) {
  SimulatedNetwork::Guest& ann = play_ann();
  player.lose();
  ann->send(online::Wish{online::Wish::Kind::remove, ann->roster().members.back().id});
  EXPECT_THAT(player.wait(300).notice(), HasSubstr("has removed you"));
  player.choose("Back").keys("Enter").wait(300);
  EXPECT_EQ(ann->roster().members.size(), 1U);
}

TEST_F(OnlineFlow, TheOwnerEndsARaceForEveryone) {
  player
      .open(RoomRequest{.link = online::RoomLink::to_room("a/ROOM"), .new_room = online::Terms{"tower", {}}})
      .wait(300);
  SimulatedNetwork::Guest& bo = rooms.join({.name = "Bo"});
  bo->send(online::Wish{});
  player.choose("I am ready").wait(5000).keys("Esc").choose("End the race for everyone").wait(2000);
  EXPECT_EQ(records().size(), 1U);
  EXPECT_EQ(bo.records.size(), 1U);
}

TEST_F(OnlineFlow, ABoardSaysThatItsPlayerIsCutOffAndANoticeThatTheServerStops) {
  const SimulatedNetwork::Guest& ann = play_ann();
  ann.wire->cut = true;
  ann.route->stalled_until = rooms.now + Millis{5000};
  EXPECT_EQ(player.wait(4000).duel().sides[1].board.banner.text, "No connection");
  EXPECT_EQ(player.wait(6000).duel().sides[1].board.banner.text, "");
  rooms.server.wind_down();
  EXPECT_THAT(player.wait(300).notice(), HasSubstr("This is the last round"));
}

TEST_F(OnlineFlow, ARoomThatHasClosedCanBeMadeAgainFromItsLink) {
  player.open(RoomRequest{.link = online::RoomLink::to_room("a/ROOM")}).wait(300);
  player.choose("Make this room").wait(300);
  EXPECT_FALSE(rooms.join({.name = "Bo"})->end());
}

TEST_F(OnlineFlow, AFullRoomCanStillBeWatched) {
  rooms.join({.name = "Ann", .new_room = one_round()});
  for (int guest = 1; guest < max_seats; ++guest) rooms.join({.name = "Bo"});
  player.open(RoomRequest{.link = online::RoomLink::to_room("a/ROOM")}).wait(300);
  EXPECT_EQ(first_note(), "The room is full.");
  EXPECT_THAT(player.choose("Only watch").wait(300).entry("Player (you)").value,
              testing::StartsWith("Watching"));
}

}  // namespace
}  // namespace minowell::test
