// This benchmark loads a server with clients that play recorded games. docs/benchmarks.md has the method and
// the figures.
//
//   server_bench [PLAYERS] [MATCHES] [SEATS]
#include <fmt/format.h>
#include <sched.h>

#include <algorithm>
#include <deque>
#include <numeric>
#include <queue>
#include <ranges>

#include "harness/process.hpp"
#include "network/dialer.hpp"
#include "network/machine.hpp"
#include "network/web_server.hpp"
#include "platform/system.hpp"
#include "support/simulated_network.hpp"

namespace minowell {
namespace {

using std::chrono::nanoseconds;

/// A recording fits only the pieces that it was played with, so every match has this seed.
constexpr std::uint64_t seed = 7;
constexpr Millis round_length{30'000};
constexpr int recordings = 8;

/// A `Script` is all that one seat sent in a round.
using Script = std::vector<online::Play>;

online::Terms terms_for(int seats) {
  return {.mode = {Mode::Kind::versus, 1}, .players = seats};
}

/// A `Tap` passes a client's messages on, and copies its play into a script.
struct Tap : online::Socket {
  Tap(std::unique_ptr<online::Socket> its_socket, Script& its_script)
      : socket(std::move(its_socket)), script(its_script) {}

  void send(std::string message) override {
    if (const online::ClientMessage read = online::read_client_message(message);
        std::holds_alternative<online::Play>(read))
      script.push_back(std::get<online::Play>(read));
    socket->send(std::move(message));
  }
  std::optional<std::string> receive() override { return socket->receive(); }
  bool closed() const override { return socket->closed(); }

  std::unique_ptr<online::Socket> socket;
  Script& script;
};

/// Has bots play a round at the speed of good players, over a simulated network.
std::vector<Script> record_round(int number, int seats) {
  test::SimulatedNetwork network(1, {}, [] { return seed; });
  std::vector<Script> scripts(seats);
  for (int seat = 0; seat < seats; ++seat) {
    const online::Hello hello{.name = "a",
                              .new_room = seat == 0 ? std::optional(terms_for(seats)) : std::nullopt};
    test::SimulatedNetwork::Guest& guest = network.guests.emplace_back();
    guest.client.emplace([&, seat] { return std::make_unique<Tap>(network.dial(), scripts[seat]); }, hello,
                         network.bot(number * seats + seat, 20 + (number + seat) % 10), network.now);
    network.run(Millis{100});
    guest->send(online::Wish{});
  }
  network.run(online::countdown + round_length);
  for (test::SimulatedNetwork::Guest& guest : network.guests | std::views::drop(1))
    guest->apply({GameInput::Kind::concede});
  network.run_until([&] { return !network.guests.front().records.empty(); });
  return scripts;
}

void run_on_core(int core) {
  cpu_set_t cores{};
  CPU_SET(core, &cores);
  sched_setaffinity(0, sizeof cores, &cores);
}

/// The `Load` is all the clients. They do no more than send their scripts in time, and note when each part
/// reaches the others.
class Load {
 public:
  Load(online::RoomLink server, int players, int seats)
      : server_(std::move(server)), rooms_(players / seats) {
    for (int number = 0; number < recordings; ++number) rounds_.push_back(record_round(number, seats));
    for (int number = 0; Room & room : rooms_) {
      room.scripts = &rounds_[number % recordings];
      room.players.resize(seats);
      server_.code = fmt::format("ROOM{}", number++);
      for (Player& player : room.players) join(room, player);
    }
  }

  Load(const Load&) = delete;
  Load& operator=(const Load&) = delete;
  /// The sockets go on receiving while they close one by one, but by then there is nobody to play.
  ~Load() { closing_ = true; }

  /// Plays that many matches in each room. The rooms start one after another, and then each goes on at once.
  void play(int matches, const std::function<void()>& after_each) {
    for (int number = 0; Room & room : rooms_) {
      const nanoseconds start = platform::uptime() + (round_length * number++) / std::ssize(rooms_);
      for (Player& player : room.players) due_.push({start, &player, 0});
    }
    for (int match = 1; match <= matches; ++match) {
      while (finished_ < match * std::ssize(rooms_)) step();
      after_each();
    }
  }

  /// Returns how many parts have arrived since the last call, for each step of delay. The last step has all
  /// the longer ones.
  std::vector<int> take_delays() { return std::exchange(delays_, std::vector<int>(delays_.size())); }
  static constexpr std::chrono::microseconds delay_step{10};

 private:
  struct Player {
    std::unique_ptr<online::Socket> socket;
    bool welcomed = false;
    const Script* script = nullptr;
    online::StandingId standing = 0;
    nanoseconds start{};
    /// Each message of the script so far was sent at this time.
    std::vector<nanoseconds> sent;
  };
  struct Room {
    const std::vector<Script>* scripts = nullptr;
    std::deque<Player> players;
  };
  /// At this time a player sends their next message of that standing, or with 0, says that they are ready.
  struct Due {
    nanoseconds time;
    Player* player;
    online::StandingId standing;

    bool operator<(const Due& other) const { return time > other.time; }
  };

  void join(Room& room, Player& player) {
    player.socket = dialer_.dial(server_, [this, &room, &player] {
      if (closing_) return;
      while (const std::optional<std::string> message = player.socket->receive())
        handle(room, player, online::read_server_message(*message));
      if (player.socket->closed()) throw SystemError("a connection has ended: " + player.socket->failure());
    });
    const bool first = &player == &room.players.front();
    const online::Terms terms = terms_for(static_cast<int>(room.players.size()));
    player.socket->send(
        online::encode(online::Hello{.name = "a", .new_room = first ? std::optional(terms) : std::nullopt}));
    while (!player.welcomed) step();
  }

  void handle(Room& room, Player& player, const online::ServerMessage& message) {
    player.welcomed = true;
    if (const auto* const farewell = std::get_if<online::Farewell>(&message))
      throw SystemError(fmt::format("a client is refused: {} {}", online::reason_names[farewell->reason],
                                    farewell->detail));
    if (const auto* const ping = std::get_if<online::Ping>(&message))
      player.socket->send(online::encode(online::Pong{ping->time}));
    if (const auto* const progress = std::get_if<online::Progress>(&message))
      note_delay(room, progress->parts.front());
    const auto* const standing = std::get_if<online::Standing>(&message);
    if (standing == nullptr) return;
    // A match of one round has two standings, and the second is its end.
    player.standing = standing->id;
    if (standing->id % 2 == 1) {
      player.script = &room.scripts->at(ordinal(*standing->seat));
      player.start = platform::uptime() + online::countdown;
      player.sent.clear();
      plan_next(player);
      return;
    }
    finished_ += &player == &room.players.front() ? 1 : 0;
    player.socket->send(online::encode(online::Wish{}));
  }

  void note_delay(const Room& room, const online::LogPart& part) {
    const Player& sender = room.players.at(ordinal(part.seat));
    const auto play = std::ranges::lower_bound(*sender.script, part.until, {},
                                               [](const online::Play& one) { return one.part.until; });
    const nanoseconds delay = platform::uptime() - sender.sent.at(play - sender.script->begin());
    ++delays_[std::min<std::size_t>(delay / delay_step, delays_.size() - 1)];
  }

  void plan_next(Player& player) {
    if (player.sent.size() < player.script->size())
      due_.push({player.start + player.script->at(player.sent.size()).part.until, &player, player.standing});
  }

  void step() {
    while (!due_.empty() && due_.top().time <= platform::uptime()) {
      const Due due = due_.top();
      due_.pop();
      Player& player = *due.player;
      if (due.standing != player.standing) continue;
      if (due.standing == 0) {
        player.socket->send(online::encode(online::Wish{}));
        continue;
      }
      online::Play play = player.script->at(player.sent.size());
      play.standing = due.standing;
      player.sent.push_back(platform::uptime());
      player.socket->send(online::encode(play));
      plan_next(player);
    }
    dialer_.wait(Millis{1});
  }

  bool closing_ = false;
  online::RoomLink server_;
  network::Dialer dialer_;
  std::deque<std::vector<Script>> rounds_;
  std::deque<Room> rooms_;
  std::priority_queue<Due> due_;
  std::vector<int> delays_ = std::vector<int>(100'000);
  int finished_ = 0;
};

/// This is the child process. It is the server of `minowell serve`, but for the fixed seed.
void serve() {
  run_on_core(0);
  network::ServerOptions options{.port = 0, .grace = {}, .random = [] { return seed; }};
  options.limits.allow_per_address(options.limits.connections);
  network::WebServer server(options);
  fmt::print("{}\n", server.url());
  std::fflush(stdout);
  server.run();
}

void measure(const char* program, int players, int matches, int seats) {
  const test::Pipe output;
  test::Process server({program, "serve"}, {}, [&] { dup2(output.writer.get(), STDOUT_FILENO); });
  run_on_core(1);
  Load load(online::RoomLink::to_server(test::read_some(output.reader.get(), Millis{10'000})), players,
            seats);

  fmt::print("{} players in rooms of {}\nmatch  relayed/s  median ms  99% ms  longest ms  core  MiB\n",
             players, seats);
  nanoseconds began = platform::uptime();
  nanoseconds busy = server.processor_time();
  load.play(matches, [&, match = 0]() mutable {
    const std::chrono::duration<double> time = platform::uptime() - std::exchange(began, platform::uptime());
    const nanoseconds used = server.processor_time() - std::exchange(busy, server.processor_time());
    std::vector<int> within = load.take_delays();
    std::partial_sum(within.begin(), within.end(), within.begin());
    const auto at = [&](double share) {
      const auto steps = std::ranges::lower_bound(within, share * within.back()) - within.begin() + 1;
      return std::chrono::duration<double, std::milli>(steps * Load::delay_step).count();
    };
    fmt::print("{:5}  {:9.0f}  {:9.2f}  {:6.2f}  {:10.1f}  {:3.0f}%  {:.1f}\n", ++match,
               within.back() / time.count(), at(0.5), at(0.99), at(1), 100 * (used / time),
               std::stod(server.status("VmRSS")) / 1024);
    std::fflush(stdout);
  });
}

}  // namespace
}  // namespace minowell

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto number = [&](std::size_t index, int usual) {
    return index < words.size() ? std::stoi(words[index]) : usual;
  };
  minowell::network::prepare_to_serve();
  if (words == std::vector<std::string>{"serve"}) {
    minowell::serve();
  } else {
    minowell::measure(argv[0], number(0, 2000), number(1, 5), number(2, 2));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
