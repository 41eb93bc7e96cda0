// These tests send a server, and a client, what no honest program would.
#include <gmock/gmock.h>

#include "replay/codec.hpp"
#include "replay/playback.hpp"
#include "support/games.hpp"
#include "support/simulated_network.hpp"

namespace minowell::test {
namespace {

using online::Farewell;

/// A `MockClient` answers pings, and otherwise says only what it is told to.
struct MockClient {
  explicit MockClient(SimulatedNetwork& its_network) : network(its_network), socket(network.dial()) {}

  void send(const online::ClientMessage& message) const { socket->send(encode(message)); }
  void run(Millis time) {
    for (const Millis end = network.now + time; network.now < end; network.step()) {
      while (const std::optional<std::string> bytes = socket->receive()) {
        const online::ServerMessage message = online::read_server_message(*bytes);
        if (const auto* const ping = std::get_if<online::Ping>(&message)) send(online::Pong{ping->time});
        if (const auto* const standing = std::get_if<online::Standing>(&message)) start = standing->start;
        if (const auto* const last = std::get_if<Farewell>(&message)) farewell = *last;
        mismatched = mismatched || std::holds_alternative<online::Mismatch>(message);
      }
    }
  }
  /// Returns why the server has ended the connection, after a moment.
  std::string refusal() {
    run(Millis{100});
    return farewell ? std::string(online::reason_names[farewell->reason]) + ": " + farewell->detail : "";
  }

  SimulatedNetwork& network;
  std::unique_ptr<online::Socket> socket;
  Millis start{};
  std::optional<Farewell> farewell;
  bool mismatched = false;
};

/// Two honest players and a mock are one second into a match. The mock has the second seat, which the first
/// attacks.
struct MatchWithMock {
  MatchWithMock() {
    mock.send(online::Hello{.name = "Mock"});
    mock.send(online::Wish{});
    mock.run(Millis{100});
    network.join({.name = "Cy"}, {}, network.bot(2, 20))->send(online::Wish{});
    ann->send(online::Wish{});
    mock.run(Millis{4000});
  }
  void play(std::vector<LogEntry> entries, Millis until) const {
    mock.send(online::Play{1, {Seat::second, 0, std::move(entries), until}});
  }
  void expect_no_harm() {
    network.run_until([&] { return !ann.records.empty(); });
    const Match end = play_to_end(*ann.records.front());
    EXPECT_EQ(end.place(Seat::second), 3);
    EXPECT_TRUE(end.at(Seat::second).retired());
    for (SimulatedNetwork::Guest& guest : network.guests)
      EXPECT_EQ(guest->state(), online::Client::State::connected);
  }

