#pragma once

#include <optional>

#include "engine/playfield.hpp"
#include "platform/worker.hpp"
#include "scenario/setup.hpp"

namespace minowell {

/// `BotHint` works out where the bot would put the falling piece. The search runs on a worker thread while
/// the game goes on.
class BotHint {
 public:
  explicit BotHint(Worker& bot_worker) : bot_worker_(bot_worker) {}

  /// Starts a new search, and cancels the old one, if the position has changed.
  void update(const Playfield& field);
  bool thinking() const { return answer_ && !answer_->ready(); }
  std::optional<Piece> piece() const { return answer_ && answer_->ready() ? answer_->wait() : std::nullopt; }

 private:
  Worker& bot_worker_;
  Setup asked_about_;
  std::optional<Pending<std::optional<Piece>>> answer_;
  std::stop_source stop_;
};

}  // namespace minowell
