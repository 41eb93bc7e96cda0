#include "bot/bot_player.hpp"

#include <algorithm>
#include <utility>

namespace minowell::bot {
namespace {

/// An overdue plan is polled for at this interval. It is also the first allowance for finding the route
/// again.
constexpr Millis short_delay{8};
/// A bot with a period makes up for no more than this much time that it has lost or gained.
constexpr Millis longest_drift{2000};

Observation observation_for(const Bot& bot, const Match& match, Seat seat) {
  const Game& game = match.game(seat);
  Observation observation(game.field(), game.now());
  if (bot.knows_only_the_protocol) {
    observation.garbage = 0;
  } else if (match.versus()) {
    observation.opponent_height = match.game(match.target_of(seat)).field().height_with_garbage();
  }
  return observation;
}

}  // namespace

BotPlayer::BotPlayer(Bot bot, Worker& bot_worker) : bot_(std::move(bot)), bot_worker_(bot_worker) {
  started_ = bot_worker_.post([brain = bot_.brain, stop = stop_.get_token()]() -> StartResult {
    try {
      return {brain->start(stop)};
    } catch (const Forfeit& forfeit) {
      return {.forfeit = forfeit};
    }
  });
}

BotPlayer::~BotPlayer() {
  stop_.request_stop();
  bot_worker_.post([brain = bot_.brain] { brain->finish(); });  // Ending another program can take a moment.
}

void BotPlayer::request_plan(const Match& match, Seat seat, Millis delay,
                             std::optional<std::vector<Landing>> wanted) {
  const Game& game = match.game(seat);
  planned_piece_ = game.field().stats().pieces;
  first_key_at_ = whole_millis(game.now()) + delay;
  plan_ = bot_worker_.post([game, observation = observation_for(bot_, match, seat),
                            wanted = std::move(wanted), bot = bot_, start = first_key_at_, end = lock_at_,
                            stop = stop_.get_token(), started = started_]() -> Job<Plan> {
    Plan plan{.forfeit = started.wait().forfeit};
    if (stop.stop_requested() || plan.forfeit) co_return plan;
    try {
      if (wanted) {
        plan.wanted = *wanted;
      } else {
        plan.wanted = co_await bot.brain->think(observation, stop);
      }
      co_yield EndOfStep{};
      plan.keys = find_route(game, plan.wanted, start, bot.between_keys);
      if (end) plan.keys = slowed_route(game, std::move(plan.keys), *end, bot.between_keys);
    } catch (const Forfeit& forfeit) {
      plan.forfeit = forfeit;
    }
    co_return plan;
  });
}

void BotPlayer::update_initial_rotation(const Game& game) {
  const Playfield& field = game.field();
  if (field.piece() || field.previews().empty() || game.over()) {
    initial_rotation_.reset();
  } else if (std::exchange(rotated_piece_, field.stats().pieces) != field.stats().pieces) {
    initial_rotation_ = bot_worker_.post([brain = bot_.brain, observation = Observation(field, game.now())] {
      return brain->initial_rotation(observation);
    });
  } else if (initial_rotation_ && initial_rotation_->ready() && keys_.empty()) {
    if (const std::optional<Rotation> rotation = std::exchange(initial_rotation_, std::nullopt)->wait()) {
      const Action action = *rotation == Rotation::cw ? Action::rotate_cw : Action::rotate_ccw;
      keys_.push_back({whole_millis(game.now()), {GameInput::Kind::tap, action}});
    }
  }
}

void BotPlayer::schedule_next_lock(const Game& game) {
  const Millis now = whole_millis(game.now());
  lock_at_ = std::clamp(lock_at_.value_or(now), now - longest_drift, now + longest_drift) + bot_.period;
}

void BotPlayer::update(const Match& match, Seat seat) {
  const Game& game = match.game(seat);
  if (game.rules().moves.initial_rotation) update_initial_rotation(game);
  const int piece = game.field().stats().pieces;
  if (plan_ && plan_->ready()) {
    const Plan plan = std::exchange(plan_, std::nullopt)->wait();
    forfeit_ = plan.forfeit;
    // A slowed route may begin with a pause, and is not late until that is over.
    if (lock_at_ && !plan.keys.empty()) first_key_at_ = plan.keys.front().at;
    if (game.now() <= first_key_at_) {
      keys_.assign(plan.keys.begin(), plan.keys.end());
    } else if (piece == planned_piece_ && game.field().piece() && !forfeit_) {
      // The plan is late. Keep its placements and find a new route, allowing twice as long after each miss.
      request_plan(match, seat, short_delay * (1 << std::min(late_plans_++, 6)), plan.wanted);
    }
  }
  if (!plan_ && keys_.empty() && piece != planned_piece_ && game.field().piece() && !forfeit_) {
    late_plans_ = 0;
    if (bot_.period > Millis::zero()) schedule_next_lock(game);
    request_plan(match, seat, bot_.reaction, std::nullopt);
  }
}

std::optional<GameInput> BotPlayer::take_key(const Game& game) {
  if (keys_.empty() || keys_.front().at > game.now()) return std::nullopt;
  const GameInput input = keys_.front().input;
  keys_.pop_front();
  return input;
}

std::optional<Millis> BotPlayer::next_wake(const Game& game) const {
  const Millis now = whole_millis(game.now());
  if (plan_) return first_key_at_ > now ? first_key_at_ - now : short_delay;
  if (!keys_.empty()) return keys_.front().at - now;
  return initial_rotation_ ? std::optional(short_delay) : std::nullopt;
}

void BotPlayer::reset() {
  plan_.reset();
  keys_.clear();
  lock_at_.reset();
  initial_rotation_.reset();
  planned_piece_ = rotated_piece_ = -1;
}

}  // namespace minowell::bot
