#pragma once

#include <map>

#include "bot/pilot.hpp"
#include "replay/recorder.hpp"

namespace minowell::bot {

/// The bots of a match, of which there may be none. Their keys are recorded like anyone's.
class Crew {
 public:
  explicit Crew(Worker& thinker) : thinker_(thinker) {}

  void seat(int player, const Bot& bot) { pilots_.try_emplace(player, bot, thinker_); }
  /// Nothing if a person plays there.
  const Pilot* pilot(int player) const { return pilots_.contains(player) ? &pilots_.at(player) : nullptr; }

  /// Lets that time pass in the match, with each key at its very millisecond. A bot that forfeits retires.
  void pass(Recorder& recorder, Millis time, const Reporters& reports = {});
  /// Until the match or a bot next does something.
  Millis patience(const Match& match) const;
  /// With no clock to keep up with: waits for the bots to think, and goes on to whatever is next.
  void step(Recorder& recorder);

 private:
  void act(Recorder& recorder, const Reporters& reports);

  Worker& thinker_;
  std::map<int, Pilot> pilots_;
  int round_ = 0;
};

}  // namespace minowell::bot
