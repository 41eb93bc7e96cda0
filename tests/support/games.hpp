#pragma once

#include <memory>
#include <utility>

#include "engine/random.hpp"
#include "replay/recorder.hpp"
#include "support/rule_sets.hpp"

// These helpers start recorded games and play them, for tests that need a replay.

namespace minowell::test {

inline Recorder new_game(RuleSet set, Mode mode = {}, std::uint64_t seed = 0) {
  const GameConfig config{.rules = set.rules, .mode = mode, .seed = seed};
  return Recorder({std::make_shared<const RuleSet>(std::move(set)), {{config}}});
}

/// Starts a match between people, or with one seat an endless solo game.
inline Recorder new_match(RuleSet set, int seats, int first_to, GameConfig config = {}) {
  config.rules = set.rules;
  config.mode = seats > 1 ? Mode{Mode::Kind::versus, first_to} : Mode{};
  return Recorder(
      {std::make_shared<const RuleSet>(std::move(set)), std::vector<RecordedSeat>(seats, {config})});
}

/// Returns a wait, which is now and then a long one, and an input of any kind except retiring.
inline std::pair<Millis, GameInput> random_input(Random& random) {
  using Kind = GameInput::Kind;
  const Millis wait{random.below(3) == 0 ? 0 : random.below(random.below(12) == 0 ? 4000 : 80)};
  const Action action = all_actions.at(random.below(all_actions.size()));
  const int roll = random.below(40);
  if (roll == 0) return {wait, {Kind::press_charged, action, random.below(300)}};
  if (roll == 1)
    return {wait,
            {std::array{Kind::das, Kind::arr, Kind::sdf, Kind::das_cut, Kind::drop_guard}.at(random.below(5)),
             {},
             random.below(3) * 20}};
  return {wait, {std::array{Kind::press, Kind::release, Kind::release, Kind::tap}.at(roll % 4), action}};
}

inline void play_at_random(Recorder& game, Random& random, int inputs) {
  for (; inputs > 0 && !game.match().over(); --inputs) {
    const auto [wait, input] = random_input(random);
    game.advance(wait);
    game.apply(Seat::first, input);
  }
  game.stamp(Date{std::chrono::hours{495'000}});
}

/// Returns a finished sprint of 20 lines, played at that many milliseconds a line.
inline Recorder won_sprint(int ms_per_line) {
  Recorder game = new_game(four_wide(), {Mode::Kind::sprint, 20});
  while (!game.match().over()) {
    game.advance(Millis{ms_per_line});
    game.apply(Seat::first, {GameInput::Kind::tap, Action::hard_drop});
  }
  game.stamp(Date{std::chrono::hours{495'000}});
  return game;
}

}  // namespace minowell::test
