#pragma once

#include <deque>
#include <list>
#include <memory>
#include <utility>

#include "bot/strength.hpp"
#include "engine/random.hpp"
#include "online/client.hpp"
#include "online/server.hpp"
#include "store/rule_library.hpp"

// This header runs a server and its clients over simulated links, in simulated time.

namespace minowell::test {

/// A `Route` is the way between one client and the server. Like TCP, it keeps messages in order.
struct Route {
  Millis delay{};
  Millis jitter{};
  /// Nothing gets through before this time, and no connection can be made.
  Millis stalled_until{};
  std::string address = "here";
};

/// A `Wire` is one connection.
struct Wire {
  /// A message with no value stands for the end of the connection.
  using Queue = std::deque<std::pair<Millis, std::optional<std::string>>>;

  std::shared_ptr<const Route> route;
  std::string code;
  std::optional<online::Server::ConnectionId> id{};
  Queue to_server{};
  Queue to_client{};
  /// The wire was cut, and neither end is told.
  bool cut = false;
};

class SimulatedNetwork {
 public:
  struct Guest {
    std::shared_ptr<Route> route;
    /// The guest's own clock is this far ahead of the server's.
    Millis clock_offset{};
    std::shared_ptr<Wire> wire{};
    std::optional<online::Client> client{};
    std::vector<std::shared_ptr<const Replay>> records{};

    online::Client* operator->() { return &*client; }
  };

  explicit SimulatedNetwork(std::uint64_t seed = 1, online::Limits limits = {},
                            const std::function<std::uint64_t()>& random = {})
      : random_(seed, Random::Stream::garbage),
        server({.rule_sets = rule_sets(),
                .bot_worker = worker_,
                .random = random ? random : [next = seed * 1000]() mutable { return ++next; },
                .date = [] { return Date{std::chrono::hours{495'000}}; },
                .log = [this](const std::string& line) { log += line + '\n'; }},
               limits) {}

  /// Returns a connection on which a test can send anything.
  std::unique_ptr<online::Socket> dial(std::shared_ptr<const Route> route = std::make_shared<Route>(),
                                       const std::string& code = "ROOM") {
    return std::make_unique<ClientEnd>(
        *this, wires_.emplace_back(std::make_shared<Wire>(Wire{std::move(route), code})));
  }

  Guest& join(const online::Hello& hello, Route route = {}, online::Seating seating = {},
              const std::string& code = "ROOM") {
    Guest& guest = guests.emplace_back(
        Guest{std::make_shared<Route>(std::move(route)), Millis{random_.below(1'000'000)}});
    const auto redial = [this, &guest, code] {
      std::unique_ptr<online::Socket> socket = dial(guest.route, code);
      guest.wire = wires_.back();
      return socket;
    };
    guest.client.emplace(redial, hello, std::move(seating), now + guest.clock_offset);
    run_until([&] { return guest->state() != online::Client::State::connecting; });
    return guest;
  }

  /// Returns a learner's bot, which thinks little and attacks often.
  online::Seating bot(std::uint64_t seed, int speed = 50) {
    return {.bot = [=](const Rules& rules) { return bot::opponent(rules, bot::player_of({4, speed}), seed); },
            .bot_worker = &worker_};
  }

  void step() {
    now += tick;
    deliver_to_server();
    if (now >= next_server_tick_) {
      server.advance(now);
      next_server_tick_ = now + online::Server::tick;
    }
    for (Guest& guest : guests) {
      guest->advance(now + guest.clock_offset);
      for (const auto& match : guest->take_finished()) guest.records.push_back(match->replay());
    }
    while (worker_.work_for(std::chrono::seconds{1})) {
    }
  }
  void run(Millis time) {
    for (const Millis end = now + time; now < end;) step();
  }
  /// Throws if that takes longer than the limit.
  void run_until(const std::function<bool()>& done, Millis limit = std::chrono::minutes{10}) {
    for (const Millis end = now + limit; !done(); step()) {
      if (now > end) throw std::runtime_error("it never happened; the server says:\n" + log);
    }
  }

 private:
  struct ClientEnd : online::Socket {
    ClientEnd(SimulatedNetwork& its_network, std::shared_ptr<Wire> its_wire)
        : network(its_network), wire(std::move(its_wire)) {}
    ~ClientEnd() override { network.post(*wire, wire->to_server, std::nullopt); }

    void send(std::string message) override { network.post(*wire, wire->to_server, std::move(message)); }
    std::optional<std::string> receive() override {
      if (!network.has_arrived(*wire, wire->to_client) || !wire->to_client.front().second)
        return std::nullopt;
      std::optional<std::string> message = std::move(wire->to_client.front().second);
      wire->to_client.pop_front();
      return message;
    }
    bool closed() const override {
      return network.has_arrived(*wire, wire->to_client) && !wire->to_client.front().second;
    }

    SimulatedNetwork& network;
    std::shared_ptr<Wire> wire;
  };

  struct ServerEnd : online::Peer {
    ServerEnd(SimulatedNetwork& its_network, std::shared_ptr<Wire> its_wire)
        : network(its_network), wire(std::move(its_wire)) {}

    void send(std::string message) override { network.post(*wire, wire->to_client, std::move(message)); }
    void close() override { network.post(*wire, wire->to_client, std::nullopt); }

    SimulatedNetwork& network;
    std::shared_ptr<Wire> wire;
  };

  static const std::vector<std::shared_ptr<const RuleSet>>& rule_sets() {
    static const auto sets = RuleLibrary("").built_in_catalogue().sets;
    return sets;
  }
  void post(const Wire& wire, Wire::Queue& queue, std::optional<std::string> message) {
    const Millis jitter{random_.below(static_cast<int>(wire.route->jitter.count()) + 1)};
    queue.emplace_back(now + wire.route->delay + jitter, std::move(message));
  }
  bool has_arrived(const Wire& wire, const Wire::Queue& queue) const {
    return !wire.cut && !queue.empty() && now >= std::max(queue.front().first, wire.route->stalled_until);
  }
  void deliver_to_server() {
    for (const std::shared_ptr<Wire>& wire : wires_) {
      for (; has_arrived(*wire, wire->to_server); wire->to_server.pop_front()) {
        if (!wire->id)
          wire->id =
              server.open(std::make_unique<ServerEnd>(*this, wire), wire->route->address, wire->code, now);
        const std::optional<std::string>& message = wire->to_server.front().second;
        if (message) {
          server.receive(*wire->id, *message, now);
        } else {
          server.drop(*wire->id);
        }
      }
    }
  }

  Random random_;
  Worker worker_{Worker::Runs::in_slices};
  std::list<std::shared_ptr<Wire>> wires_;
  Millis next_server_tick_{};

 public:
  Millis now{5000};
  Millis tick{10};
  std::string log;
  online::Server server;
  std::list<Guest> guests;
};

}  // namespace minowell::test
