// These tests run real servers and clients as processes, on loopback.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <cstring>
#include <list>
#include <nlohmann/json.hpp>

#include "harness/terminal_game.hpp"
#include "online/room_link.hpp"
#include "store/player_files.hpp"
#include "support/posix/raw_connection.hpp"
#include "support/rule_sets.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;

/// A `Running` program has a home of its own, and what it has printed can be read at any time.
class Running {
 public:
  explicit Running(Arguments arguments, Environment environment = {}) {
    arguments.insert(arguments.begin(), MINOWELL_PROGRAM);
    environment["HOME"] = home.path();
    process.emplace(arguments, environment, [this] {
      if (freopen((home.path() / "out").c_str(), "w", stdout) == nullptr ||
          freopen((home.path() / "err").c_str(), "w", stderr) == nullptr)
        _exit(1);
    });
  }

  std::string first_line(const char* stream = "out") const {
    EXPECT_TRUE(eventually([&] { return home.read(stream).find('\n') != std::string::npos; }))
        << home.read("err");
    return std::string(split(home.read(stream), '\n').front());
  }
  bool says(const std::string& words) const {
    return eventually([&] { return home.read("err").find(words) != std::string::npos; });
  }
  nlohmann::json result() {
    eventually([this] { return !process->running(); }, std::chrono::minutes{3});
    EXPECT_EQ(process->finish(), 0) << home.read("err");
    return nlohmann::json::parse(home.read("out"));
  }
  Finished then(Arguments arguments) const {
    arguments.insert(arguments.begin(), MINOWELL_PROGRAM);
    return run(arguments, {{"HOME", home.path()}});
  }

  TemporaryFolder home;
  std::optional<Process> process;
};

TEST(Serving, TwoBotsFinishTheirRoundAfterSigtermAndStoreTheSameReplay) {
  Running server({"serve", "--port", "0"});
  const std::string url = server.first_line();
  ASSERT_THAT(url, testing::MatchesRegex("http://127.0.0.1:[0-9]+"));
  Running weak({"join", url, "--create", "--rules", "league", "--players", "2", "--bot", "1", "--json"});
  const std::string link = weak.first_line("err");
  Running strong({"join", link, "--name", "Strong", "--bot", "6@6", "--json"});
  ASSERT_TRUE(server.says("a match of 2 begins under league"));
  Running spectator({"join", link, "--watch", "--json"});
  ASSERT_TRUE(server.says("\"Spectator\" watches"));

  server.process->signal(SIGTERM);
  ASSERT_TRUE(server.says("winding down"));
  EXPECT_THAT(
      RawConnection(online::RoomLink::to_room(link).port).send("GET /health HTTP/1.1\r\n\r\n").read_until(),
      HasSubstr(" 503 "));
  EXPECT_THAT(weak.then({"join", link, "--bot", "1"}).err, HasSubstr("The server has been stopped."));

  const std::array results{weak.result(), strong.result()};
  EXPECT_EQ(results[0]["place"].get<int>() + results[1]["place"].get<int>(), 3);
  EXPECT_EQ(results[0]["players"], results[1]["players"]);
  EXPECT_EQ(spectator.result()["players"], results[0]["players"]);
  EXPECT_EQ(server.process->finish(), 0);
  for (std::size_t index = 0; const Running* const bot : {&weak, &strong}) {
    const nlohmann::json& result = results.at(index++);
    EXPECT_EQ(bot->then({"replay", "export", result["id"].dump(), bot->home.path() / "game.mwr"}).status, 0);
    const nlohmann::json record = nlohmann::json::parse(bot->then({"scores", "--json"}).out).at(0);
    EXPECT_EQ(record["place"], result["place"]);
    EXPECT_EQ(record["bot"], true);
  }
  EXPECT_EQ(weak.home.read("game.mwr"), strong.home.read("game.mwr"));
  EXPECT_THAT(weak.then({"replay", "verify", weak.home.path() / "game.mwr"}).out, HasSubstr(": ok: League"));
}

TEST(Serving, WrongInputIsStatusTwoAndABusyPortOrALostServerIsOne) {
  Running server({"serve", "--port", "0"});
  const std::string url = server.first_line();
  const std::string link = url + "/ROOM";
  for (const auto& [arguments, cause] : std::vector<std::pair<Arguments, std::string>>{
           {{"serve", "--listen", "somewhere"}, "is no IP address"},
           {{"serve", "--page", server.home.path()}, "there is no index.html"},
           {{"join", url}, "must end in a room's code"},
           {{"join", link, "--bot", "1"}, link + ": There is no such room."},
           {{"join", link, "--bot", "6"}, "from 1 to 5"},
           {{"join", link, "--json"}, "--json needs --bot"},
           {{"join", link, "--rules", "league"}, "need --create"},
           {{"join", link, "--name", std::string(21, 'x')}, "1 to 20 characters"},
           {{"join", link, "--create", "--rules", "towr"}, "did you mean \"tower\""},
           {{"join", link, "--create", "--mode", "zen"}, "a race must have an end"},
           {{"join", link, "--create", "--rules", "tower", "--first-to", "2"}, "only for a battle"}}) {
    const Finished finished = server.then(arguments);
    EXPECT_EQ(finished.status, 2) << cause;
    EXPECT_THAT(finished.err, HasSubstr(cause));
  }
  const Finished second = server.then({"serve", "--port", url.substr(url.rfind(':') + 1)});
  EXPECT_EQ(second.status, 1);
  EXPECT_THAT(second.err, HasSubstr("Address already in use"));
  server.process.reset();
  const Finished late = server.then({"join", link, "--bot", "1"});
  EXPECT_EQ(late.status, 1);
  EXPECT_THAT(late.err, HasSubstr("The server cannot be reached. (Connection refused)"));
}

