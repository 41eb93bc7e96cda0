#pragma once

#include <emscripten/val.h>

#include <memory>
#include <utility>

#include "online/network.hpp"

namespace minowell::browser {

/// The `PageNetwork` reaches rooms through the browser's own WebSocket, which web/src/socket.ts wraps.
class PageNetwork : public online::Network {
 public:
  explicit PageNetwork(emscripten::val host) : host_(std::move(host)) {}

  std::unique_ptr<online::Socket> dial(const online::RoomLink& link) override;

 private:
  emscripten::val host_;
};

}  // namespace minowell::browser
