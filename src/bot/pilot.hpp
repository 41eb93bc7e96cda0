#pragma once

#include <deque>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "bot/bot.hpp"
#include "bot/route.hpp"
#include "platform/worker.hpp"

namespace minowell::bot {

/// Plays one well for a bot. It has the bot think on a worker while the game goes on, and then gives
/// out ordinary keys, each at its time.
class Pilot {
 public:
  Pilot(Bot bot, Worker& thinker);
  Pilot(const Pilot&) = delete;
  Pilot& operator=(const Pilot&) = delete;
  ~Pilot();

  /// Before any time passes: starts thinking about a new piece, or takes an answer that has come.
  void follow(const Game& game);
  /// The next key, if its time has come.
  std::optional<GameInput> take_key(const Game& game);
  /// How much of the game's time may pass before one of those two is needed.
  std::optional<Millis> patience(const Game& game) const;
  /// For a new round.
  void start_afresh();

  /// What the bot calls itself, once it has said.
  std::string name() const { return woken_.ready() ? woken_.wait().name : ""; }
  const std::optional<Forfeit>& forfeit() const { return forfeit_; }

 private:
  struct Waking {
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
  Worker& thinker_;
  std::stop_source stop_;
  Pending<Waking> woken_;
  std::optional<Pending<Plan>> plan_;
  /// Of the last plan: how many pieces had locked, when its keys may start, and how often it came too late.
  int piece_ = -1;
  Millis start_{};
  int misses_ = 0;
  std::deque<Keystroke> keys_;
  std::optional<Forfeit> forfeit_;
};

}  // namespace minowell::bot
