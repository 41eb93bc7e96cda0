#pragma once

#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "network/dialer.hpp"
#include "network/web_server.hpp"
#include "online/network.hpp"

namespace minowell::network {

/// A `BackgroundServer` runs a server on a thread of its own, and winds it down when it is destroyed.
class BackgroundServer : public online::LocalServer {
 public:
  explicit BackgroundServer(ServerOptions options) : server_(std::move(options)) {}
  BackgroundServer(const BackgroundServer&) = delete;
  BackgroundServer& operator=(const BackgroundServer&) = delete;
  ~BackgroundServer() override { server_.wind_down(); }

  std::string url() const override { return server_.url(); }

 private:
  WebServer server_;
  std::jthread thread_{[this] { server_.run(); }};
};

/// The `SystemNetwork` gives the window and the terminal real sockets.
class SystemNetwork : public online::Network {
 public:
  std::unique_ptr<online::Socket> dial(const online::RoomLink& link) override;
  bool can_host() const override { return true; }
  /// The server listens on all of this machine's IPv4 addresses, on the usual port if that is free.
  std::shared_ptr<online::LocalServer> host() override;

 private:
  std::optional<Dialer> dialer_;
};

}  // namespace minowell::network
