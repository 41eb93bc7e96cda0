#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "online/server.hpp"

namespace minowell::network {

inline constexpr int default_port = 8317;

struct ServerOptions {
  std::string address = "127.0.0.1";
  /// With 0, the system chooses a free port.
  int port = default_port;
  /// This is the folder of the web page. It is empty if there is none.
  std::filesystem::path page{};
  /// Pages from these origins may connect, besides the server's own.
  std::vector<std::string> origins{};
  /// Every connection comes through a reverse proxy, which gives the player's address in X-Forwarded-For.
  bool behind_proxy = false;
  online::Limits limits{};
  /// Running rounds get this long to finish when the server winds down.
  Millis grace{60'000};
  std::function<void(const std::string&)> log = [](const std::string& /*line*/) {};
  /// Seeds and tokens come from here, or if this is empty, from the system.
  std::function<std::uint64_t()> random{};
};

/// The `WebServer` puts the rooms and the web page on one port. All of it runs on the thread that calls
/// `run`, except for the bots' thinking.
class WebServer {
 public:
  /// Starts listening. Throws an InputError if it cannot.
  explicit WebServer(ServerOptions options);
  WebServer(const WebServer&) = delete;
  WebServer& operator=(const WebServer&) = delete;
  ~WebServer();

  /// Returns the address to give out. A server that listens everywhere gives this machine's address on its
  /// network.
  const std::string& url() const;
  /// Serves until it has wound down.
  void run();
  /// Lets the running rounds finish, and then ends `run`. A second call does not wait for them. Any thread
  /// may call it.
  void wind_down();
  /// Has SIGTERM and SIGINT call `wind_down`.
  void wind_down_on_signals();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace minowell::network
