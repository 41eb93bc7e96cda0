// These tests run the real server on a thread, and reach it over loopback.
#include <gmock/gmock.h>

#include <list>
#include <mutex>

#include "bot/strength.hpp"
#include "network/system_network.hpp"
#include "platform/system.hpp"
#include "support/posix/raw_connection.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class OverSockets : public testing::Test {
 protected:
  using Reason = online::Farewell::Reason;

  void serve(network::ServerOptions options = {}) {
    options.port = 0;
    options.grace = Millis{100};
    options.log = [this](const std::string& line) {
      const std::scoped_lock lock(mutex_);
      log_ += line + '\n';
    };
    link = online::RoomLink::to_room(server.emplace(options).url() + "/ROOM");
  }

  std::string log() {
    const std::scoped_lock lock(mutex_);
    return log_;
  }

  void run_until(const std::function<bool()>& done) {
    for (const Millis end = platform::uptime_ms() + std::chrono::minutes{2}; !done();
         dialer.wait(Millis{5})) {
      if (platform::uptime_ms() > end)
        throw std::runtime_error("it never happened; the server says:\n" + log());
      for (online::Client& client : clients) client.advance(platform::uptime_ms());
    }
  }

  online::Client& join(const online::Hello& hello, const online::Seating& seating = {}) {
    online::Client& client =
        clients.emplace_back([this] { return dialer.dial(link); }, hello, seating, platform::uptime_ms());
    run_until([&] { return client.self() != nullptr || client.end(); });
    return client;
  }

  std::string get(const std::string& target, const std::string& more = "") const {
    return RawConnection(link.port)
        .send("GET " + target + " HTTP/1.1\r\nHost: a\r\n" + more + "\r\n")
        .read_until();
  }

  static std::string farewell(Reason reason) {
    return online::encode(online::Farewell{.reason = reason}).substr(0, 4);
  }

 private:
  std::mutex mutex_;
  std::string log_;

 protected:
  std::optional<network::BackgroundServer> server;
  online::RoomLink link;
  Worker bot_worker;
  network::Dialer dialer;
  std::list<online::Client> clients;
};

TEST_F(OverSockets, ThePagesOwnFilesAreServedAndNoOthers) {
  const TemporaryFolder home;
  home.write("web/index.html", "<p>the page");
  home.write("web/game.wasm", "the program");
  for (const char* const name : {"secret.txt", "web/inner/secret.txt", "web/.secret.txt", "web/secret.key"})
    home.write(name, "hidden");
  std::filesystem::create_symlink(home.path() / "secret.txt", home.path() / "web/link.txt");
  serve({.page = home.path() / "web"});

  for (const char* const target : {"/", "/index.html?a=b", "/K7QXM"})
    EXPECT_THAT(get(target), testing::AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("text/html"),
                                            testing::EndsWith("\r\n<p>the page")));
  const std::string program = get("/game.wasm");
  EXPECT_THAT(program, HasSubstr("Content-Type: application/wasm"));
  const std::string tag(split(std::string_view(program).substr(program.find("ETag: ") + 6), '\r').front());
  EXPECT_THAT(get("/game.wasm", "If-None-Match: " + tag + "\r\n"),
              testing::AllOf(StartsWith("HTTP/1.1 304"), testing::EndsWith("\r\n\r\n")));
  for (const char* const target : {"/../secret.txt", "/%2e%2e/secret.txt", "/inner/secret.txt",
                                   "/.secret.txt", "/secret.key", "/link.txt", "//etc/passwd", "*"})
    EXPECT_THAT(get(target), StartsWith("HTTP/1.1 404")) << target;
  EXPECT_THAT(RawConnection(link.port).send("POST / HTTP/1.1\r\n\r\n").read_until(),
              StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(RawConnection(link.port).send("\x16\x03\x01 rubbish\r\n\r\n").read_until(),
              StartsWith("HTTP/1.1 400"));
}

TEST_F(OverSockets, TheHealthCountsRoomsAndConnections) {
  serve();
  join({.name = "Ann", .new_room = online::Terms{}});
  EXPECT_THAT(get("/health"), HasSubstr(R"({"status":"ok","rooms":1,"connections":1,)"));
  EXPECT_THAT(get("/ROOM"), HasSubstr("minowell join LINK"));
}

TEST_F(OverSockets, OnlyAKnownPageMayConnect) {
  serve({.origins = {"https://friend.test"}});
  for (const std::string origin : {"http://game.test:8", "https://GAME.test:8", "https://friend.test"})
    EXPECT_THAT(RawConnection(link.port).upgrade("/ROOM", "Origin: " + origin + "\r\n"),
                StartsWith("HTTP/1.1 101"))
        << origin;
  for (const std::string origin :
       {"http://game.test", "http://game.test:8.other.test", "http://friend.test", "null"})
    EXPECT_THAT(RawConnection(link.port).upgrade("/ROOM", "Origin: " + origin + "\r\n"),
                StartsWith("HTTP/1.1 403"))
        << origin;
}

