// Simultaneous perturbation: nudge every weight up or down at random, play that bot and its opposite on
// the same pieces, and move all weights a little towards the better. Over many rounds luck cancels out,
// and so does the effect of each weight on the others' moves.
#include "tuner_spsa.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <utility>
#include <vector>

#include "engine/random.hpp"
#include "planner/beam.hpp"
#include "tuner_game.hpp"
#include "tuner_weights.hpp"

namespace minowell::tuner {
namespace {

constexpr int trial_pieces = 300;
constexpr int trial_pressure = 65;

/// The games of one bot: one alone, and one under fire.
struct MatchStats {
  Outcome alone;
  Outcome pressed;

  /// In hundredths of a row of attack. Peril stands in for most of the cost of losing, since top-outs
  /// are too rare to steer by. The game under fire is far more a matter of luck, so it counts for less.
  int fitness() const {
    const auto of = [](Outcome game) { return 100 * game.attack - 1500 * game.top_outs - 3 * game.peril; };
    return of(alone) + of(pressed) / 3;
  }
};

MatchStats try_out(const planner::Weights& weights, int width, std::uint64_t seed) {
  const Player player = [&](const planner::Position& position) {
    planner::Beam beam(position, weights, width);
    while (!beam.finished()) beam.step();
    return beam.ranking();
  };
  return {play(player, {.seed = seed, .pieces = trial_pieces}),
          play(player, {.seed = seed, .pieces = trial_pieces, .pressure = trial_pressure})};
}

/// How far each weight has moved, in millionths of its nudge. Integers make a run repeatable anywhere.
using Offsets = std::vector<std::int64_t>;
constexpr std::int64_t whole_nudge = 1'000'000;

planner::Weights moved(planner::Weights weights, const Offsets& offsets) {
  auto offset = offsets.begin();
  for (const Knob& knob : knobs_of(weights)) {
    for (int& value : knob.values) value += static_cast<int>(*offset++ * knob.nudge / whole_nudge);
  }
  return weights;
}

Offsets along(Offsets offsets, const std::vector<int>& direction, std::int64_t distance) {
  for (std::size_t i = 0; i < offsets.size(); ++i) offsets[i] += direction[i] * distance;
  return offsets;
}

void report(int round, const std::vector<MatchStats>& showings) {
  double alone = 0;
  double pressed = 0;
  double top_outs = 0;
  for (const MatchStats& totals : showings) {
    alone += totals.alone.attack;
    pressed += totals.pressed.attack;
    top_outs += totals.pressed.top_outs;
  }
  const double pieces = static_cast<double>(showings.size()) * trial_pieces;
  fmt::print(stderr,
             "round {}: attack {:.3f} alone, {:.3f} under fire with {:.2f} top-outs in 1,000 pieces\n", round,
             alone / pieces, pressed / pieces, 1000 * top_outs / pieces);
}

}  // namespace

planner::Weights tune(planner::Weights start, const Schedule& schedule) {
  // The offset gained for each point of fitness. It falls to nothing over the run.
  constexpr std::int64_t first_rate = 22;
  constexpr int rounds_in_a_report = 50;

  Offsets offsets;
  for (const Knob& knob : knobs_of(start)) offsets.resize(offsets.size() + knob.values.size());
  Random random(~schedule.first_seed, Random::Stream::pieces);
  std::vector<MatchStats> showings;
  for (int round = 0; round < schedule.rounds; ++round) {
    std::vector<int> direction(offsets.size());
    for (int& way : direction) way = 2 * random.below(2) - 1;
    const auto fitness_at = [&](std::int64_t distance) {
      const planner::Weights weights = moved(start, along(offsets, direction, distance));
      return showings.emplace_back(try_out(weights, schedule.width, schedule.first_seed + round)).fitness();
    };
    const int gain = fitness_at(whole_nudge) - fitness_at(-whole_nudge);
    offsets = along(offsets, direction, gain * first_rate * (schedule.rounds - round) / schedule.rounds);
    if ((round + 1) % rounds_in_a_report == 0) report(round + 1, std::exchange(showings, {}));
  }
  return moved(start, offsets);
}

}  // namespace minowell::tuner
