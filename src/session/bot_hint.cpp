#include "session/bot_hint.hpp"

#include <utility>

#include "bot/bot.hpp"

namespace minowell {

void BotHint::update(const Playfield& field) {
  const Setup position = Setup::of(field);
  if (std::exchange(asked_about_, position) == position && answer_) return;
  std::exchange(stop_, {}).request_stop();
  answer_.reset();
  if (!field.piece()) return;
  answer_ = bot_worker_.post([observation = bot::Observation(field), stop = stop_.get_token()] {
    const std::vector<Landing> ranked = bot::brain_for_hints(*observation.rules)->choose(observation, stop);
    return ranked.empty() ? std::nullopt : std::optional(ranked.front().piece);
  });
}

}  // namespace minowell
