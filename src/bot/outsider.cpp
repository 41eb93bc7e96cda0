#include "bot/outsider.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <system_error>

#include "bot/modern.hpp"

namespace minowell::bot {
namespace {

using movegen::Placement;
using planner::Position;

/// How many pieces have joined the queue, if that move alone leads from the one position to the other.
std::optional<std::size_t> pieces_dealt(Position before, Placement move, const Position& after) {
  before.play(move);
  const bool follows = before.stack == after.stack && before.hold == after.hold &&
                       before.back_to_back == after.back_to_back &&
                       std::ranges::mismatch(before.queue, after.queue).in1 == before.queue.end();
  return follows ? std::optional(after.queue.size() - before.queue.size()) : std::nullopt;
}

/// Bots differ on what a spin is, so a wrong word for it counts only if another move has the right one.
std::vector<Placement> legal_moves(const Sight& sight, const std::vector<Placement>& moves) {
  std::vector<Landing> legal;
  for (const Piece& start : sight.choices()) {
    for (const Landing& landing :
         plain_search(*sight.rules, sight.board, start, {.spins = true, .flips = true}))
      legal.push_back(landing);
  }
  std::vector<Placement> exact;
  std::vector<Placement> corrected;
  for (Placement move : moves) {
    const Landing wanted = landing_of(*sight.rules, move);
    for (const Landing& landing : legal) {
      if (!same_cells(*sight.rules, landing.piece, wanted.piece)) continue;
      move.spin = landing.spin;
      (landing.spin == wanted.spin ? exact : corrected).push_back(move);
    }
  }
  return exact.empty() ? corrected : exact;
}

void rest(Millis time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

}  // namespace

Outsider::~Outsider() {
  if (channel_) channel_->write(R"({"type":"quit"})");
}

void Outsider::send(const message::Message& message) {
  if (!channel_->write(message::write(message))) throw Forfeit(Forfeit::Kind::ended);
}

template <class Wanted>
Wanted Outsider::await(const std::stop_token& stop) try {
  const auto end = std::chrono::steady_clock::now() + patience_;
  while (!stop.stop_requested() && std::chrono::steady_clock::now() < end) {
    if (channel_->closed()) throw Forfeit(Forfeit::Kind::ended);
    const std::optional<message::Message> heard = message::read(channel_->read(Millis{20}).value_or(""));
    if (heard && std::holds_alternative<Wanted>(*heard)) return std::get<Wanted>(*heard);
    if (heard && std::holds_alternative<message::Error>(*heard))
      throw Forfeit(Forfeit::Kind::refusal, std::get<message::Error>(*heard).reason);
  }
  throw Forfeit(Forfeit::Kind::silent);
} catch (const Fault& fault) {
  throw Forfeit(Forfeit::Kind::nonsense, fault.what());
}

std::string Outsider::wake(const std::stop_token& stop) {
  try {
    channel_.emplace(platform::Channel::to_command(command_));
  } catch (const std::system_error& error) {
    throw Forfeit(Forfeit::Kind::ended, error.code().message());
  }
  const auto info = await<message::Info>(stop);
  send(message::Rules{});
  await<message::Ready>(stop);
  return info.name;
}

void Outsider::bring_to(const Position& position) {
  for (const Placement move : offered_) {
    if (const std::optional<std::size_t> dealt = pieces_dealt(*known_, move, position)) {
      send(message::Play{move});
      for (const movegen::Tetromino piece : std::span(position.queue).last(*dealt))
        send(message::NewPiece{piece});
      return;
    }
  }
  if (known_) send(message::Stop{});
  send(message::Start{position});
}

std::vector<Landing> Outsider::choose(const Sight& sight, const std::stop_token& stop) {
  const Position position = position_of(sight);
  bring_to(position);
  known_ = position;
  rest(thinking_time_, stop);
  send(message::Suggest{});
  offered_ = legal_moves(sight, await<message::Suggestion>(stop).moves);
  if (offered_.empty()) throw Forfeit(Forfeit::Kind::illegal_move);
  std::vector<Landing> landings;
  landings.reserve(offered_.size());
  for (const Placement move : offered_) landings.push_back(landing_of(*sight.rules, move));
  return landings;
}

}  // namespace minowell::bot
