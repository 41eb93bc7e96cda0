#include "play/new_game.hpp"

namespace minowell {

TakenGame new_game(Context& context, const Order& order) {
  Setup setup{.rules = order.set->rules,
              .mode = order.mode,
              .level = order.level,
              .seed = order.seed ? *order.seed : context.fresh_seed(),
              .handling = order.by_bot ? bot::handling : context.settings().handling()};
  Replay replay{
      order.set, {setup}, {.chosen_seed = order.seed.has_value(), .bot = order.by_bot}, order.opponent};
  if (!order.two_people()) setup.handling = bot::handling;
  if (order.mode.versus()) replay.players.push_back(setup);
  return {context.archive.new_journal(), Recorder(std::move(replay))};
}

void seat_bots(Context& context, Session& session) {
  using Kind = Opponent::Kind;
  const Replay& replay = session.recorder().replay();
  Opponent& opponent = session.recorder().opponent();
  if (replay.marks.bot) session.crew().seat(0, bot::bot_to_watch(*replay.set->rules));
  if (!replay.mode().versus() || opponent.kind == Kind::person) return;
  if (opponent.kind == Kind::outside_bot && context.outside_bot.empty())
    opponent = {Kind::own_bot, bot::highest_level};
  session.crew().seat(1,
                      opponent.kind == Kind::own_bot
                          ? bot::bot_of_level(opponent.level, replay.players[1].seed, context.thinking_time)
                          : bot::outside_bot(context.outside_bot, context.thinking_time));
}

}  // namespace minowell
