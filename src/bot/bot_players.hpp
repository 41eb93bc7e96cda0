#pragma once

#include <map>

#include "bot/bot_player.hpp"
#include "replay/recorder.hpp"

namespace minowell::bot {

/// `BotPlayers` runs the bots of a match, of which there may be none, and passes their keys to the
/// `Recorder`.
class BotPlayers {
 public:
  explicit BotPlayers(Worker& bot_worker) : bot_worker_(bot_worker) {}

  void add(Seat seat, const Bot& bot) { players_.try_emplace(seat, bot, bot_worker_); }
  /// Returns null if a person plays in that seat.
  const BotPlayer* at(Seat seat) const { return players_.contains(seat) ? &players_.at(seat) : nullptr; }

  /// Lets `time` pass in the match, and applies each key at its exact millisecond. A bot that forfeits
  /// retires.
  void advance(Recorder& recorder, Millis time, const EventSinks& reports = {});
  /// Returns the time until the match or a bot next does something.
  Millis next_wake(const Match& match) const;
  /// Waits for the bots to finish thinking, and then advances to the next event. It serves matches that do
  /// not run in real time.
  void step(Recorder& recorder);

 private:
  /// Updates each bot, and applies the keys that are due now.
  void apply_due_keys(Recorder& recorder, const EventSinks& reports);

  Worker& bot_worker_;
  std::map<Seat, BotPlayer> players_;
  int round_ = 0;
};

}  // namespace minowell::bot
