#include "bot/tbp_channel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/toml.hpp"
#include "bot/beam_brain.hpp"
#include "bot/protocol.hpp"
#include "planner/style.hpp"

namespace minowell::bot {
namespace {

void check_playable(const planner::Position& position, movegen::Placement move) {
  const std::vector<movegen::Tetromino>& queue = position.queue;
  const bool by_hold =
      position.hold ? position.hold == move.piece : queue.size() > 1 && queue[1] == move.piece;
  if (queue.empty() || (queue.front() != move.piece && !by_hold)) {
    throw InputError(
        fmt::format("{} is neither the falling piece nor the one that hold gives", letter_of(move.piece)));
  }
  if (std::ranges::any_of(move.cells(), [&](Cell cell) { return position.stack.filled(cell); }))
    throw InputError("the move overlaps the stack");
}

/// This visitor handles each message from the front end.
struct Server {
  LineChannel& channel;
  std::optional<planner::Planner> planner{};
  /// Garbage makes a front end stop the bot and start it again, so the search is kept for that.
  std::optional<planner::Planner> stopped{};
  bool quitting = false;

  void send(const message::Message& message) { quitting = !channel.write(message::write(message)); }

  void operator()(const auto& /*not_for_a_bot*/) const {}
  void operator()(const message::Rules& /*rules*/) { send(message::Ready{}); }
  void operator()(const message::Start& start) {
    const Shared<Rules>& rules = modern_rules()->rules;
    planner.emplace(planner::Model(rules), start.position, planner::strongest_weights_for(*rules),
                    stopped ? &*stopped : nullptr);
  }
  void operator()(const message::Stop& /*stop*/) { stopped = std::exchange(planner, std::nullopt); }
  void operator()(const message::Quit& /*quit*/) { quitting = true; }
  void operator()(const message::Suggest& /*suggest*/) {
    send(planner ? message::Suggestion{planner->suggestions()} : message::Suggestion{});
  }
  void operator()(const message::NewPiece& next) {
    if (planner) planner->add_piece(next.piece);
  }
  void operator()(const message::Play& play) {
    if (!planner) throw InputError("play must come after start");
    check_playable(planner->position(), play.move);
    planner->play(play.move);
  }
};

}  // namespace

std::optional<std::string> LineChannel::read(std::optional<Millis> timeout) {
  if (!closed_ && unread_.find('\n') == std::string::npos) {
    const std::optional<std::string> bytes = channel_->read(timeout);
    closed_ = !bytes;
    // When the input ends, a last line without a newline is given one.
    unread_ += bytes.value_or(unread_.empty() ? "" : "\n");
  }
  const std::size_t end = unread_.find('\n');
  if (std::min(end, unread_.size()) > max_text_bytes) throw InputError("a line is longer than 1 MiB");
  if (end == std::string::npos) return std::nullopt;
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

void serve(LineChannel& channel, const std::string& version,
           const std::function<void(const std::string&)>& print_error) {
  Server server{channel};
  server.send(message::Info{"minowell", version});
  bool thinking = false;
  for (std::int64_t lines = 0; !server.quitting && !channel.closed();) {
    // Poll while the planner has work to do, and block once it has none.
    const std::optional<std::string> line =
        channel.read(thinking ? std::optional(Millis::zero()) : std::nullopt);
    thinking = line || (server.planner && server.planner->think(positions_at_a_time));
    if (!line) continue;
    try {
      ++lines;
      if (const std::optional<message::Message> message = message::read(*line)) std::visit(server, *message);
    } catch (const InputError& error) {
      print_error(fmt::format("line {}: {}", lines, error.what()));
      server.planner.reset();
    }
  }
}

}  // namespace minowell::bot
