#include "engine/game.hpp"

#include <utility>

namespace minowell {

Game::Game(Setup setup) : field_(std::move(setup)), handling_(field_.setup().handling) {
  if (rules().pace == Pace::timers) pace_.emplace<TimerPace>();
  std::visit([&](auto& pace) { pace.start(moment({})); }, pace_);
}

Time Game::pace_deadline() const {
  return std::visit([](const auto& pace) { return pace.deadline(); }, pace_);
}

Time Game::deadline() const {
  return over() ? never : std::min(pace_deadline(), field_.setup().mode.time_limit());
}

void Game::advance_to(Time time, Reporter report) {
  for (Time due = deadline(); due <= time && due != never; due = deadline()) {
    now_ = due;
    if (due == pace_deadline()) {
      std::visit([&](auto& pace) { pace.run_due(moment(report)); }, pace_);
    } else {
      field_.end(Ending::time_up, report);
    }
  }
  if (!over()) now_ = std::max(now_, time);
}

void Game::strike(Action action, Reporter report) {
  if (over() || !rules().allows(action)) return;
  ++presses_;
  held_.add(action);
  std::visit([&](auto& pace) { pace.press(action, moment(report)); }, pace_);
}

void Game::press(Action action, Reporter report) {
  strike(action, report);
  advance_to(now_, report);  // The press may have made a timer due at this very instant.
}

void Game::press_held(Action action, Time held_for, Reporter report) {
  if (action != Action::left && action != Action::right) {
    strike(action, report);
  } else if (!over()) {
    ++presses_;
    held_.add(action);
    std::visit([&](auto& pace) { pace.charge(action, held_for, moment(report)); }, pace_);
  }
  advance_to(now_, report);
}

void Game::release(Action action, Reporter report) {
  if (over()) return;
  held_.remove(action);
  std::visit([&](auto& pace) { pace.release(action, moment(report)); }, pace_);
  advance_to(now_, report);
}

void Game::tap(Action action, Reporter report) {
  strike(action, report);
  release(action, report);
}

void Game::let_go() {
  for (const Action action : all_actions) {
    if (held_.has(action)) release(action);
  }
}

Game Game::for_practice(Setup setup, std::optional<int> held_kind) {
  Game game(std::move(setup));
  game.field_.put_in_hold(held_kind);
  return game;
}

Game Game::without_goal() const {
  Game game = *this;
  game.field_.remove_goal();
  return game;
}

void Game::set_gravity(bool on) {
  if (std::exchange(gravity_, on) == on || over()) return;
  std::visit([&](auto& pace) { pace.piece_entered(moment({})); }, pace_);
}

void Game::apply(const GameInput& input, Reporter report) {
  using Kind = GameInput::Kind;
  if (over()) return;
  switch (input.kind) {
    case Kind::press: press(input.action, report); break;
    case Kind::release: release(input.action, report); break;
    case Kind::tap: tap(input.action, report); break;
    case Kind::press_held: press_held(input.action, Millis{input.value}, report); break;
    case Kind::retire: field_.end(Ending::retired, report); break;
    default: adjust(handling_, input);
  }
}

}  // namespace minowell
