#include "engine/stepper.hpp"

#include <algorithm>
#include <utility>

namespace minowell {

int Inspection::steps() const {
  if (subject == Subject::rotation) return std::max(1, static_cast<int>(rotation->attempts.size()));
  if (subject == Subject::lock && lock->clear.lines > 0) return 1 + static_cast<int>(lock->steps.size());
  return 1;
}

void Stepper::note(const Inspection& quiet) {
  if (traces_.empty() && game().field() == moments_[at_].game.field()) return;
  moments_.erase(moments_.begin() + static_cast<std::ptrdiff_t>(at_) + 1, moments_.end());
  const auto add = [this](const Inspection& inspection) { moments_.push_back({game(), inspection}); };
  if (traces_.empty()) add(quiet);
  Inspection next = inspection();
  for (Trace& trace : std::exchange(traces_, {})) {
    if (auto* const rotation = std::get_if<RotationTrace>(&trace)) {
      next.rotation = std::make_shared<const RotationTrace>(std::move(*rotation));
      next.subject = Inspection::Subject::rotation;
    } else {
      next.lock = std::make_shared<const LockTrace>(std::move(std::get<LockTrace>(trace)));
      next.subject = Inspection::Subject::lock;
    }
    for (next.step = 0; next.step < next.steps(); ++next.step) add(next);
  }
  ++at_;
  for (; moments_.size() > most_moments && at_ > 0; --at_) moments_.pop_front();
}

void Stepper::go_to_last_step() {
  while (has_further_step()) ++at_;
}

void Stepper::advance(Time time, EventSink report) {
  for (const Time end = game().now() + time; !game().over() && game().now() < end;) {
    go_to_last_step();
    practice_->advance(std::min(end, game().deadline()) - game().now(), report.with(traces_));
    // A fall leaves the last decision on show, or it would be gone before anyone had seen it.
    note(Inspection(inspection()));
    go_to_last_step();
  }
}

void Stepper::apply(const GameInput& input, EventSink report) {
  go_to_last_step();
  practice_->apply(input, report.with(traces_));
  note(moved_on());
  go_to_last_step();
}

void Stepper::run_next_timer(EventSink report) {
  const std::vector<Timer> timers = game().timers();
  if (!timers.empty()) practice_->advance(timers.front().due - game().now(), report.with(traces_));
}

void Stepper::tap(Action action, EventSink report) {
  go_to_last_step();
  // The key would be lost in the entry delay, so it ends the wait instead.
  if (!game().field().piece()) {
    step(report);
    return;
  }
  practice_->apply({GameInput::Kind::tap, action}, report.with(traces_));
  const auto answers_key = [](const Timer& timer) {
    return timer.kind == Timer::Kind::keys || timer.kind == Timer::Kind::soft_drop;
  };
  while (std::ranges::any_of(game().timers(), answers_key)) run_next_timer(report);
  note(moved_on());
}

void Stepper::step(EventSink report) {
  if (has_further_step()) {
    ++at_;
    return;
  }
  run_next_timer(report);
  note(moved_on());
}

void Stepper::undo() {
  if (at_ > 0) {
    practice_->restore(moments_[--at_].game);
  } else if (practice_->can_undo()) {
    practice_->undo();
    *this = Stepper(*practice_);
  }
}

void Stepper::redo() {
  if (at_ + 1 < moments_.size()) {
    practice_->restore(moments_[++at_].game);
  } else if (practice_->can_redo()) {
    practice_->redo();
    *this = Stepper(*practice_);
  }
}

}  // namespace minowell
