#include "network/dialer.hpp"

namespace minowell::network {
namespace {

/// The Windows program has no library for TLS, so such a connection fails at once, and says why.
class MissingTls : public online::Socket {
 public:
  void send(std::string /*message*/) override {}
  std::optional<std::string> receive() override { return std::nullopt; }
  bool closed() const override { return true; }
  std::string failure() const override {
    return "the Windows program has no https; open the link in a browser";
  }
};

}  // namespace

DialFunction secure_dialing(boost::asio::io_context& /*events*/) {
  return [](const online::RoomLink& /*link*/, const OnNews& /*on_news*/) {
    return std::make_unique<MissingTls>();
  };
}

}  // namespace minowell::network
