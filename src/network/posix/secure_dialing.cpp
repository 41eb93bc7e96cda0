#include "network/client_socket.hpp"
// These need Beast's own headers first.
#include <boost/asio/ssl.hpp>
#include <boost/beast/websocket/ssl.hpp>

namespace minowell::network {

DialFunction secure_dialing(asio::io_context& events) {
  using Tls = asio::ssl::stream<Tcp>;
  const auto context = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_client);
  context->set_options(asio::ssl::context::no_tlsv1 | asio::ssl::context::no_tlsv1_1);
  context->set_default_verify_paths();
  context->set_verify_mode(asio::ssl::verify_peer);

  return [&events, context](const online::RoomLink& link, const OnNews& on_news) {
    const auto shake_hands = [host = link.host](Tls& stream, const std::function<void(ErrorCode)>& done) {
      std::string server_name = host;
      SSL_ctrl(stream.native_handle(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
               server_name.data());
      stream.set_verify_callback(asio::ssl::host_name_verification(host));
      stream.async_handshake(Tls::client, done);
    };
    return std::make_unique<ClientSocket<Tls>>(events, link, on_news, shake_hands, *context);
  };
}

}  // namespace minowell::network
