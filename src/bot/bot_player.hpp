#pragma once

#include <deque>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "bot/bot.hpp"
#include "bot/route.hpp"
#include "engine/match.hpp"
#include "platform/worker.hpp"

// A bot plays through the same key presses as a person, so its games are recorded and replayed like any
// other. The difficulty is that it thinks on another thread, while gravity keeps acting on its piece.
// `BotPlayer` solves that by planning for a fixed moment in the future:
//
// 1. When a piece spawns, `update` sets the time of the first key, which is the bot's reaction time from now.
//    It posts a job with a copy of the game to the worker, and the game goes on.
// 2. On the worker, the `Brain` ranks placements. `find_route` then advances the copy to the time of the
//    first key, and searches for timed keys that reach the best placement. The engine is deterministic, so
//    those keys do the same in the real game.
// 3. A later `update` collects the plan. If the time of the first key has not passed, the keys are queued,
//    and `take_key` hands each out when it is due.
// 4. If the plan is late, the piece may have moved on, so the keys are dropped. The placements are kept, and
//    only the route is searched again, for a start shortly ahead. That allowance doubles with each miss, up
//    to a limit. If the piece has locked meanwhile, the bot starts afresh with the next one.
//
// A bot with a period keeps a schedule, in which each piece is due to lock one period after the last was due.
// Its route is found as above, and `slowed_route` then draws it out to that time. A piece that locks early or
// late does not move the schedule, so the following pieces make up for it.
//
// Under rules with initial rotation, the brain is also asked during the entry delay. Its key is tapped as
// soon as the answer comes, unless the piece has spawned by then.
//
// `BotPlayers` drives this. It advances the match in steps that end whenever a key is due, so each key lands
// on its exact millisecond at any frame rate.

namespace minowell::bot {

/// A `BotPlayer` plays one board for a bot, without ever making the game wait.
class BotPlayer {
 public:
  BotPlayer(Bot bot, Worker& bot_worker);
  BotPlayer(const BotPlayer&) = delete;
  BotPlayer& operator=(const BotPlayer&) = delete;
  ~BotPlayer();

  /// Collects a plan that is ready, and starts thinking about a new piece. Call it before letting time pass.
  void update(const Match& match, Seat seat);
  /// Removes and returns the next key, if it is due.
  std::optional<GameInput> take_key(const Game& game);
  /// Returns how much game time may pass before `update` or `take_key` must be called again.
  std::optional<Millis> next_wake(const Game& game) const;
  /// Forgets the plan and the queued keys, for a new round.
  void reset();

  /// Returns the name that the bot reports for itself, which is empty until it has started.
  std::string_view name() const { return started_.ready() ? started_.wait().name : std::string_view(); }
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

  /// Posts a job that plans keys to start after `delay`. The job consults the brain only if `wanted` is
  /// missing.
  void request_plan(const Match& match, Seat seat, Millis delay, std::optional<std::vector<Landing>> wanted);
  void update_initial_rotation(const Game& game);
  void schedule_next_lock(const Game& game);

  Bot bot_;
  Worker& bot_worker_;
  std::stop_source stop_;
  Pending<StartResult> started_;
  std::optional<Pending<Plan>> plan_;
  /// The latest plan was requested when this many pieces had locked, which identifies the piece that it is
  /// for.
  int planned_piece_ = -1;
  /// The first key of that plan is due at this time.
  Millis first_key_at_{};
  /// If the bot has a period, that piece is due to lock at this time.
  std::optional<Millis> lock_at_;
  /// This many plans for the same piece have arrived too late.
  int late_plans_ = 0;
  std::optional<Pending<std::optional<Rotation>>> initial_rotation_;
  /// The latest initial rotation was requested when this many pieces had locked.
  int rotated_piece_ = -1;
  std::deque<Keystroke> keys_;
  std::optional<Forfeit> forfeit_;
};

}  // namespace minowell::bot
