// These tests play whole matches over simulated links, and check that everyone comes to the same result.
#include <gmock/gmock.h>

#include "replay/codec.hpp"
#include "replay/playback.hpp"
#include "support/simulated_network.hpp"

namespace minowell::test {
namespace {

using Guest = SimulatedNetwork::Guest;

/// Fills a room with bots' clients, of which the first is much the quickest, and waits for their match.
void gather(SimulatedNetwork& network, const online::Terms& terms, const std::function<Route()>& route) {
  for (int index = 0; index < terms.players; ++index) {
    const online::Hello hello{.name = "P" + std::to_string(index),
                              .new_room = index == 0 ? std::optional(terms) : std::nullopt};
    network.join(hello, route(), network.bot(index, index == 0 ? 60 : 14 + 3 * index))->send(online::Wish{});
  }
  network.run_until([&] { return network.guests.front()->match() != nullptr; });
}

bool all_have_a_record(const SimulatedNetwork& network) {
  return std::ranges::all_of(network.guests, [](const Guest& guest) { return !guest.records.empty(); });
}

/// Expects each guest's record to verify, to have that guest first, and otherwise to be the first guest's,
/// byte for byte.
void expect_same_records(const SimulatedNetwork& network) {
  const Replay& first = *network.guests.front().records.at(0);
  const auto seats = static_cast<int>(first.seats.size());
  for (int index = 0; const Guest& guest : network.guests) {
    const Replay replay = decode_replay(encode_replay(*guest.records.at(0)));
    EXPECT_TRUE(play_to_end(replay).over());
    EXPECT_EQ(replay.seats.front().player.name, "P" + std::to_string(index));
    const SeatOrder order{static_cast<Seat>(index++), seats};
    EXPECT_EQ(encode_replay(order.reversed().here(replay)), encode_replay(first));
  }
}

std::vector<LogEntry> landings_in(const RecordedSeat& seat) {
  std::vector<LogEntry> landings;
  std::ranges::copy_if(seat.log, std::back_inserter(landings),
                       [](const LogEntry& entry) { return entry.input.kind == GameInput::Kind::garbage; });
  return landings;
}

class OnlineSeats : public testing::TestWithParam<int> {};

TEST_P(OnlineSeats, AgreeThroughDelayJitterStallsAndReconnects) {
  const int players = GetParam();
  SimulatedNetwork network(players);
  Random random(players, Random::Stream::attacks);
  gather(network,
         {players % 2 == 0 ? "modern" : "league", {Mode::Kind::versus, players < 4 ? 2 : 1}, players},
         [&] { return Route{Millis{random.below(400)}, Millis{random.below(100)}}; });
  for (int troubles = 0; !all_have_a_record(network); ++troubles) {
    ASSERT_LT(troubles, 100) << network.log;
    const Guest& unlucky = *std::next(network.guests.begin(), random.below(players));
    unlucky.route->stalled_until = network.now + Millis{random.below(4000)};
    if (troubles % 2 == 0) unlucky.wire->cut = true;
    network.run(Millis{7000});
  }
  expect_same_records(network);
  EXPECT_THAT(network.log, testing::HasSubstr("is back"));
  EXPECT_THAT(network.log, testing::Not(testing::ContainsRegex("differs|is out|wrong")));
  const Replay& replay = *network.guests.front().records.at(0);
  EXPECT_TRUE(std::ranges::any_of(replay.seats,
                                  [](const RecordedSeat& seat) { return landings_in(seat).size() > 2; }));
}

INSTANTIATE_TEST_SUITE_P(Online, OnlineSeats, testing::Range(2, max_seats + 1));

/// Plays the players' own inputs of a replay again, over a route with that delay, and returns the new record.
Replay played_again(const Replay& script, Millis delay, Millis jitter) {
  SimulatedNetwork network;
  network.tick = Millis{1};
  network.join({.name = "P0", .new_room = online::Terms{script.set->name, script.mode()}}, {delay, jitter});
  network.join({.name = "P1"}, {delay, jitter});
  for (Guest& guest : network.guests) guest->send(online::Wish{});
  std::array<std::size_t, 2> next{};
  network.run_until([&] {
    for (int index = 0; Guest & guest : network.guests) {
      const std::vector<LogEntry>& log = script.seats.at(index).log;
      std::size_t& at = next.at(index++);
      const std::shared_ptr<const online::ClientMatch> match = guest->match();
      for (; match != nullptr && at < log.size() &&
             network.now + guest.clock_offset >= match->start() + log[at].at;
           ++at) {
        if (!log[at].input.is_ruling()) guest->apply(log[at].input);
      }
    }
    return all_have_a_record(network);
  });
  return *network.guests.front().records.at(0);
}

TEST(Online, TheSameInputsGiveTheSameGameAtAnyFairPing) {
  for (const char* const rules : {"modern", "league"}) {
    SimulatedNetwork network;
    gather(network, {rules, {Mode::Kind::versus, 1}, 2}, [] { return Route{}; });
    network.run_until([&] { return all_have_a_record(network); });
    const Replay& script = *network.guests.front().records.at(0);
    const Replay near = played_again(script, {}, {});
    EXPECT_GT(landings_in(near.seats[1]).size(), 2U);
    EXPECT_EQ(encode_replay(played_again(script, Millis{100}, Millis{30})), encode_replay(near)) << rules;
  }
}

TEST(Online, AnAttackLandsAfterItsTravelAndIsThenReadyUnderLeague) {
  SimulatedNetwork network;
  gather(network, {"league", {Mode::Kind::versus, 1}, 2}, [] { return Route{Millis{40}}; });
  network.run_until([&] { return all_have_a_record(network); });
  const Replay& replay = *network.guests.front().records.at(0);
  std::vector<Event> events;
  EventSinks reports;
  reports[Seat::first] = EventSink(events);
  Playhead head(replay);
  const auto is_attack = [](const Event& event) { return std::holds_alternative<event::Attacked>(event); };
  while (std::ranges::none_of(events, is_attack)) head.advance_one_step(reports);
  const std::vector<LogEntry> landings = landings_in(replay.seats[1]);
  EXPECT_EQ(landings.at(0).at, head.now() + Millis{333});

  Game game(replay.seats[1].config);
  game.receive_garbage(2, 0);
  game.tap(Action::hard_drop);
  EXPECT_EQ(game.field().garbage_waiting(), 0);
}

TEST(Online, InARaceAllGetTheSamePiecesAndTheQuickestWins) {
  SimulatedNetwork network;
  gather(network, {"modern", {Mode::Kind::sprint, 20}, 3}, [] { return Route{Millis{80}, Millis{40}}; });
  network.run_until([&] { return all_have_a_record(network); });
  expect_same_records(network);
  const Replay& replay = *network.guests.front().records.at(0);
  const Match end = play_to_end(replay);
  for (const Seat seat : end.seats()) {
    EXPECT_EQ(replay.at(seat).config.seed, replay.seats[0].config.seed);
    EXPECT_EQ(end.ending(seat), Ending::reached_lines);
    EXPECT_EQ(end.place(seat), 1 + std::ranges::count_if(end.seats(), [&](Seat other) {
                                 return end.game(other).now() < end.game(seat).now();
                               }));
    EXPECT_THAT(landings_in(replay.at(seat)), testing::IsEmpty());
  }
}

TEST(Online, EveryRuleSetCanBeRacedAndTheHigherScoreWins) {
  for (const char* const rules : {"tower", "pivot", "paper", "morph", "dos", "classic", "master", "league"}) {
    SimulatedNetwork network;
    Guest& idle = network.join({.name = "P0", .new_room = online::Terms{rules, {}}}, {Millis{50}});
    Guest& busy = network.join({.name = "P1"}, {Millis{20}}, network.bot(1));
    for (Guest& guest : network.guests) guest->send(online::Wish{});
    network.run(Millis{4000});
    idle->apply({GameInput::Kind::concede});
    network.run_until([&] { return busy->match()->round()->match().game().field().score().lines() > 0; });
    busy->apply({GameInput::Kind::concede});
    network.run_until([&] { return all_have_a_record(network); });
    expect_same_records(network);
    EXPECT_EQ(play_to_end(*idle.records.at(0)).place(Seat::first), 2) << rules;
  }
}

TEST(Online, ASpectatorWhoComesInTheSecondRoundSeesWhatThePlayersSee) {
  SimulatedNetwork network;
  gather(network, {"modern", {Mode::Kind::versus, 2}, 2}, [] { return Route{Millis{30}}; });
  Guest& player = network.guests.front();
  network.run_until([&] { return player->match() != nullptr && player->match()->id() == 2; });
  network.run(Millis{9000});
  Guest& spectator = network.join({.name = "Eyes", .watching = true}, {Millis{60}});
  network.run(Millis{200});
  const online::Round& seen = *spectator->match()->round();
  EXPECT_EQ(seen.match().round(), 1);
  EXPECT_NEAR(seen.match().pieces(), player->match()->round()->match().pieces(), 3);
  network.run_until([&] { return spectator->match()->round() == nullptr; });
  EXPECT_EQ(encode_replay(*spectator->match()->replay()), encode_replay(*player.records.at(0)));
  EXPECT_THAT(spectator.records, testing::IsEmpty());
}

}  // namespace
}  // namespace minowell::test
