#include "engine/seat_game.hpp"

#include <algorithm>
#include <utility>

namespace minowell {

void MatchStats::add(const Game& game) {
  score = sum_of_scores(score, game.field().score().points());
  lines += game.field().score().lines();
  presses += game.presses();
  time += game.now();
  stats.add(game.field().stats());
}

void SeatGame::advance_to(Time time, EventSink report) {
  now_ = std::max(now_, time);
  if (playing()) game_.advance_to(now_ - round_began_, report);
}

void SeatGame::apply(const GameInput& input, EventSink report) {
  using enum GameInput::Kind;
  adjust(handling_, input);
  if (input.kind == next_round) {
    begin_next_round();
  } else if (input.kind == retire && game_.field().config().mode.versus()) {
    retired_ = true;
  } else if (input.kind == win_round) {
    won_round_ = true;
    ++wins_;
    report(event::WonRound{});
  } else if (playing()) {
    game_.apply(input, report);
  }
}

void SeatGame::begin_next_round() {
  ++round_;
  won_round_ = false;
  if (retired_) return;
  GameConfig config = game_.field().config();
  ++config.seed;
  config.handling = handling_;
  earlier_rounds_.add(game_);
  game_ = Game(std::move(config));
  round_began_ = now_;
}

MatchStats SeatGame::totals() const {
  MatchStats totals = earlier_rounds_;
  totals.add(game_);
  return totals;
}

}  // namespace minowell
