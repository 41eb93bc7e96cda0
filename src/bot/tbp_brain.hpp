#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bot/brain.hpp"
#include "bot/protocol.hpp"
#include "bot/tbp_channel.hpp"

// The game can be the front end for an external bot, which runs as a child process and speaks the Tetris Bot
// Protocol (TBP). bot/tbp_channel.hpp has the opposite role, in which the game is the bot.

namespace minowell::bot {

/// Runs the command once as a trial. If it fails before it has sent any message, this throws an InputError
/// that quotes its last line of output.
void check_bot_command(const std::string& command);

/// Returns a message for the player if an external bot cannot play these rules, and otherwise nothing.
std::optional<std::string> problem_with_outside_bot(const Rules& rules);

/// A `TbpBrain` asks an external bot for its moves. The protocol cannot describe rules, so the bot plays as
/// it would under the modern ones. If the real rules allow none of its suggestions, the greedy brain moves
/// for it. The rules must pass `problem_with_outside_bot`.
class TbpBrain : public Brain {
 public:
  using Errors = platform::Channel::Errors;

  /// The bot forfeits if an answer takes longer than `timeout`.
  TbpBrain(std::string command, Millis thinking_time, Errors errors = Errors::discarded,
           Millis timeout = Millis{10'000})
      : command_(std::move(command)), thinking_time_(thinking_time), errors_(errors), timeout_(timeout) {}

  std::string start(const std::stop_token& stop) override;
  std::vector<Landing> choose(const Observation& observation, const std::stop_token& stop) override;
  void finish() override;

 private:
  void send(const message::Message& message);
  /// Waits for a message of that type, and skips others. Throws a `Forfeit` if the bot exits, reports an
  /// error, sends something malformed or runs out of time.
  template <class Wanted>
  Wanted await(const std::stop_token& stop);
  /// Brings the bot up to date. If one of its own suggestions led to `position`, the bot is sent that move
  /// and the new pieces, so that it can keep its search tree. Otherwise it is restarted from the new
  /// position.
  void send_position(const planner::Position& position);

  std::string command_;
  Millis thinking_time_;
  Errors errors_;
  Millis timeout_;
  std::optional<LineChannel> channel_;
  /// These hold the position that the bot was last asked about, and those of its suggestions that are legal
  /// under the modern rules.
  std::optional<planner::Position> last_position_;
  std::vector<movegen::Placement> suggested_;
};

}  // namespace minowell::bot
