#pragma once

#include <memory>
#include <optional>

#include "online/network.hpp"
#include "support/simulated_network.hpp"

namespace minowell::test {

/// This is the application's network in a test. Every link leads to one simulated server, which starts when
/// it is first needed.
class SimulatedInternet : public online::Network {
 public:
  std::unique_ptr<online::Socket> dial(const online::RoomLink& link) override {
    dialled.push_back(link.text());
    return rooms().dial(route, link.code);
  }
  bool can_host() const override { return true; }
  std::shared_ptr<online::LocalServer> host() override {
    auto server = std::make_shared<OwnServer>();
    hosted = server;
    return server;
  }

  SimulatedNetwork& rooms() { return rooms_ ? *rooms_ : rooms_.emplace(); }
  /// The server and its other guests go on in whole ticks, and the rest of the time is kept for the next
  /// call.
  void run(Millis time) {
    if (!rooms_) return;
    for (owed_ += time; owed_ >= rooms_->tick; owed_ -= rooms_->tick) rooms_->step();
  }

  std::shared_ptr<Route> route = std::make_shared<Route>(Route{Millis{20}});
  std::vector<std::string> dialled;
  std::weak_ptr<online::LocalServer> hosted;

 private:
  struct OwnServer : online::LocalServer {
    std::string url() const override { return "http://192.168.1.5:8317"; }
  };

  std::optional<SimulatedNetwork> rooms_;
  Millis owed_{};
};

}  // namespace minowell::test
