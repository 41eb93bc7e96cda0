#include "bot/server.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bot/protocol.hpp"
#include "bot/strategist.hpp"
#include "formats/fault.hpp"
#include "planner/planner.hpp"

namespace minowell::bot {
namespace {

void check_playable(const planner::Position& position, movegen::Placement move) {
  const std::vector<movegen::Tetromino>& queue = position.queue;
  const bool by_hold =
      position.hold ? position.hold == move.piece : queue.size() > 1 && queue[1] == move.piece;
  if (queue.empty() || (queue.front() != move.piece && !by_hold)) {
    throw Fault(
        fmt::format("{} is neither the falling piece nor the one that hold gives", letter_of(move.piece)));
  }
  if (std::ranges::any_of(move.cells(), [&](Cell cell) { return position.stack.filled(cell); }))
    throw Fault("the move overlaps the stack");
}

struct Server {
  LineChannel& channel;
  std::optional<planner::Planner> planner{};
  bool quitting = false;

  void send(const message::Message& message) { quitting = !channel.write(message::write(message)); }

  void operator()(const auto& /*not_for_a_bot*/) const {}
  void operator()(const message::Rules& /*rules*/) { send(message::Ready{}); }
  void operator()(const message::Start& start) { planner.emplace(start.position); }
  void operator()(const message::Stop& /*stop*/) { planner.reset(); }
  void operator()(const message::Quit& /*quit*/) { quitting = true; }
  void operator()(const message::Suggest& /*suggest*/) {
    send(planner ? message::Suggestion{planner->suggestions()} : message::Suggestion{});
  }
  void operator()(const message::NewPiece& next) {
    if (planner) planner->add_piece(next.piece);
  }
  void operator()(const message::Play& play) {
    if (!planner) throw Fault("play must come after start");
    check_playable(planner->position(), play.move);
    planner->play(play.move);
  }
};

}  // namespace

void serve(LineChannel& channel, const std::string& version,
           const std::function<void(const std::string&)>& complain) {
  Server server{channel};
  server.send(message::Info{"minowell", version});
  bool thinking = false;
  for (std::int64_t lines = 0; !server.quitting && !channel.closed();) {
    const std::optional<std::string> line =
        channel.read(thinking ? std::optional(Millis::zero()) : std::nullopt);
    thinking = line || (server.planner && server.planner->think(positions_at_a_time));
    if (!line) continue;
    try {
      ++lines;
      if (const std::optional<message::Message> message = message::read(*line)) std::visit(server, *message);
    } catch (const Fault& fault) {
      complain(fmt::format("line {}: {}", lines, fault.what()));
      server.planner.reset();
    }
  }
}

}  // namespace minowell::bot
