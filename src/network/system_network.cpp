#include "network/system_network.hpp"

#include "network/page.hpp"

namespace minowell::network {

std::unique_ptr<online::Socket> SystemNetwork::dial(const online::RoomLink& link) {
  if (!dialer_) dialer_.emplace();
  return dialer_->dial(link);
}

std::shared_ptr<online::LocalServer> SystemNetwork::host() {
  // The host has left by the time that it winds down, so the grace is only for hearing of that.
  ServerOptions options{.address = "0.0.0.0", .page = Page::usual_folder(), .grace = Millis{200}};
  try {
    return std::make_shared<BackgroundServer>(options);
  } catch (const SystemError&) {
    options.port = 0;
    return std::make_shared<BackgroundServer>(options);
  }
}

}  // namespace minowell::network