TEST(Serving, TheGameHasNoSocketUntilThePlayerAsks) {
  const Running server({"serve", "--port", "0"});
  TerminalGame game({"--terminal"}, {{"HOME", server.home.path()}});
  const auto sockets = [&] {
    return std::ranges::count_if(
        std::filesystem::directory_iterator(fmt::format("/proc/{}/fd", game.id())), [](const auto& entry) {
          std::error_code closed;
          return std::filesystem::read_symlink(entry, closed).string().starts_with("socket:");
        });
  };
  ASSERT_TRUE(game.shows("Online"));
  game.send("\x1b[B\x1b[B\r\x1b[B\x1b[B\r");
  ASSERT_TRUE(game.shows("Type or paste"));
  EXPECT_EQ(sockets(), 0);
  game.send(server.first_line() + "\r");
  ASSERT_TRUE(game.shows("Player (you, the owner)"));
  EXPECT_EQ(sockets(), 1);
}

/// Returns the manual's configuration of nginx, with each of its examples replaced.
std::string nginx_configuration(const std::map<std::string, std::string>& replacements) {
  const std::string page = read_text_file(source_path("docs/server.md"));
  std::string text = page.substr(page.find("```nginx\n") + 9);
  text.erase(text.find("```"));
  for (const auto& [example, real] : replacements) text.replace(text.find(example), example.size(), real);
  return text;
}

TEST(RealNginx, SpreadsRoomsOverTwoServersWithTls) {
  const std::array<Running, 2> servers{Running({"serve", "--port", "0", "--behind-proxy"}),
                                       Running({"serve", "--port", "0", "--behind-proxy"})};
  const auto address_of = [](const Running& server) {
    return server.first_line().substr(std::strlen("http://"));
  };
  const std::string address = address_of(Running({"serve", "--port", "0"}));
  const std::string port = address.substr(address.find(':'));
  const TemporaryFolder home;
  const std::string certificate = home.path() / "certificate.pem";
  const std::string key = home.path() / "key.pem";
  ASSERT_EQ(run({"openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost",
                 "-addext", "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate},
                {})
                .status,
            0);
  const std::string site = nginx_configuration({{"127.0.0.1:8001", address_of(servers[0])},
                                                {"127.0.0.1:8002", address_of(servers[1])},
                                                {"listen 443", "listen " + address},
                                                {"/etc/ssl/game.pem", certificate},
                                                {"/etc/ssl/game.key", key}});
  std::string folders;
  for (const char* const kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
    folders += fmt::format("{}_temp_path .;", kind);
  const std::string file = home.write(
      "nginx.conf",
      fmt::format("daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {} {} }}",
                  folders, site));
  const Process nginx({"/usr/sbin/nginx", "-p", home.path(), "-e", "stderr", "-c", file}, {});
  ASSERT_TRUE(eventually([&] { return !home.read("pid").empty(); }));

  const Environment trusting{{"SSL_CERT_FILE", certificate}};
  std::list<Running> owners;
  for (int room = 0; room < 24; ++room) {
    owners
        .emplace_back(Arguments{"join", fmt::format("https://localhost{}/ROOM{}", port, room), "--create",
                                "--first-to", "1", "--bot", "1", "--json"},
                      trusting)
        .first_line("err");
  }
  // Each server has some of the rooms, and a guest finds the right one in any letter case.
  for (const Running& server : servers) {
    const std::string log = server.home.read("err");
    ASSERT_THAT(log, HasSubstr("room ROOM"));
    const std::string code(split(std::string_view(log).substr(log.find("room ROOM") + 5), ':').front());
    Running guest(
        {"join", fmt::format("wss://localhost{}/{}", port, lower_case(code)), "--bot", "6@6", "--json"},
        trusting);
    EXPECT_EQ(guest.result()["seats"], 2);
  }
  EXPECT_THAT(owners.front().then({"join", "https://localhost" + port + "/ROOM0", "--bot", "1"}).err,
              HasSubstr("certificate verify failed"));
  EXPECT_TRUE(Running({"join", "https://127.0.0.1" + port + "/ROOM0", "--bot", "1"}, trusting)
                  .says("certificate verify failed"));
}

}  // namespace
}  // namespace minowell::test
