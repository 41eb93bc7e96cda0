#pragma once

#include "bot/bot_player.hpp"
#include "online/round.hpp"

namespace minowell::online {

/// A `BotSeat` lets a bot play one seat of one round, on the server or in a client.
class BotSeat {
 public:
  BotSeat(Round& round, Seat seat, const bot::Bot& bot, Worker& bot_worker);

  /// Plays up to that time, with each key at its exact millisecond.
  void play_until(Millis time, const EventSinks& reports = {});

 private:
  Round& round_;
  Seat seat_;
  bot::BotPlayer player_;
};

/// Gives a seat of this machine that handling, unless it has it already.
void set_handling(Round& round, Seat seat, const Handling& handling);

}  // namespace minowell::online
