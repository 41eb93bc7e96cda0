#include "online/bot_seat.hpp"

#include <algorithm>

namespace minowell::online {

void set_handling(Round& round, Seat seat, const Handling& handling) {
  if (round.match().at(seat).handling() == handling) return;
  for (const GameInput& input : inputs_for(handling)) round.apply(seat, input);
}

BotSeat::BotSeat(Round& round, Seat seat, const bot::Bot& bot, Worker& bot_worker)
    : round_(round), seat_(seat), player_(bot, bot_worker) {
  set_handling(round, seat, bot::handling);
}

void BotSeat::play_until(Millis time, const EventSinks& reports) {
  const Game& game = round_.match().game(seat_);
  while (round_.playing(seat_)) {
    player_.update(round_.match(), seat_);
    if (const std::optional<GameInput> key = player_.take_key(game)) {
      round_.apply(seat_, *key, reports);
      continue;
    }
    const Millis now = round_.log(seat_).until();
    if (now >= time) return;
    const Millis quiet = std::chrono::ceil<Millis>(std::min<Time>(game.deadline() - game.now(), time - now));
    round_.play_until(seat_, now + std::min(quiet, player_.next_wake(game).value_or(quiet)), reports);
  }
}

}  // namespace minowell::online
