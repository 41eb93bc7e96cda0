#pragma once

#include <array>
#include <vector>

#include "play/context.hpp"
#include "play/effects.hpp"
#include "view/style.hpp"

namespace minowell {

/// Turns the events of a match into what is seen and heard, whether it is played or replayed.
class Spectacle {
 public:
  Spectacle(Context& context, const Look& look) : cues_(&context.cues), style_(look, context.settings()) {}
  Spectacle(Context& context, const Replay& replay);

  const Style& style() const { return style_; }
  const Effects& effects(int player = 0) const { return wells_.at(player).effects; }
  bool lingering() const { return effects(0).running() || effects(1).running(); }
  bool animating() const { return style_.motion && lingering(); }

  /// For the engine to report to; `digest` must follow.
  Reporters reporters() { return {Reporter(wells_[0].events), Reporter(wells_[1].events)}; }
  void digest(bool aloud = true);
  void pass(Millis time);
  void end_effects() { wells_ = {}; }

 private:
  struct Well {
    std::vector<Event> events;
    Effects effects;
  };

  std::vector<Cue>* cues_;
  Style style_;
  /// A bot's moves would only drown the player's own.
  bool hears_opponent_ = false;
  std::array<Well, max_players> wells_;
};

}  // namespace minowell
