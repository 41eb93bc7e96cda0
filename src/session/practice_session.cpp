#include "session/practice_session.hpp"

#include <algorithm>
#include <utility>

namespace minowell {

PracticeSession::PracticeSession(const RuleSet& set, const Game& start, Options options,
                                 const Settings& settings, std::vector<Cue>& cues)
    : options_(options), handling_(settings.handling()), practice_(start), effects_(set, settings, cues) {
  start_again_from(start);
}

void PracticeSession::start_again_from(const Game& start) {
  practice_ = Practice(start);
  apply_options();
  retry();
}

void PracticeSession::apply_options() {
  practice_.set_gravity(options_.gravity || options_.inside);
  Handling handling = handling_;
  // The guard against an accidental hard drop would never run out on a stopped clock.
  if (options_.inside) handling.drop_guard = {};
  for (const GameInput& input : inputs_for(handling)) practice_.apply(input);
}

void PracticeSession::restart_stepper() {
  stepper_ = options_.inside ? std::optional(Stepper(practice_)) : std::nullopt;
}

void PracticeSession::set_options(Options options) {
  const bool was_inside = std::exchange(options_, options).inside;
  apply_options();
  if (clock_stopped()) {
    practice_.release_all();
    keys_.clear();
  }
  if (options.inside != was_inside) restart_stepper();
}

void PracticeSession::stop_clock() {
  if (options_.inside) set_options({.gravity = false, .inside = true});
}

void PracticeSession::apply(const GameInput& input) {
  if (stepper_) {
    stepper_->apply(input, sink());
  } else {
    practice_.apply(input, sink());
  }
}

void PracticeSession::on_key(const KeyInput& input, Action action) {
  if (clock_stopped()) {
    // The keyboard's own repeat stands in for DAS and ARR, which need time to pass.
    const bool repeats =
        action == Action::move_left || action == Action::move_right || action == Action::soft_drop;
    if (input.is_new_press() || (input.stroke == Stroke::repeat && repeats)) stepper_->tap(action, sink());
  } else if (const std::optional<GameInput> made = keys_.on_key(input, {Seat::first, action})) {
    apply(*made);
  }
}

void PracticeSession::hold_keys(const KeysDown& down, const KeyMeaning& meaning_of) {
  practice_.release_all();
  keys_.clear();
  effects_.end_effects();
  if (clock_stopped()) return;
  for (const auto& [seat, input] : keys_.resume_keys(down, meaning_of)) apply(input);
}

void PracticeSession::advance(Millis time) {
  effects_.advance(time);
  if (!stepper_) {
    practice_.advance(time, sink());
  } else if (!clock_stopped()) {
    stepper_->advance(time, sink());
  }
  effects_.handle_events();
}

std::optional<Millis> PracticeSession::next_wake() const {
  // Inside counts its timers down, and so wakes more often.
  const Millis tick{options_.inside ? 50 : 250};
  if (!clock_stopped() && game().deadline() != never)
    return std::min(tick, std::chrono::ceil<Millis>(game().deadline() - game().now()));
  return effects_.running() ? std::optional(tick) : std::nullopt;
}

void PracticeSession::undo() {
  stop_clock();
  if (stepper_) {
    stepper_->undo();
  } else {
    practice_.undo();
  }
  effects_.jump();
}

void PracticeSession::redo() {
  stop_clock();
  if (stepper_) {
    stepper_->redo();
  } else {
    practice_.redo();
  }
  effects_.jump();
}

void PracticeSession::retry() {
  practice_.retry();
  restart_stepper();
  effects_.jump();
}

void PracticeSession::step() {
  stop_clock();
  stepper_->step(sink());
}

}  // namespace minowell
