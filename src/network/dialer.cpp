#include "network/dialer.hpp"

#include "network/client_socket.hpp"

namespace minowell::network {

Dialer::Dialer() : events_(std::make_unique<asio::io_context>(1)) {}

Dialer::~Dialer() try {
  events_->restart();
  events_->run_for(Millis{200});
} catch (...) {
  return;  // The other end then finds the connection cut.
}

std::unique_ptr<online::Socket> Dialer::dial(const online::RoomLink& link, const OnNews& on_news) {
  if (!link.secure) {
    const auto as_it_is = [](Tcp& /*socket*/, const std::function<void(ErrorCode)>& done) { done({}); };
    return std::make_unique<ClientSocket<Tcp>>(*events_, link, on_news, as_it_is);
  }
  // Reading the system's certificates takes a while, so it is done only once.
  if (!dial_securely_) dial_securely_ = secure_dialing(*events_);
  return dial_securely_(link, on_news);
}

void Dialer::wait(Millis longest) {
  const auto even_with_no_connection = asio::make_work_guard(*events_);
  events_->restart();
  events_->run_one_for(longest);
}

}  // namespace minowell::network
