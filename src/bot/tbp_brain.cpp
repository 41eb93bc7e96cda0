#include "bot/tbp_brain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <thread>

#include "bot/beam_brain.hpp"
#include "bot/greedy_brain.hpp"

namespace minowell::bot {
namespace {

using movegen::Placement;
using planner::Position;

/// Returns how many pieces have joined the queue, or nothing if `move` alone does not lead from `before` to
/// `after`.
std::optional<std::size_t> new_pieces_after(Position before, Placement move, const Position& after) {
  planner::Model(modern_rules()->rules).play(before, move);
  const bool follows = before.stack == after.stack && before.hold == after.hold &&
                       (before.streaks.chain > 0) == (after.streaks.chain > 0) &&
                       std::ranges::mismatch(before.queue, after.queue).in1 == before.queue.end();
  return follows ? std::optional(after.queue.size() - before.queue.size()) : std::nullopt;
}

/// Returns the moves that can be reached from `starts`, in the bot's order. Bots disagree about what counts
/// as a spin, so a move is matched by its cells and is given the spin that the rules award.
std::vector<Placement> legal_moves(const Rules& rules, const Board& board, const std::vector<Piece>& starts,
                                   const std::vector<Placement>& moves) {
  std::vector<Landing> legal;
  for (const Piece& start : starts) {
    for (const Landing& landing : find_landings(rules, board, start, {.spins = true, .rotate_180 = true}))
      legal.push_back(landing);
  }
  std::vector<Placement> kept;
  for (Placement move : moves) {
    const Landing wanted = landing_of(rules, move);
    std::optional<Spin> spin;
    for (const Landing& landing : legal) {
      if (same_cells(rules, landing.piece, wanted.piece) && spin != wanted.spin) spin = landing.spin;
    }
    if (!spin) continue;
    move.spin = *spin;
    kept.push_back(move);
  }
  return kept;
}

/// Returns the falling piece and the one that hold would give, as they would spawn under the modern rules.
std::vector<Piece> modern_starts_of(const Position& position, const Board& board) {
  const Rules& modern = *modern_rules()->rules;
  const auto start_of = [&](movegen::Tetromino piece) {
    return spawned(modern, board, {modern.kind_with_letter(letter_of(piece)).value()});
  };
  std::vector<Piece> starts{start_of(position.queue.front())};
  if (position.hold || position.queue.size() > 1)
    starts.push_back(start_of(position.hold ? *position.hold : position.queue[1]));
  return starts;
}

/// Returns whether the rules have a piece of that letter, with the same shape in each state.
bool has_piece_like(const Rules& rules, const PieceRules& wanted) {
  const std::optional<PieceKind> kind = rules.kind_with_letter(wanted.letter);
  const auto same_shape = [](const Orientation& a, const Orientation& b) {
    return a.shape.looks_like(b.shape);
  };
  return kind && std::ranges::equal(rules.piece(*kind).orientations, wanted.orientations, same_shape);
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
  using Clock = std::chrono::steady_clock;
  constexpr Clock::duration slice = Millis{20};
  const Clock::time_point end = Clock::now() + time;
  while (!stop.stop_requested() && Clock::now() < end)
    std::this_thread::sleep_for(std::min(slice, end - Clock::now()));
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

std::optional<std::string> problem_with_outside_bot(const Rules& rules) {
  const Rules& modern = *modern_rules()->rules;
  if (rules.board != modern.board) {
    return fmt::format("an outside bot needs a board of {} by {} with {} hidden rows", modern.board.width,
                       modern.board.height, modern.board.hidden_rows);
  }
  const auto is_present = [&](const PieceRules& piece) { return has_piece_like(rules, piece); };
  if (rules.pieces.size() != modern.pieces.size() || !std::ranges::all_of(modern.pieces, is_present))
    return "an outside bot needs the seven tetrominoes, in the rotation states of SRS";
  return std::nullopt;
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
      // The pieces go first, since some bots take in a new piece only with the next move, and would never see
      // the last preview.
      for (const movegen::Tetromino piece : std::span(position.queue).last(*new_pieces))
        send(message::NewPiece{piece});
      send(message::Play{move});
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
  const std::vector<Placement> moves = await<message::Suggestion>(stop).moves;
  const std::vector<Piece> modern_starts = modern_starts_of(position, observation.board);
  suggested_ = legal_moves(*modern_rules()->rules, observation.board, modern_starts, moves);

  const Rules& rules = *observation.rules;
  std::vector<Landing> landings;
  for (const Placement move : legal_moves(rules, observation.board, observation.choices(), moves))
    landings.push_back(landing_of(rules, move));
  if (!landings.empty()) return landings;
  // The bot is not at fault if its moves would do under the modern rules, or if those would have ended the
  // game.
  const Piece& falling = modern_starts.front();
  if (suggested_.empty() && observation.board.fits(modern_rules()->rules->shape(falling), falling.at))
    throw Forfeit(Forfeit::Kind::illegal_move);
  return GreedyBrain().choose(observation, stop);
}

}  // namespace minowell::bot
