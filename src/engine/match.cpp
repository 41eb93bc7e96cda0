#include "engine/match.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace minowell {
namespace {

constexpr Millis between_rounds{1500};

}  // namespace

void MatchStats::add(const Game& game) {
  score = sum_of_scores(score, game.field().score().points());
  lines += game.field().score().lines();
  presses += game.presses();
  time += game.now();
  stats.add(game.field().stats());
}

Match::Match(std::span<const GameConfig> players) : games_(players.begin(), players.end()) {
  assert(!players.empty() && players.size() <= max_players);
  sides_.reserve(players.size());
  for (const GameConfig& config : players)
    sides_.push_back({Random(config.seed, Random::Stream::attacks), config.handling});
  settle();
}

void Match::advance_to(Time time, const EventSinks& reports) {
  while (!over() && now_ < time) {
    now_ = std::min(time, deadline());
    if (in_play()) {
      for (const Seat seat : seats()) games_[ordinal(seat)].advance_to(now_ - round_began_, reports[seat]);
      settle();
    } else if (now_ == next_round_at_) {
      begin_next_round();
    }
  }
}

void Match::apply(Seat seat, const GameInput& input, const EventSinks& reports) {
  if (over()) return;
  adjust(sides_.at(ordinal(seat)).handling, input);
  if (versus() && input.kind == GameInput::Kind::retire) {
    ending_ = seat == Seat::first ? Ending::lost_match : Ending::won_match;
  } else if (in_play()) {
    games_.at(ordinal(seat)).apply(input, reports[seat]);
    settle();
  }
}

void Match::settle() {
  if (!versus()) {
    ending_ = game().field().ending();
    return;
  }
  for (const Seat seat : both_seats) {
    Side& side = sides_[ordinal(seat)];
    const int sent = game(seat).field().stats().sent;
    Game& other = games_[ordinal(other_seat(seat))];
    if (const int lines = sent - std::exchange(side.delivered, sent); lines > 0) {
      other.receive_garbage(lines, side.holes.below(other.rules().board.width));
    }
  }
  if (!game(Seat::first).over() && !game(Seat::second).over()) return;
  next_round_at_ = std::chrono::ceil<Millis>(now_) + between_rounds;
  if (game(Seat::first).over() && game(Seat::second).over()) return;  // The round is a draw.
  const Seat winner = game(Seat::first).over() ? Seat::second : Seat::first;
  if (++sides_[ordinal(winner)].wins >= game().field().config().mode.goal)
    ending_ = winner == Seat::first ? Ending::won_match : Ending::lost_match;
}

void Match::begin_next_round() {
  for (const Seat seat : both_seats) {
    GameConfig config = game(seat).field().config();
    ++config.seed;
    Side& side = sides_[ordinal(seat)];
    config.handling = side.handling;
    side.earlier_rounds.add(game(seat));
    side.delivered = 0;
    side.holes = Random(config.seed, Random::Stream::attacks);
    games_[ordinal(seat)] = Game(std::move(config));
  }
  ++round_;
  round_began_ = std::exchange(next_round_at_, never);
  settle();
}

Time Match::deadline() const {
  if (!in_play()) return over() ? never : next_round_at_;
  return round_began_ + std::ranges::min_element(games_, {}, &Game::deadline)->deadline();
}

MatchStats Match::totals(Seat seat) const {
  MatchStats totals = sides_.at(ordinal(seat)).earlier_rounds;
  totals.add(game(seat));
  return totals;
}

int Match::pieces() const {
  int pieces = 0;
  for (const Game& game : games_) pieces += game.field().stats().pieces;
  for (const Side& side : sides_) pieces += side.earlier_rounds.stats.pieces;
  return pieces;
}

}  // namespace minowell
