#include "browser/page_network.hpp"

namespace minowell::browser {
namespace {

class PageSocket : public online::Socket {
 public:
  explicit PageSocket(emscripten::val socket) : socket_(std::move(socket)) {}
  PageSocket(const PageSocket&) = delete;
  PageSocket& operator=(const PageSocket&) = delete;
  ~PageSocket() override { socket_.call<void>("close"); }

  void send(std::string message) override {
    socket_.call<void>("send", emscripten::typed_memory_view(
                                   message.size(), reinterpret_cast<const std::uint8_t*>(message.data())));
  }
  std::optional<std::string> receive() override {
    const auto message = socket_.call<emscripten::val>("receive");
    return message.isUndefined() ? std::nullopt : std::optional(message.as<std::string>());
  }
  bool closed() const override { return socket_["closed"].as<bool>(); }
  std::string failure() const override { return printable(socket_["failure"].as<std::string>()); }

 private:
  emscripten::val socket_;
};

}  // namespace

std::unique_ptr<online::Socket> PageNetwork::dial(const online::RoomLink& link) {
  const std::string url = (link.secure ? "wss://" : "ws://") + link.authority() + link.path();
  return std::make_unique<PageSocket>(host_.call<emscripten::val>("dial", url));
}

}  // namespace minowell::browser
