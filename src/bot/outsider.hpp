#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bot/brain.hpp"
#include "bot/line_channel.hpp"
#include "bot/protocol.hpp"

namespace minowell::bot {

/// Another program, which plays the modern rules over the bot protocol.
class Outsider : public Brain {
 public:
  /// It forfeits if an answer takes longer than `patience`.
  Outsider(std::string command, Millis thinking_time, Millis patience = Millis{10'000})
      : command_(std::move(command)), thinking_time_(thinking_time), patience_(patience) {}
  Outsider(const Outsider&) = delete;
  Outsider& operator=(const Outsider&) = delete;
  ~Outsider() override;

  std::string wake(const std::stop_token& stop) override;
  std::vector<Landing> choose(const Sight& sight, const std::stop_token& stop) override;

 private:
  void send(const message::Message& message);
  template <class Wanted>
  Wanted await(const std::stop_token& stop);
  /// By the move that led there if it was one of the bot's own, and otherwise from scratch.
  void bring_to(const planner::Position& position);

  std::string command_;
  Millis thinking_time_;
  Millis patience_;
  std::optional<LineChannel> channel_;
  /// What the bot was last asked about, and its legal answers.
  std::optional<planner::Position> known_;
  std::vector<movegen::Placement> offered_;
};

}  // namespace minowell::bot
