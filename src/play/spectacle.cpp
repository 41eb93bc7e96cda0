#include "play/spectacle.hpp"

#include "play/cues.hpp"

namespace minowell {

Spectacle::Spectacle(Context& context, const Replay& replay)
    : cues_(&context.cues),
      style_(replay.set->look, context.settings()),
      hears_opponent_(replay.opponent.kind == Opponent::Kind::person) {}

void Spectacle::digest(bool aloud) {
  for (Well& well : wells_) {
    for (const Event& event : well.events) well.effects.notice(event);
  }
  std::vector<Event>& others = wells_[1].events;
  const bool beaten = std::erase_if(others, [](const Event& event) {
                        return std::holds_alternative<event::Ended>(event);
                      }) > 0;
  if (aloud) add_cues(wells_[0].events, *cues_);
  if (aloud && hears_opponent_) add_cues(others, *cues_);
  if (aloud && beaten) cues_->push_back({Cue::Kind::won});
  for (Well& well : wells_) well.events.clear();
}

void Spectacle::pass(Millis time) {
  for (Well& well : wells_) well.effects.pass(time);
}

}  // namespace minowell
