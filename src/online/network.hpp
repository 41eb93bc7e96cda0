#pragma once

#include <memory>
#include <string>

#include "online/client.hpp"
#include "online/room_link.hpp"

namespace minowell::online {

/// A `LocalServer` is a server within the player's own program. It runs for as long as this object lives.
class LocalServer {
 public:
  virtual ~LocalServer() = default;

  /// Returns the address by which the others on this network reach it.
  virtual std::string url() const = 0;
};

/// The `Network` is the player's way to rooms. It opens nothing until it is asked to.
class Network {
 public:
  virtual ~Network() = default;

  /// The socket must not outlive the network.
  virtual std::unique_ptr<Socket> dial(const RoomLink& link) = 0;
  virtual bool can_host() const { return false; }
  /// Starts a server, if this network `can_host`. Throws an InputError if that fails.
  virtual std::shared_ptr<LocalServer> host() { return nullptr; }
};

}  // namespace minowell::online
