#include "engine/match.hpp"

#include <algorithm>

namespace minowell {

void Match::advance_to(Time time, const Reporters& reports) {
  while (!over() && now() < time) {
    const Time next = std::min(time, deadline());
    for (std::size_t player = 0; player < games_.size(); ++player)
      games_[player].advance_to(next, reports.at(player));
  }
}

void Match::apply(int player, const GameInput& input, const Reporters& reports) {
  if (!over()) games_.at(player).apply(input, reports.at(player));
}

Time Match::deadline() const {
  return over() ? never : std::ranges::min_element(games_, {}, &Game::deadline)->deadline();
}

bool Match::over() const {
  return std::ranges::any_of(games_, &Game::over);
}

int Match::pieces() const {
  int pieces = 0;
  for (const Game& game : games_) pieces += game.field().tally().pieces;
  return pieces;
}

}  // namespace minowell
