#include "bot/tbp_brain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <system_error>

#include "bot/beam_brain.hpp"

namespace minowell::bot {
namespace {

using movegen::Placement;
using planner::Position;

/// Returns how many pieces have joined the queue, or nothing if `move` alone does not lead from `before` to
/// `after`.
std::optional<std::size_t> new_pieces_after(Position before, Placement move, const Position& after) {
  before.play(move);
  const bool follows = before.stack == after.stack && before.hold == after.hold &&
                       before.back_to_back == after.back_to_back &&
                       std::ranges::mismatch(before.queue, after.queue).in1 == before.queue.end();
  return follows ? std::optional(after.queue.size() - before.queue.size()) : std::nullopt;
}

/// Returns the moves that can be reached, in the bot's order. Bots disagree about what counts as a spin, so a
/// move is matched by its cells and is given the spin that our rules award.
std::vector<Placement> legal_moves(const Observation& observation, const std::vector<Placement>& moves) {
  std::vector<Landing> legal;
  for (const Piece& start : observation.choices()) {
    for (const Landing& landing :
         find_landings(*observation.rules, observation.board, start, {.spins = true, .rotate_180 = true}))
      legal.push_back(landing);
  }
  std::vector<Placement> kept;
  for (Placement move : moves) {
    const Landing wanted = landing_of(*observation.rules, move);
    std::optional<Spin> spin;
    for (const Landing& landing : legal) {
      if (same_cells(*observation.rules, landing.piece, wanted.piece) && spin != wanted.spin)
        spin = landing.spin;
    }
    if (!spin) continue;
    move.spin = *spin;
    kept.push_back(move);
  }
  return kept;
}

constexpr Millis time_to_exit{1000};

/// A `TimedReader` reads lines until a timeout expires. It caps what each wait is charged, so that time for
/// which this program was suspended, as by Ctrl-Z, hardly counts.
class TimedReader {
 public:
  TimedReader(LineChannel& channel, Millis timeout) : channel_(channel), left_(timeout) {}

  bool has_time() const { return left_ > Millis::zero(); }

  /// Returns an empty line if none has come yet.
  std::string line() {
    constexpr Millis one_wait{20};
    std::string line = channel_.read(one_wait).value_or("");
    const auto before = std::exchange(last_, std::chrono::steady_clock::now());
    left_ -= std::min<std::chrono::nanoseconds>(last_ - before, 5 * one_wait);
    return line;
  }

 private:
  LineChannel& channel_;
  std::chrono::nanoseconds left_;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

void sleep_for(Millis time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

}  // namespace

void check_bot_command(const std::string& command) {
  LineChannel channel(platform::Channel::to_command(command, TbpBrain::Errors::with_output));
  std::string last_line;
  try {
    // A bot that is slow to start or sends nonsense passes this check, and is left for the game to judge.
    for (TimedReader reader(channel, Millis{3000});
         reader.has_time() && !channel.closed() && !last_line.starts_with('{');) {
      if (const std::string line = reader.line(); !trimmed(line).empty()) last_line = trimmed(line);
    }
  } catch (const InputError&) {
    return;
  }
  const bool ended_without_message = channel.closed() && !last_line.starts_with('{');
  if (const int status = channel.finish(time_to_exit).value_or(0); ended_without_message && status != 0) {
    throw InputError(fmt::format(
        "the bot {} could not be started: {}", in_quotes(command),
        last_line.empty() ? fmt::format("it ended with status {}", status) : last_line.substr(0, 300)));
  }
}

void TbpBrain::finish() {
  if (!channel_) return;
  if (last_position_) channel_->write(message::write(message::Stop{}));
  channel_->write(message::write(message::Quit{}));
  channel_->finish(time_to_exit);
  channel_.reset();
}

void TbpBrain::send(const message::Message& message) {
  if (!channel_->write(message::write(message))) throw Forfeit(Forfeit::Kind::exited);
}

template <class Wanted>
Wanted TbpBrain::await(const std::stop_token& stop) try {
  for (TimedReader reader(*channel_, timeout_); !stop.stop_requested() && reader.has_time();) {
    if (channel_->closed()) throw Forfeit(Forfeit::Kind::exited);
    const std::optional<message::Message> received = message::read(reader.line());
    if (received && std::holds_alternative<Wanted>(*received)) return std::get<Wanted>(*received);
    if (received && std::holds_alternative<message::Error>(*received))
      throw Forfeit(Forfeit::Kind::reported_error, std::get<message::Error>(*received).reason);
  }
  throw Forfeit(Forfeit::Kind::timed_out);
} catch (const InputError& error) {
  throw Forfeit(Forfeit::Kind::malformed_message, error.what());
}

std::string TbpBrain::start(const std::stop_token& stop) {
  try {
    channel_.emplace(platform::Channel::to_command(command_, errors_));
  } catch (const std::system_error& error) {
    throw Forfeit(Forfeit::Kind::exited, error.code().message());
  }
  const auto info = await<message::Info>(stop);
  send(message::Rules{});
  await<message::Ready>(stop);
  return info.name;
}

void TbpBrain::send_position(const Position& position) {
  for (const Placement move : suggested_) {
    if (const std::optional<std::size_t> new_pieces = new_pieces_after(*last_position_, move, position)) {
      send(message::Play{move});
      for (const movegen::Tetromino piece : std::span(position.queue).last(*new_pieces))
        send(message::NewPiece{piece});
      return;
    }
  }
  if (last_position_) send(message::Stop{});
  send(message::Start{position});
}

std::vector<Landing> TbpBrain::choose(const Observation& observation, const std::stop_token& stop) {
  const Position position = position_of(observation);
  send_position(position);
  last_position_ = position;
  sleep_for(thinking_time_, stop);
  send(message::Suggest{});
  suggested_ = legal_moves(observation, await<message::Suggestion>(stop).moves);
  if (suggested_.empty()) throw Forfeit(Forfeit::Kind::illegal_move);
  std::vector<Landing> landings;
  landings.reserve(suggested_.size());
  for (const Placement move : suggested_) landings.push_back(landing_of(*observation.rules, move));
  return landings;
}

}  // namespace minowell::bot
