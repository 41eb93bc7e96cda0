#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bot/brain.hpp"
#include "bot/protocol.hpp"
#include "bot/tbp_channel.hpp"

namespace minowell::bot {

/// Runs the command once, and throws an InputError with its last words if it fails before it has sent any
/// message.
void check_bot_command(const std::string& command);

/// Another program, which plays the modern rules over the bot protocol.
class TbpBrain : public Brain {
 public:
  using Errors = platform::Channel::Errors;

  /// It forfeits if an answer takes longer than `timeout`.
  TbpBrain(std::string command, Millis thinking_time, Errors errors = Errors::discarded,
           Millis timeout = Millis{10'000})
      : command_(std::move(command)), thinking_time_(thinking_time), errors_(errors), timeout_(timeout) {}

  std::string start(const std::stop_token& stop) override;
  std::vector<Landing> choose(const Observation& observation, const std::stop_token& stop) override;
  void finish() override;

 private:
  void send(const message::Message& message);
  template <class Wanted>
  Wanted await(const std::stop_token& stop);
  /// By the move that led there if it was one of the bot's own, and otherwise from scratch.
  void send_position(const planner::Position& position);

  std::string command_;
  Millis thinking_time_;
  Errors errors_;
  Millis timeout_;
  std::optional<LineChannel> channel_;
  /// What the bot was last asked about, and its legal answers.
  std::optional<planner::Position> known_;
  std::vector<movegen::Placement> offered_;
};

}  // namespace minowell::bot