TEST_F(OverSockets, AForwardedAddressCountsOnlyBehindAProxy) {
  for (const bool behind_proxy : {false, true}) {
    serve({.behind_proxy = behind_proxy, .limits = {.connections_per_address = 1}});
    const auto greeted_from = [&](RawConnection& connection, const std::string& address) {
      connection.upgrade("/ROOM", "X-Forwarded-For: 192.0.2.99, " + address + "\r\n");
      return connection.send_frame(online::encode(online::Hello{.name = "Ann", .new_room = online::Terms{}}))
          .read_until("\r\n\r\n\x82");
    };
    RawConnection first(link.port);
    RawConnection neighbour(link.port);
    RawConnection stranger(link.port);
    greeted_from(first, "2001:db8::1");
    EXPECT_THAT(greeted_from(neighbour, "2001:db8::2"), HasSubstr(farewell(Reason::too_many_connections)));
    EXPECT_THAT(greeted_from(stranger, "192.0.2.1"),
                HasSubstr(farewell(behind_proxy ? Reason::code_taken : Reason::too_many_connections)));
  }
}

TEST_F(OverSockets, ConnectionsThatAskForNothingAreLimitedToo) {
  serve({.limits = {.connections_per_address = 1}});
  std::list<RawConnection> idle;
  for (int count = 0; count < 7; ++count) idle.emplace_back(link.port);
  EXPECT_THAT(RawConnection(link.port).read_until(), StartsWith("HTTP/1.1 429"));
  idle.clear();
  run_until([&] { return get("/health").starts_with("HTTP/1.1 200"); });
}

TEST_F(OverSockets, MockClientsHarmNobodyInAMatch) {
  serve();
  const online::Seating quick{
      .bot = [](const Rules& rules) { return bot::opponent(rules, bot::player_of({3, 30}), 1); },
      .bot_worker = &bot_worker};
  online::Client& ann =
      join({.name = "Ann", .new_room = online::Terms{.mode = {Mode::Kind::versus, 1}, .players = 3}}, quick);
  online::Client& bo = join({.name = "Bo"});
  const auto mock = [&](const std::string& name) {
    RawConnection connection(link.port);
    connection.upgrade("/ROOM");
    connection.send_frame(online::encode(online::Hello{.name = name})).read_until(name);
    return connection;
  };
  RawConnection forger = mock("Forger");
  forger.send_frame(online::encode(online::Wish{}));
  for (online::Client& client : clients) client.send(online::Wish{});
  run_until([&] { return ann.match() != nullptr; });

  const online::Play win{1, {Seat{2}, 0, {{{}, {GameInput::Kind::win_round}}}}};
  EXPECT_THAT(forger.send_frame(online::encode(win)).read_until("ruling"),
              HasSubstr(farewell(Reason::wrong_message)));
  EXPECT_THAT(mock("Rubbish").send_frame("\x7f\xff rubbish").read_until("the kind"),
              HasSubstr(farewell(Reason::wrong_message)));
  const std::string too_big{"\x88\x02\x03\xf1"};
  EXPECT_THAT(mock("Giant").send_frame(std::string(17'000, 'x')).read_until(too_big), HasSubstr(too_big));
  RawConnection flooder = mock("Flooder");
  for (int count = 0; count < 2000; ++count)
    flooder.send_frame(online::encode(online::Wish{online::Wish::Kind::not_ready}));
  EXPECT_THAT(flooder.read_until(farewell(Reason::too_many_messages)),
              HasSubstr(farewell(Reason::too_many_messages)));
  const RawConnection silent = mock("Silent");

  run_until([&] { return bo.match() && bo.match()->round()->match().at(Seat{2}).pieces() >= 3; });
  bo.apply({GameInput::Kind::concede});
  run_until([&] { return ann.match()->standing().over() && bo.match()->standing().over(); });
  EXPECT_EQ(ann.match()->standing().place(Seat::first), 1);
  EXPECT_EQ(bo.match()->standing().place(Seat::first), 2);
  EXPECT_THAT(log(), HasSubstr("is refused: a message is over the limit of 16 KiB"));
}

TEST_F(OverSockets, ATabThatIsClosedLeavesAtOnce) {
  serve();
  const online::Client& ann = join({.name = "Ann", .new_room = online::Terms{}});
  {
    RawConnection tab(link.port);
    tab.upgrade("/ROOM");
    tab.send_frame(online::encode(online::Hello{.name = "Tab"})).read_until("Tab");
    tab.send_frame("\x03\xe9", 8).read_until();
  }
  run_until([&] {
    return log().find("\"Tab\" is out: left") != std::string::npos && ann.roster().members.size() == 1;
  });
}

TEST_F(OverSockets, AStoppedServerSaysSoAndThenCannotBeReached) {
  serve();
  const online::Client& ann = join({.name = "Ann", .new_room = online::Terms{}});
  server.reset();
  run_until([&] { return ann.end().has_value(); });
  EXPECT_EQ(ann.end()->reason, Reason::shutting_down);
  const online::Client& late = join({.name = "Late"});
  EXPECT_EQ(late.end()->kind, online::Client::End::Kind::unreachable);
  EXPECT_EQ(late.end()->detail, "Connection refused");
}

// The server's end is the same class, with the same limit.
TEST_F(OverSockets, WhatTheOtherEndDoesNotReadIsNotKeptWithoutBound) {
  serve();
  const std::unique_ptr<online::Socket> socket = dialer.dial(link);
  for (int count = 0; count < 300; ++count) socket->send(std::string(16'000, 'x'));
  run_until([&] { return socket->closed(); });
  EXPECT_EQ(socket->failure(), "No buffer space available");
}

}  // namespace
}  // namespace minowell::test
