#include "session/game_request.hpp"

namespace minowell {

OpenGame new_game(Services& services, const GameRequest& request) {
  const std::uint64_t seed = request.seed ? *request.seed : services.fresh_seed();
  Replay replay{request.set, {}, {.chosen_seed = request.seed.has_value(), .bot = request.by_bot}};
  const Player own{request.by_bot ? Player::Kind::built_in_bot : Player::Kind::person};
  for (const Seat seat : first_values<Seat>(request.mode.versus() ? 1 + request.opponents : 1)) {
    const Player& player = seat == Seat::first ? own : request.opponent;
    const Handling handling = player.is_person() ? services.settings().handling(seat) : bot::handling;
    replay.seats.push_back({{.rules = request.set->rules,
                             .mode = request.mode,
                             .level = request.level,
                             .seed = seed,
                             .handling = handling},
                            player});
  }
  return {services.store.new_journal(), Recorder(std::move(replay))};
}

}  // namespace minowell
