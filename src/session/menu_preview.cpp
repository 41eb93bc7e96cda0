#include "session/menu_preview.hpp"

#include <algorithm>

#include "present/thumbnail.hpp"

namespace minowell {

void MenuPreview::show(const std::shared_ptr<const RuleSet>& set, int level) {
  wake();
  if (set_ == set && level_ == level) return;
  if (set_ != set) stack_ = sample_position(set->rules).board().picture();
  set_ = set;
  level_ = level;
  apply_settings();
  start();
}

void MenuPreview::apply_settings() {
  if (set_) style_.emplace(set_->look, services_.settings());
}

void MenuPreview::start() {
  const GameConfig config{
      .rules = set_->rules, .seed = ++games_started_, .handling = bot::handling, .stack = stack_};
  session_.emplace(MatchEffects(*set_, services_.settings(), cues_), services_, Recorder({set_, {{config}}}));
  session_->effects().set_muted(true);
  session_->driver().seat_bot(
      Seat::first, level_ > 0
                       ? bot::bot_of_level(*set_->rules, level_, games_started_, services_.thinking_time)
                       : bot::bot_for_preview(*set_->rules));
}

void MenuPreview::advance(Millis time) {
  if (!playing()) return;
  session_->advance(std::min(time, awake_for_));
  awake_for_ -= std::min(time, awake_for_);
  if (session_->game().over()) start();
}

std::optional<Millis> MenuPreview::next_wake() const {
  if (!playing() || session_->game().over()) return std::nullopt;
  // The bot's inputs keep their exact times however seldom the preview wakes, so a low frame rate is enough.
  return std::clamp(session_->next_wake().value(), Millis{40}, Millis{300});
}

view::Board MenuPreview::view() const {
  return thumbnail(session_->game().field(), *style_);
}

}  // namespace minowell
