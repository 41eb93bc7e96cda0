#include "bot/crew.hpp"

#include <algorithm>
#include <utility>

namespace minowell::bot {

void Crew::act(Recorder& recorder, const Reporters& reports) {
  const Match& match = recorder.match();
  const bool new_round = std::exchange(round_, match.round()) != match.round();
  for (auto& [player, pilot] : pilots_) {
    if (new_round) pilot.start_afresh();
    while (match.in_play()) {
      pilot.follow(match.game(player));
      const std::optional<GameInput> key =
          pilot.forfeit() ? GameInput{GameInput::Kind::retire} : pilot.take_key(match.game(player));
      if (!key) break;
      recorder.apply(player, *key, reports);
    }
  }
}

void Crew::pass(Recorder& recorder, Millis time, const Reporters& reports) {
  act(recorder, reports);
  while (time > Millis::zero() && !recorder.match().over()) {
    const Millis step = pilots_.empty() ? time : std::min(time, patience(recorder.match()));
    recorder.pass(step, reports);
    time -= step;
    act(recorder, reports);
  }
}

Millis Crew::patience(const Match& match) const {
  Millis patience = std::chrono::ceil<Millis>(std::min<Time>(match.deadline() - match.now(), longest_replay));
  for (const auto& [player, pilot] : pilots_) {
    if (match.in_play()) patience = std::min(patience, pilot.patience(match.game(player)).value_or(patience));
  }
  return patience;
}

void Crew::step(Recorder& recorder) {
  act(recorder, {});
  thinker_.wait();
  act(recorder, {});
  recorder.pass(patience(recorder.match()));
}

}  // namespace minowell::bot
