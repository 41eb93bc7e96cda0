#include "bot/bot_players.hpp"

#include <algorithm>
#include <utility>

namespace minowell::bot {

void BotPlayers::apply_due_keys(Recorder& recorder, const EventSinks& reports) {
  const Match& match = recorder.match();
  const bool new_round = std::exchange(round_, match.round()) != match.round();
  for (auto& [seat, bot_player] : players_) {
    if (new_round) bot_player.reset();
    while (match.in_play() && match.at(seat).playing()) {
      bot_player.update(match, seat);
      const std::optional<GameInput> key =
          bot_player.forfeit() ? GameInput{GameInput::Kind::retire} : bot_player.take_key(match.game(seat));
      if (!key) break;
      recorder.apply(seat, *key, reports);
    }
  }
}

void BotPlayers::advance(Recorder& recorder, Millis time, const EventSinks& reports) {
  apply_due_keys(recorder, reports);
  while (time > Millis::zero() && !recorder.match().over()) {
    const Millis step = players_.empty() ? time : std::min(time, next_wake(recorder.match()));
    recorder.advance(step, reports);
    time -= step;
    apply_due_keys(recorder, reports);
  }
}

Millis BotPlayers::next_wake(const Match& match) const {
  Millis earliest = std::chrono::ceil<Millis>(std::min<Time>(match.deadline() - match.now(), longest_replay));
  for (const auto& [seat, bot_player] : players_) {
    if (match.in_play() && match.at(seat).playing())
      earliest = std::min(earliest, bot_player.next_wake(match.game(seat)).value_or(earliest));
  }
  return earliest;
}

void BotPlayers::step(Recorder& recorder) {
  apply_due_keys(recorder, {});
  bot_worker_.wait();
  apply_due_keys(recorder, {});
  recorder.advance(next_wake(recorder.match()));
}

}  // namespace minowell::bot
