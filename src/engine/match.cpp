#include "engine/match.hpp"

#include <algorithm>
#include <utility>

namespace minowell {
namespace {

constexpr Millis between_rounds{1500};

}  // namespace

void Showing::add(const Game& game) {
  score = sum_of_scores(score, game.field().score().points());
  lines += game.field().score().lines();
  presses += game.presses();
  time += game.now();
  tally.add(game.field().tally());
}

Match::Match(std::span<const Setup> players) : games_(players.begin(), players.end()) {
  sides_.reserve(players.size());
  for (const Setup& setup : players)
    sides_.push_back({Random(setup.seed, Random::Stream::attacks), setup.handling});
  settle();
}

void Match::advance_to(Time time, const Reporters& reports) {
  while (!over() && now_ < time) {
    now_ = std::min(time, deadline());
    if (in_play()) {
      for (std::size_t player = 0; player < games_.size(); ++player)
        games_[player].advance_to(now_ - round_began_, reports.at(player));
      settle();
    } else if (now_ == next_round_at_) {
      begin_next_round();
    }
  }
}

void Match::apply(int player, const GameInput& input, const Reporters& reports) {
  if (over()) return;
  adjust(sides_.at(player).handling, input);
  if (versus() && input.kind == GameInput::Kind::retire) {
    ending_ = player == 0 ? Ending::lost_match : Ending::won_match;
  } else if (in_play()) {
    games_.at(player).apply(input, reports.at(player));
    settle();
  }
}

void Match::settle() {
  if (!versus()) {
    ending_ = game().field().ending();
    return;
  }
  for (int player = 0; player < max_players; ++player) {
    Side& side = sides_[player];
    const int sent = game(player).field().tally().sent;
    Game& other = games_[1 - player];
    if (const int rows = sent - std::exchange(side.delivered, sent); rows > 0) {
      other.receive(rows, side.holes.below(other.rules().well.width));
    }
  }
  if (!game(0).over() && !game(1).over()) return;
  next_round_at_ = std::chrono::ceil<Millis>(now_) + between_rounds;
  if (game(0).over() && game(1).over()) return;  // A draw.
  const int winner = game(0).over() ? 1 : 0;
  if (++sides_[winner].wins >= game().field().setup().mode.goal)
    ending_ = winner == 0 ? Ending::won_match : Ending::lost_match;
}

void Match::begin_next_round() {
  for (int player = 0; player < max_players; ++player) {
    Setup setup = game(player).field().setup();
    ++setup.seed;
    Side& side = sides_[player];
    setup.handling = side.handling;
    side.earlier_rounds.add(game(player));
    side.delivered = 0;
    side.holes = Random(setup.seed, Random::Stream::attacks);
    games_[player] = Game(std::move(setup));
  }
  ++round_;
  round_began_ = std::exchange(next_round_at_, never);
  settle();
}

Time Match::deadline() const {
  if (!in_play()) return over() ? never : next_round_at_;
  return round_began_ + std::ranges::min_element(games_, {}, &Game::deadline)->deadline();
}

Showing Match::showing(int player) const {
  Showing showing = sides_.at(player).earlier_rounds;
  showing.add(game(player));
  return showing;
}

int Match::pieces() const {
  int pieces = 0;
  for (const Game& game : games_) pieces += game.field().tally().pieces;
  for (const Side& side : sides_) pieces += side.earlier_rounds.tally.pieces;
  return pieces;
}

}  // namespace minowell
