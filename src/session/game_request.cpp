#include "session/game_request.hpp"

namespace minowell {

OpenGame new_game(Services& services, const GameRequest& request) {
  // Each round takes the next seed, so the seats keep far apart.
  constexpr std::uint64_t seeds_per_seat = 1'000'000;
  const std::uint64_t seed = request.seed ? *request.seed : services.fresh_seed();
  Replay replay{request.set, {}, {.chosen_seed = request.seed.has_value(), .bot = request.by_bot}};
  const Player own{request.by_bot ? Player::Kind::built_in_bot : Player::Kind::person};
  for (const Seat seat : first_values<Seat>(request.mode.versus() ? 1 + request.opponents : 1)) {
    const Player& player = seat == Seat::first ? own : request.opponent;
    const Handling handling = player.is_person() ? services.settings().handling(seat) : bot::handling;
    // Two players get the same pieces. Several bots must not, or they would all play the very same game.
    const std::uint64_t own_seed = seed + (request.free_for_all() ? seeds_per_seat * ordinal(seat) : 0);
    replay.seats.push_back({{.rules = request.set->rules,
                             .mode = request.mode,
                             .level = request.level,
                             .seed = own_seed,
                             .handling = handling},
                            player});
  }
  return {services.store.new_journal(), Recorder(std::move(replay))};
}

}  // namespace minowell