  SimulatedNetwork network;
  SimulatedNetwork::Guest& ann = network.join(
      {.name = "Ann", .new_room = online::Terms{"modern", {Mode::Kind::versus, 1}, 3}}, {}, network.bot(1));
  MockClient mock{network};
};

TEST(OnlineServer, AForgedLogEndsOnlyItsOwnConnection) {
  using Kind = GameInput::Kind;
  using Forgery = std::function<void(MatchWithMock&)>;
  const auto entry = [](GameInput input) {
    return Forgery([=](MatchWithMock& m) { m.play({{Millis{5}, input}}, Millis{9}); });
  };
  const auto message = [](const online::ClientMessage& sent) {
    return Forgery([=](MatchWithMock& m) { m.mock.send(sent); });
  };
  for (const auto& [forge, cause] : std::vector<std::pair<Forgery, std::string>>{
           {entry({Kind::win_round}), "a ruling of its own"},
           {entry({Kind::next_round}), "a ruling of its own"},
           {entry({.kind = Kind::garbage, .value = 1}), "not due"},
           {entry({.kind = Kind::target, .other = Seat{7}}), "a wrong seat"},
           {message(online::Play{1, {Seat::first}}), "not theirs"},
           {message(online::Play{2, {Seat::second}}), "not theirs"},
           {message(online::Play{1, {Seat::second, 4}}), "does not go on"},
           {message(online::Pong{Millis{1}}), "answers no ping"},
           {message(online::Hello{.name = "Again"}), "only one hello"},
           {[](MatchWithMock& m) { m.play({}, Millis{3000}); }, "ahead of the server's clock"},
           {[](MatchWithMock& m) { m.play({}, Millis{900}), m.play({}, Millis{800}); }, "back in time"},
           {[](MatchWithMock& m) { m.play(std::vector<LogEntry>(300), Millis{900}); }, "too many entries"},
           {[](MatchWithMock& m) { m.mock.socket->send("\x02\xff"); }, "cut off"},
           {[](MatchWithMock& m) { m.mock.socket->send(std::string(17'000, '\x02')); },
            "over the limit of 16 KiB"}}) {
    MatchWithMock match;
    forge(match);
    EXPECT_THAT(match.mock.refusal(), testing::HasSubstr(cause));
    match.ann->apply({Kind::concede});
    match.expect_no_harm();
  }
}

TEST(OnlineServer, APlayerCannotPutGarbageOff) {
  MatchWithMock match;
  for (int steps = 0; steps < 300 && !match.mock.farewell; ++steps) {
    match.play({}, match.network.now - match.mock.start);
    match.mock.run(Millis{100});
  }
  EXPECT_THAT(match.mock.refusal(), testing::HasSubstr("a landing is overdue"));
  match.expect_no_harm();
}

TEST(OnlineServer, APlayerWhoAnswersPingsButNeverPlaysForfeits) {
  MatchWithMock match;
  match.mock.run(Millis{15'000});
  EXPECT_THAT(match.mock.refusal(), testing::StartsWith("silent"));
  match.expect_no_harm();
}

TEST(OnlineServer, AFloodEndsItsOwnConnection) {
  MatchWithMock match;
  for (int count = 0; count < 1000; ++count) match.play({}, Millis{500});
  EXPECT_THAT(match.mock.refusal(), testing::StartsWith("too many messages"));
  match.expect_no_harm();
}

TEST(OnlineServer, TellsAPlayerWhoseBoardDiffersAndKeepsItsOwn) {
  MatchWithMock match;
  match.mock.send(online::Play{
      1, {Seat::second, 0, {{Millis{5}, {GameInput::Kind::tap, Action::hard_drop}}}, Millis{9}}, 1234});
  EXPECT_EQ(match.mock.refusal(), "");
  EXPECT_TRUE(match.mock.mismatched);
  EXPECT_EQ(match.ann->match()->round()->match().at(Seat::second).pieces(), 1);
}

TEST(OnlineServer, NobodyResumesWithoutTheToken) {
  MatchWithMock match;
  MockClient thief(match.network);
  thief.send(online::Hello{.name = "Ann", .resumption = online::Hello::Resumption{0}});
  EXPECT_NE(thief.refusal(), "");
  EXPECT_EQ(match.ann->state(), online::Client::State::connected);
}

TEST(OnlineServer, EachLimitHasItsReason) {
  using Reason = Farewell::Reason;
  SimulatedNetwork network(1, {.rooms = 1,
                               .connections = 3,
                               .connections_per_address = 2,
                               .attempts_per_address = {4, Millis{60'000}},
                               .bots = 1});
  const auto refusal = [&](const char* address, const online::Hello& hello, const char* code = "ROOM") {
    const std::optional<online::Client::End> end = network.join(hello, {.address = address}, {}, code)->end();
    return end ? std::optional(end->reason) : std::nullopt;
  };
  const online::Hello joins{.name = "X"};
  const online::Hello creates{.name = "X", .new_room = online::Terms{}};
  EXPECT_EQ(refusal("a", creates), std::nullopt);
  EXPECT_EQ(refusal("a", creates, "MORE"), Reason::server_full);
  EXPECT_EQ(refusal("a", joins), std::nullopt);
  EXPECT_EQ(refusal("a", joins), Reason::too_many_connections);
  for (int guess = 0; guess < 4; ++guess) EXPECT_EQ(refusal("b", joins, "GUESS"), Reason::no_such_room);
  EXPECT_EQ(refusal("b", joins), Reason::too_many_attempts);
  EXPECT_EQ(refusal("c", joins), std::nullopt);
  EXPECT_EQ(refusal("d", joins), Reason::server_full);
  for (int bots = 0; bots < 2; ++bots)
    network.guests.front()->send(online::Wish{online::Wish::Kind::add_bot, 1});
  network.run(Millis{300});
  EXPECT_EQ(network.guests.front()->roster().members.size(), 4U);
}

TEST(OnlineServer, AConnectionThatNeverFinishesItsHelloIsEnded) {
  struct Mute : online::Peer {
    void send(std::string /*message*/) override {}
    void close() override {}
  };
  SimulatedNetwork network;
  network.server.open(std::make_unique<Mute>(), "here", "ROOM", network.now);
  network.run(Millis{9000});
  EXPECT_EQ(network.server.connection_count(), 1U);
  network.run(Millis{2000});
  EXPECT_TRUE(network.server.idle());
}

/// Returns how a client ends, if a server sends it those messages and then hangs up.
online::Client::End end_after(const std::vector<std::string>& messages) {
  struct MockServer : online::Socket {
    explicit MockServer(const std::vector<std::string>& all) : left(all.begin(), all.end()) {}
    void send(std::string /*message*/) override {}
    std::optional<std::string> receive() override {
      if (left.empty()) return std::nullopt;
      std::string next = std::move(left.front());
      left.pop_front();
      return next;
    }
    bool closed() const override { return left.empty(); }

    std::deque<std::string> left;
  };
  online::Client client([&] { return std::make_unique<MockServer>(messages); }, {.name = "X"}, {}, {});
  for (std::size_t call = 0; call <= messages.size(); ++call) client.advance(Millis{10});
  return client.end().value();
}

TEST(OnlineClient, SaysWhichSideToUpdate) {
  using Kind = online::Client::End::Kind;
  EXPECT_EQ(end_after({std::string("\0\x63\x02 and then who knows what", 27)}).kind, Kind::update_client);
  EXPECT_EQ(end_after({encode(Farewell{{online::protocol_version, engine_revision - 1}})}).kind,
            Kind::update_server);
  EXPECT_EQ(end_after({}).kind, Kind::unreachable);

  SimulatedNetwork network;
  MockClient newer(network);
  newer.socket->send(std::string("\0\x63\x02 and then who knows what", 27));
  EXPECT_THAT(newer.refusal(), testing::StartsWith("another version"));
}

TEST(OnlineClient, RefusesWhatNoHonestServerSends) {
  using online::Progress;
  using online::Standing;
  const auto record_of = [](Recorder match) {
    match.stamp({});
    return encode_replay(match.replay());
  };
  const std::string welcome = encode(online::Welcome{});
  const std::string record = record_of(new_match(rule_set("modern"), 2, 1, {.online = true}));
  const std::string standing = encode(Standing{1, record, {}, Seat::first});
  const LogEntry landing{{}, {.kind = GameInput::Kind::garbage, .value = 20}};
  for (const auto& [messages, cause] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"rubbish"}, "the kind of message"},
           {{standing}, "one welcome"},
           {{welcome, welcome}, "one welcome"},
           {{welcome, encode(Progress{})}, "no match"},
           {{welcome, encode(Standing{1, "rubbish"})}, "replay"},
           {{welcome, encode(Standing{1, record, {}, Seat{5}})}, "not that of an online match"},
           {{welcome, encode(Standing{1, record_of(new_match(rule_set("modern"), 2, 1))})},
            "not that of an online match"},
           {{welcome, standing, standing}, "twice"},
           {{welcome, standing, encode(Progress{{{Seat::first}}})}, "our own seat"},
           {{welcome, standing, encode(Progress{{{Seat{4}}}})}, "no such seat"},
           {{welcome, standing, encode(Progress{{{Seat::second, 0, {landing}}}})}, "not due"}}) {
    EXPECT_THAT(end_after(messages).detail, testing::HasSubstr(cause));
  }
  EXPECT_EQ(end_after({encode(Farewell{.detail = "\x1b[2J"})}).detail, "?[2J");
}

}  // namespace
}  // namespace minowell::test
