#include "bot/pilot.hpp"

#include <algorithm>
#include <utility>

namespace minowell::bot {
namespace {

/// How often to look for an overdue answer, and the time then allowed for finding its keys anew.
constexpr Millis short_delay{8};

}  // namespace

Pilot::Pilot(Bot bot, Worker& thinker) : bot_(std::move(bot)), thinker_(thinker) {
  woken_ = thinker_.post([brain = bot_.brain, stop = stop_.get_token()]() -> Waking {
    try {
      return {brain->wake(stop)};
    } catch (const Forfeit& forfeit) {
      return {.forfeit = forfeit};
    }
  });
}

Pilot::~Pilot() {
  stop_.request_stop();
  thinker_.post([brain = bot_.brain] { brain->finish(); });  // Ending another program can take a moment.
}

void Pilot::ask(const Game& game, Millis delay, std::optional<std::vector<Landing>> wanted) {
  piece_ = game.field().tally().pieces;
  start_ = whole_millis(game.now()) + delay;
  plan_ = thinker_.post([game, wanted = std::move(wanted), bot = bot_, start = start_,
                         stop = stop_.get_token(), woken = woken_]() -> Plan {
    if (stop.stop_requested() || woken.wait().forfeit) return {.forfeit = woken.wait().forfeit};
    try {
      Plan plan{wanted ? *wanted : bot.brain->choose(Sight(game.field()), stop)};
      plan.keys = find_route(game, plan.wanted, start, bot.between_keys);
      return plan;
    } catch (const Forfeit& forfeit) {
      return {.forfeit = forfeit};
    }
  });
}

void Pilot::follow(const Game& game) {
  const int piece = game.field().tally().pieces;
  if (plan_ && plan_->ready()) {
    const Plan plan = std::exchange(plan_, std::nullopt)->wait();
    forfeit_ = plan.forfeit;
    if (game.now() <= start_) {
      keys_.assign(plan.keys.begin(), plan.keys.end());
    } else if (piece == piece_ && game.field().piece() && !forfeit_) {
      ask(game, short_delay * (1 << std::min(misses_++, 6)), plan.wanted);
    }
  }
  if (!plan_ && keys_.empty() && piece != piece_ && game.field().piece() && !forfeit_) {
    misses_ = 0;
    ask(game, bot_.reaction, std::nullopt);
  }
}

std::optional<GameInput> Pilot::take_key(const Game& game) {
  if (keys_.empty() || keys_.front().at > game.now()) return std::nullopt;
  const GameInput input = keys_.front().input;
  keys_.pop_front();
  return input;
}

std::optional<Millis> Pilot::patience(const Game& game) const {
  const Millis now = whole_millis(game.now());
  if (plan_) return start_ > now ? start_ - now : short_delay;
  return keys_.empty() ? std::nullopt : std::optional(keys_.front().at - now);
}

void Pilot::start_afresh() {
  plan_.reset();
  keys_.clear();
  piece_ = -1;
}

}  // namespace minowell::bot
