// These tests cover life in a room: who may do what, and what happens when somebody goes.
#include <gmock/gmock.h>

#include "online/terms.hpp"
#include "replay/playback.hpp"
#include "support/simulated_network.hpp"

namespace minowell::test {
namespace {

class InARoom : public testing::Test {
 protected:
  using Guest = SimulatedNetwork::Guest;
  using Wish = online::Wish;
  using Reason = online::Farewell::Reason;

  void wish(Guest& guest, Wish::Kind kind, std::uint32_t value = 0) {
    guest->send(Wish{kind, value});
    network.run(Millis{300});
  }
  void start_playing() {
    for (Guest& guest : network.guests) guest->send(Wish{});
    network.run(Millis{4000});
  }
  /// Returns the place of the guest in their last match, once that is over.
  int place_of(Guest& guest) {
    network.run_until([&] { return !guest.records.empty(); });
    return play_to_end(*guest.records.back()).place(Seat::first);
  }
  static std::vector<std::string> names_seen_by(Guest& guest) {
    std::vector<std::string> names;
    for (const online::Roster::Member& member : guest->roster().members) names.push_back(member.name);
    return names;
  }

  SimulatedNetwork network;
  Guest& ann =
      network.join({.name = "Ann", .new_room = online::Terms{.mode = {Mode::Kind::versus, 1}}}, {Millis{20}});
  Guest& bo = network.join({.name = "Bo"}, {Millis{50}}, {}, "room");
};

TEST_F(InARoom, ShowsWhoIsReadyAndEachPing) {
  wish(bo, Wish::Kind::ready);
  network.run(Millis{2500});
  const std::vector<online::Roster::Member>& members = ann->roster().members;
  EXPECT_FALSE(members.at(0).ready);
  EXPECT_TRUE(members.at(1).ready);
  EXPECT_EQ(members.at(0).ping, Millis{40});
  EXPECT_EQ(members.at(1).ping, Millis{100});
  EXPECT_EQ(ann->match(), nullptr);
}

TEST_F(InARoom, AllStartAtTheSameInstantWhateverTheirClocksAndPings) {
  start_playing();
  EXPECT_NEAR((ann->match()->start() - ann.clock_offset).count(),
              (bo->match()->start() - bo.clock_offset).count(), 10);
}

TEST_F(InARoom, ANameIsTextAndNobodyElses) {
  network.join({.name = " Ann "});
  network.join({.name = "\x1b[2J\n<b>井"});
  network.run(Millis{300});
  EXPECT_THAT(names_seen_by(bo), testing::ElementsAre("Ann", "Bo", "Ann 2", "?[2J?<b>井"));
  for (const std::string& name : {std::string(" "), std::string(21, 'x')})
    EXPECT_EQ(network.join({.name = name})->end()->reason, Reason::wrong_name);
}

TEST_F(InARoom, OnlyTheOwnerChoosesAndTheNextPlayerInherits) {
  const online::Terms race{"tower", {}};
  Guest& eyes = network.join({.name = "Eyes", .watching = true});
  Guest& cy = network.join({.name = "Cy"});
  bo->send(race);
  wish(bo, Wish::Kind::add_bot, 1);
  wish(bo, Wish::Kind::remove, ann->member());
  EXPECT_EQ(bo->roster().terms.rules, "modern");
  EXPECT_THAT(names_seen_by(bo), testing::ElementsAre("Ann", "Bo", "Eyes", "Cy"));
  wish(ann, Wish::Kind::remove, bo->member());
  EXPECT_EQ(bo->end()->reason, Reason::removed);
  wish(ann, Wish::Kind::leave);
  EXPECT_EQ(eyes->roster().owner, cy->member());
  cy->send(race);
  network.run(Millis{300});
  EXPECT_EQ(eyes->roster().terms, race);
}

TEST_F(InARoom, AMemberCanTakeAnotherNameButNobodyElses) {
  bo->send(online::NewName{"Ann"});
  ann->send(online::NewName{"Ann"});
  network.run(Millis{300});
  EXPECT_THAT(names_seen_by(bo), testing::ElementsAre("Ann", "Ann 2"));
}

TEST_F(InARoom, AnOwnerWhoOnlyWatchesStillChoosesAndStarts) {
  wish(ann, Wish::Kind::watch);
  wish(ann, Wish::Kind::add_bot, 1);
  wish(bo, Wish::Kind::ready);
  EXPECT_FALSE(ann->match()->has_seat());
  EXPECT_TRUE(bo->match()->has_seat());
  wish(ann, Wish::Kind::play);
  EXPECT_FALSE(ann->self()->watching);
}

TEST_F(InARoom, NewTermsNeedEveryoneToBeReadyAgain) {
  wish(bo, Wish::Kind::ready);
  ann->send(online::Terms{"league"});
  wish(ann, Wish::Kind::start);
  EXPECT_EQ(ann->match(), nullptr);
  wish(bo, Wish::Kind::ready);
  EXPECT_EQ(ann->match()->replay()->set->name, "league");
}

TEST_F(InARoom, TheOwnerStartsWithoutThoseWhoAreNotReadyAndTheyWatch) {
  wish(ann, Wish::Kind::add_bot, 2);
  wish(ann, Wish::Kind::start);
  EXPECT_FALSE(bo->match()->has_seat());
  network.run(Millis{9000});
  EXPECT_GT(bo->match()->round()->match().at(Seat::second).pieces(), 3);
  EXPECT_EQ(place_of(ann), 2);
  EXPECT_EQ(ann.records.back()->opponent(), (Player{Player::Kind::built_in_bot, 2}));
}

TEST_F(InARoom, BotsDoNotPlayOnWhenEveryPersonIsOut) {
  for (int bots = 0; bots < 3; ++bots) wish(ann, Wish::Kind::add_bot, 2);
  start_playing();
  for (Guest& guest : network.guests) guest->apply({GameInput::Kind::concede});
  network.run(Millis{1000});
  ASSERT_EQ(ann.records.size(), 1U);
  EXPECT_GE(place_of(ann), 4);
}

TEST_F(InARoom, EachBotHasALetterOfItsOwn) {
  for (int bots = 0; bots < 3; ++bots) wish(ann, Wish::Kind::add_bot, 2);
  wish(ann, Wish::Kind::remove, ann->roster().members.at(3).id);
  wish(ann, Wish::Kind::add_bot, 2);
  EXPECT_THAT(names_seen_by(bo), testing::ElementsAre("Ann", "Bo", "A", "C", "B"));
  start_playing();
  EXPECT_EQ(bo->match()->replay()->at(Seat::second).player.name, "A");
}

TEST_F(InARoom, OnlyTheOwnerCanEndARaceAndNobodyABattle) {
  start_playing();
  wish(ann, Wish::Kind::end_race);
  EXPECT_THAT(ann.records, testing::IsEmpty());
  ann->apply({GameInput::Kind::concede});
  ASSERT_EQ(place_of(ann), 2);
  ann->send(online::Terms{"modern", {}});
  network.run(Millis{300});
  start_playing();
  bo->apply({GameInput::Kind::tap, Action::hard_drop});
  wish(bo, Wish::Kind::end_race);
  EXPECT_EQ(bo.records.size(), 1U);
  wish(ann, Wish::Kind::end_race);
  ASSERT_EQ(bo.records.size(), 2U);
  EXPECT_EQ(place_of(bo), 1);
  EXPECT_EQ(place_of(ann), 2);
}

TEST_F(InARoom, ARematchTakesOneWishFromEach) {
  for (const std::size_t matches : {1U, 2U}) {
    start_playing();
    bo->apply({GameInput::Kind::concede});
    network.run(Millis{5000});
    EXPECT_EQ(bo.records.size(), matches);
    EXPECT_EQ(place_of(ann), 1);
  }
  EXPECT_NE(ann.records[0]->seats[0].config.seed, ann.records[1]->seats[0].config.seed);
}

TEST_F(InARoom, PlacesGoByGameTimeAndNotByWhoIsHeardFirst) {
  start_playing();
  bo.route->stalled_until = network.now + Millis{2000};
  bo->apply({GameInput::Kind::concede});
  network.run(Millis{500});
  ann->apply({GameInput::Kind::concede});
  EXPECT_EQ(place_of(ann), 1);
  EXPECT_EQ(place_of(bo), 2);
}

TEST_F(InARoom, APlayerPlaysOnWhileTheirConnectionIsDownAndLosesNothing) {
  start_playing();
  bo.wire->cut = true;
  bo.route->stalled_until = network.now + Millis{9000};
  for (int piece = 1; piece <= 4; ++piece) {
    network.run(Millis{2000});
    bo->apply({GameInput::Kind::tap, Action::hard_drop});
    EXPECT_EQ(bo->match()->round()->match().at(Seat::first).pieces(), piece);
  }
  EXPECT_EQ(bo->state(), online::Client::State::reconnecting);
  network.run(Millis{4000});
  EXPECT_EQ(bo->state(), online::Client::State::connected);
  EXPECT_EQ(ann->match()->round()->match().at(Seat::second).pieces(), 4);
}

TEST_F(InARoom, AMemberWhoDoesNotAnswerShowsAsCutOffUntilTheyDo) {
  bo.route->stalled_until = network.now + Millis{4000};
  network.run(Millis{3500});
  EXPECT_FALSE(ann->roster().members.back().connected);
  network.run(Millis{2000});
  EXPECT_TRUE(ann->roster().members.back().connected);
}

TEST_F(InARoom, FifteenSecondsOfSilenceAreAForfeit) {
  start_playing();
  bo.route->stalled_until = Millis::max();
  network.run(Millis{13'000});
  EXPECT_THAT(ann.records, testing::IsEmpty());
  network.run(Millis{6000});
  ASSERT_EQ(ann.records.size(), 1U);
  EXPECT_EQ(place_of(ann), 1);
  EXPECT_EQ(bo->end()->kind, online::Client::End::Kind::lost);
}

TEST_F(InARoom, AServerThatWindsDownFinishesTheRoundAndStartsNoOther) {
  ann->send(online::Terms{.mode = {Mode::Kind::versus, 3}});
  network.run(Millis{300});
  start_playing();
  network.server.wind_down();
  EXPECT_EQ(network.join({.name = "Late"})->end()->reason, Reason::shutting_down);
  network.run(Millis{2000});
  bo->apply({GameInput::Kind::concede});
  EXPECT_EQ(place_of(ann), 1);
  network.run(Millis{300});
  EXPECT_EQ(ann->end()->reason, Reason::shutting_down);
  EXPECT_EQ(network.server.room_count(), 0U);
}

TEST_F(InARoom, NothingIsLeftOnceEveryoneHasGone) {
  wish(ann, Wish::Kind::add_bot, 1);
  start_playing();
  wish(ann, Wish::Kind::leave);
  bo.route->stalled_until = Millis::max();
  network.run(Millis{16'000});
  EXPECT_TRUE(network.server.idle());
}

TEST_F(InARoom, ACodeThatIsWrongOrTakenAndAFullRoomAreRefused) {
  for (const char* const code : {"OTHER", "../x", ""})
    EXPECT_EQ(network.join({.name = "X"}, {}, {}, code)->end()->reason, Reason::no_such_room);
  EXPECT_EQ(network.join({.name = "X", .new_room = online::Terms{}})->end()->reason, Reason::code_taken);
  for (int players = 2; players < max_seats; ++players) EXPECT_FALSE(network.join({.name = "X"})->end());
  EXPECT_EQ(network.join({.name = "X"})->end()->reason, Reason::room_full);
  EXPECT_FALSE(network.join({.name = "X", .watching = true})->end());
  EXPECT_EQ(online::room_code(online::new_room_code(12345)).value().size(), 5U);
}

TEST_F(InARoom, TermsThatCannotBePlayedAreExplained) {
  for (const auto& [terms, cause] : std::vector<std::pair<online::Terms, std::string>>{
           {{"../mine.toml"}, "no built-in rule set"},
           {{"tower"}, "can only be raced"},
           {{"tower", {Mode::Kind::sprint, 40}}, "does not offer"},
           {{"modern", {Mode::Kind::versus, 0}}, "does not offer"},
           {{"modern", {Mode::Kind::zen}}, "must have an end"},
           {{.players = 1}, "2 to 8"}}) {
    EXPECT_THAT(network.join({.name = "X", .new_room = terms}, {}, {}, "NEW1")->end()->detail,
                testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace minowell::test
