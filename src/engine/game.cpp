#include "engine/game.hpp"

#include <memory>
#include <utility>

namespace minowell {

Game::Game(Setup setup) : field_(std::make_shared<const Setup>(std::move(setup))) {
  if (rules().pace == Pace::timers) pace_.emplace<TimerPace>(field_.setup().handling);
  std::visit([&](auto& pace) { pace.start({field_, now_, {}}); }, pace_);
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
      std::visit([&](auto& pace) { pace.run_due({field_, now_, report}); }, pace_);
    } else {
      field_.end(Ending::time_up, report);
    }
  }
  if (!over()) now_ = std::max(now_, time);
}

void Game::strike(Action action, Reporter report) {
  if (over() || !rules().allows(action)) return;
  ++presses_;
  std::visit([&](auto& pace) { pace.press(action, {field_, now_, report}); }, pace_);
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
    std::visit([&](auto& pace) { pace.charge(action, held_for, {field_, now_, report}); }, pace_);
  }
  advance_to(now_, report);
}

void Game::release(Action action, Reporter report) {
  if (over()) return;
  std::visit([&](auto& pace) { pace.release(action, {field_, now_, report}); }, pace_);
  advance_to(now_, report);
}

void Game::tap(Action action, Reporter report) {
  strike(action, report);
  release(action, report);
}

}  // namespace minowell
