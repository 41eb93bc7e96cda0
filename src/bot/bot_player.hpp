#pragma once

#include <deque>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "bot/bot.hpp"
#include "bot/route.hpp"
#include "platform/worker.hpp"
#include "replay/recorder.hpp"

namespace minowell::bot {

/// Plays one well for a bot. It has the bot think on a worker while the game goes on, and then gives
/// out ordinary keys, each at its time.
class BotPlayer {
 public:
  BotPlayer(Bot bot, Worker& bot_worker);
  BotPlayer(const BotPlayer&) = delete;
  BotPlayer& operator=(const BotPlayer&) = delete;
  ~BotPlayer();

  /// Before any time passes: starts thinking about a new piece, or takes an answer that has come.
  void update(const Game& game);
  /// The next key, if its time has come.
  std::optional<GameInput> take_key(const Game& game);
  /// How much of the game's time may pass before one of those two is needed.
  std::optional<Millis> next_wake(const Game& game) const;
  /// For a new round.
  void reset();

  /// What the bot calls itself, once it has said.
  std::string name() const { return started_.ready() ? started_.wait().name : ""; }
  const std::optional<Forfeit>& forfeit() const { return forfeit_; }

 private:
  struct StartResult {
    std::string name{};
    std::optional<Forfeit> forfeit{};
  };
  struct Plan {
    std::vector<Landing> wanted{};
    std::vector<Keystroke> keys{};
    std::optional<Forfeit> forfeit{};
  };

  /// Thinks first, unless the placements are known already.
  void ask(const Game& game, Millis delay, std::optional<std::vector<Landing>> wanted);

  Bot bot_;
  Worker& bot_worker_;
  std::stop_source stop_;
  Pending<StartResult> started_;
  std::optional<Pending<Plan>> plan_;
  /// Of the last plan: how many pieces had locked, when its keys may start, and how often it came too late.
  int piece_ = -1;
  Millis start_{};
  int misses_ = 0;
  std::deque<Keystroke> keys_;
  std::optional<Forfeit> forfeit_;
};

/// The bots of a match, of which there may be none. Their keys are recorded like anyone's.
class BotPlayers {
 public:
  explicit BotPlayers(Worker& bot_worker) : bot_worker_(bot_worker) {}

  void add(Seat seat, const Bot& bot) { players_.try_emplace(seat, bot, bot_worker_); }
  /// Nothing if a person plays there.
  const BotPlayer* at(Seat seat) const { return players_.contains(seat) ? &players_.at(seat) : nullptr; }

  /// Lets that time pass in the match, with each key at its very millisecond. A bot that forfeits retires.
  void advance(Recorder& recorder, Millis time, const EventSinks& reports = {});
  /// Until the match or a bot next does something.
  Millis next_wake(const Match& match) const;
  /// With no clock to keep up with: waits for the bots to think, and goes on to whatever is next.
  void step(Recorder& recorder);

 private:
  void act(Recorder& recorder, const EventSinks& reports);

  Worker& bot_worker_;
  std::map<Seat, BotPlayer> players_;
  int round_ = 0;
};

}  // namespace minowell::bot
