#include "session/game_request.hpp"

namespace minowell {

OpenGame new_game(Services& services, const GameRequest& request) {
  GameConfig config{.rules = request.set->rules,
                    .mode = request.mode,
                    .level = request.level,
                    .seed = request.seed ? *request.seed : services.fresh_seed(),
                    .handling = request.by_bot ? bot::handling : services.settings().handling()};
  Replay replay{request.set,
                {config},
                {.chosen_seed = request.seed.has_value(), .bot = request.by_bot},
                request.opponent};
  if (!request.two_people()) config.handling = bot::handling;
  if (request.mode.versus()) replay.players.push_back(config);
  return {services.store.new_journal(), Recorder(std::move(replay))};
}

}  // namespace minowell
