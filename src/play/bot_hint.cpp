#include "play/bot_hint.hpp"

#include <utility>

namespace minowell {

void BotHint::follow(const Playfield& field) {
  const Diagram position = Diagram::of(field);
  if (std::exchange(asked_about_, position) == position && answer_) return;
  std::exchange(stop_, {}).request_stop();
  answer_.reset();
  if (!field.piece()) return;
  answer_ = thinker_.post([sight = bot::Sight(field), stop = stop_.get_token()] {
    const std::vector<Landing> ranked = bot::brain_for_hints(*sight.rules)->choose(sight, stop);
    return ranked.empty() ? std::nullopt : std::optional(ranked.front().piece);
  });
}

}  // namespace minowell
