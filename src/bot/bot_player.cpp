#include "bot/bot_player.hpp"

#include <algorithm>
#include <utility>

namespace minowell::bot {
namespace {

/// How often to look for an overdue answer, and the time then allowed for finding its keys anew.
constexpr Millis short_delay{8};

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

void BotPlayer::ask(const Game& game, Millis delay, std::optional<std::vector<Landing>> wanted) {
  piece_ = game.field().stats().pieces;
  start_ = whole_millis(game.now()) + delay;
  plan_ = bot_worker_.post([game, wanted = std::move(wanted), bot = bot_, start = start_,
                            stop = stop_.get_token(), started = started_]() -> Plan {
    if (stop.stop_requested() || started.wait().forfeit) return {.forfeit = started.wait().forfeit};
    try {
      Plan plan{wanted ? *wanted : bot.brain->choose(Observation(game.field()), stop)};
      plan.keys = find_route(game, plan.wanted, start, bot.between_keys);
      return plan;
    } catch (const Forfeit& forfeit) {
      return {.forfeit = forfeit};
    }
  });
}

void BotPlayer::update(const Game& game) {
  const int piece = game.field().stats().pieces;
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

std::optional<GameInput> BotPlayer::take_key(const Game& game) {
  if (keys_.empty() || keys_.front().at > game.now()) return std::nullopt;
  const GameInput input = keys_.front().input;
  keys_.pop_front();
  return input;
}

std::optional<Millis> BotPlayer::next_wake(const Game& game) const {
  const Millis now = whole_millis(game.now());
  if (plan_) return start_ > now ? start_ - now : short_delay;
  return keys_.empty() ? std::nullopt : std::optional(keys_.front().at - now);
}

void BotPlayer::reset() {
  plan_.reset();
  keys_.clear();
  piece_ = -1;
}

void BotPlayers::act(Recorder& recorder, const EventSinks& reports) {
  const Match& match = recorder.match();
  const bool new_round = std::exchange(round_, match.round()) != match.round();
  for (auto& [seat, bot_player] : players_) {
    if (new_round) bot_player.reset();
    while (match.in_play()) {
      bot_player.update(match.game(seat));
      const std::optional<GameInput> key =
          bot_player.forfeit() ? GameInput{GameInput::Kind::retire} : bot_player.take_key(match.game(seat));
      if (!key) break;
      recorder.apply(seat, *key, reports);
    }
  }
}

void BotPlayers::advance(Recorder& recorder, Millis time, const EventSinks& reports) {
  act(recorder, reports);
  while (time > Millis::zero() && !recorder.match().over()) {
    const Millis step = players_.empty() ? time : std::min(time, next_wake(recorder.match()));
    recorder.advance(step, reports);
    time -= step;
    act(recorder, reports);
  }
}

Millis BotPlayers::next_wake(const Match& match) const {
  Millis next_wake =
      std::chrono::ceil<Millis>(std::min<Time>(match.deadline() - match.now(), longest_replay));
  for (const auto& [seat, bot_player] : players_) {
    if (match.in_play())
      next_wake = std::min(next_wake, bot_player.next_wake(match.game(seat)).value_or(next_wake));
  }
  return next_wake;
}

void BotPlayers::step(Recorder& recorder) {
  act(recorder, {});
  bot_worker_.wait();
  act(recorder, {});
  recorder.advance(next_wake(recorder.match()));
}

}  // namespace minowell::bot
