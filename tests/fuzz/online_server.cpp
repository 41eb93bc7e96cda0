#include <cstdlib>

#include "replay/codec.hpp"
#include "replay/playback.hpp"
#include "support/simulated_network.hpp"

/// The bytes are the messages of one member of a match, each after a wait and its length. Whatever they are,
/// the honest player stays in the room, and the match ends with a replay that verifies.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minowell;
  test::SimulatedNetwork network;
  network.tick = Millis{100};
  auto& honest = network.join({.name = "Ann", .new_room = online::Terms{.mode = {Mode::Kind::versus, 1}}});
  const std::unique_ptr<online::Socket> socket = network.dial();
  socket->send(encode(online::Hello{.name = "Fuzz"}));
  socket->send(encode(online::Wish{}));
  network.step();
  honest->send(online::Wish{});
  network.run(Millis{3500});

  for (std::string_view rest(data, size); rest.size() > 2 && network.now < Millis{20'000};) {
    network.run(Millis{(rest[0] & 7) * 100});
    const std::string_view message = rest.substr(2, rest[1] & 127);
    rest.remove_prefix(2 + message.size());
    socket->send(std::string(message));
    try {
      const online::ClientMessage read = online::read_client_message(message);
      if (online::read_client_message(encode(read)).index() != read.index()) std::abort();
    } catch (const InputError&) {
      break;
    }
  }
  socket->send(encode(online::Wish{online::Wish::Kind::leave}));
  network.run(Millis{2000});
  if (honest->end() || honest.records.empty() || !play_to_end(*honest.records.front()).over()) std::abort();
  return 0;
}
