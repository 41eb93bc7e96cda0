#pragma once

#include <optional>

#include "platform/worker.hpp"
#include "play/context.hpp"

namespace minowell {

/// Where the bot would put the falling piece, worked out while the game goes on.
class BotHint {
 public:
  explicit BotHint(Worker& thinker) : thinker_(thinker) {}

  /// Asks anew whenever the position is another.
  void follow(const Playfield& field);
  bool thinking() const { return answer_ && !answer_->ready(); }
  std::optional<Piece> piece() const { return answer_ && answer_->ready() ? answer_->wait() : std::nullopt; }

 private:
  Worker& thinker_;
  Diagram asked_about_;
  std::optional<Pending<std::optional<Piece>>> answer_;
  std::stop_source stop_;
};

}  // namespace minowell
