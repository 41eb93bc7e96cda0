#include "play/preview.hpp"

#include <algorithm>

#include "view/showcase.hpp"

namespace minowell {

void Preview::show(const std::shared_ptr<const RuleSet>& set, int level) {
  stir();
  if (set_ == set && level_ == level) return;
  if (set_ != set) stack_ = tidy_position(set->rules).board().picture();
  set_ = set;
  level_ = level;
  follow_settings();
  start();
}

void Preview::follow_settings() {
  if (set_) style_.emplace(set_->look, context_.settings());
}

void Preview::start() {
  const Setup setup{.rules = set_->rules, .seed = ++games_, .handling = bot::handling, .stack = stack_};
  recorder_.emplace(Replay{set_, {setup}});
  crew_.emplace(context_.thinker)
      .seat(0, level_ > 0 ? bot::bot_of_level(level_, games_, context_.thinking_time)
                          : bot::bot_for_preview(*set_->rules));
}

void Preview::pass(Millis time) {
  if (!playing()) return;
  crew_->pass(*recorder_, std::min(time, awake_for_));
  awake_for_ -= std::min(time, awake_for_);
  if (recorder_->match().over()) start();
}

std::optional<Millis> Preview::patience() const {
  if (!playing() || recorder_->match().over()) return std::nullopt;
  // The keys are on time however seldom it wakes, and a preview needs no more frames than this.
  return std::clamp(crew_->patience(recorder_->match()), Millis{40}, Millis{300});
}

view::Well Preview::view() const {
  return showcase(recorder_->match().game().field(), *style_);
}

}  // namespace minowell
