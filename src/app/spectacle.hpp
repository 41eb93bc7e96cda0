#pragma once

#include <vector>

#include "app/context.hpp"
#include "app/effects.hpp"
#include "app/style.hpp"

namespace minowell {

/// Turns the events of one well into what is seen and heard, whether it is played or replayed.
class Spectacle {
 public:
  Spectacle(Context& context, const Look& look) : cues_(&context.cues), style_(look, context.settings()) {}

  const Style& style() const { return style_; }
  const Effects& effects() const { return effects_; }
  bool animating() const { return style_.motion && effects_.running(); }

  /// For the engine to report to; `digest` must follow.
  Reporter reporter() { return Reporter(events_); }
  void digest(bool aloud = true);
  void pass(Millis time) { effects_.pass(time); }
  void end_effects() { effects_ = {}; }

 private:
  std::vector<Cue>* cues_;
  Style style_;
  std::vector<Event> events_;
  Effects effects_;
};

}  // namespace minowell
