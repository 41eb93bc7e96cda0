// SPSA (simultaneous perturbation stochastic approximation) nudges every weight up or down at random, plays
// that bot and its opposite on the same pieces, and moves all weights a little towards the better one. Over
// many rounds luck cancels out, and so does the effect of each weight on the steps of the others.
#include "tuner_spsa.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "engine/random.hpp"
#include "planner/beam.hpp"
#include "planner/style.hpp"
#include "tuner_game.hpp"
#include "tuner_weights.hpp"

namespace minowell::tuner {
namespace {

constexpr int trial_pieces = 300;
constexpr int trial_pressure = 65;
/// Rules without versus have only the game alone. It is longer, and losing it costs more lines of attack.
constexpr int solo_pieces = 1000;
constexpr int solo_top_out_cost = 40;

/// `TrialResults` holds the two games of one bot: one alone, and one under attack.
struct TrialResults {
  Outcome alone{};
  Outcome under_attack{};
  int top_out_cost = 15;

  /// Returns the fitness in hundredths of a line of attack. Peril stands in for most of the cost of losing,
  /// since top outs are too rare to steer by. The game under attack depends far more on luck, so it counts
  /// for less.
  int fitness() const {
    const auto of = [this](Outcome game) {
      return 100 * (game.attack - top_out_cost * game.top_outs) - 3 * game.peril;
    };
    return of(alone) + of(under_attack) / 3;
  }
};

TrialResults try_out(const Shared<Rules>& rules, const planner::Weights& weights, int width,
                     std::uint64_t seed) {
  const Player player = [&](const planner::Model& model, const planner::Position& position) {
    planner::Beam beam(model, position, weights, width);
    while (!beam.finished()) beam.step();
    return beam.ranking();
  };
  if (rules->attack.versus == AttackRules::Versus::no)
    return {.alone = play(rules, weights, player, {.seed = seed, .pieces = solo_pieces}),
            .top_out_cost = solo_top_out_cost};
  return {play(rules, weights, player, {.seed = seed, .pieces = trial_pieces}),
          play(rules, weights, player, {.seed = seed, .pieces = trial_pieces, .pressure = trial_pressure})};
}

/// The offsets say how far each weight has moved, in millionths of its nudge. Integers make a run repeatable
/// anywhere.
using Offsets = std::vector<std::int64_t>;
constexpr std::int64_t whole_nudge = 1'000'000;

planner::Weights moved(planner::Weights weights, const Offsets& offsets) {
  auto offset = offsets.begin();
  for (const Parameter& parameter : parameters_of(weights)) {
    if (!parameter.in_use()) continue;
    for (int& value : parameter.values) value += static_cast<int>(*offset++ * parameter.nudge / whole_nudge);
  }
  return weights;
}

Offsets along(Offsets offsets, const std::vector<int>& direction, std::int64_t distance) {
  for (std::size_t i = 0; i < offsets.size(); ++i) offsets[i] += direction[i] * distance;
  return offsets;
}

/// Returns the attack a piece, and the top outs in 1,000 pieces, of one game of each of the results.
std::string summary(const std::vector<TrialResults>& results, Outcome TrialResults::* game) {
  double attack = 0;
  double top_outs = 0;
  int pieces = 0;
  for (const TrialResults& result : results) {
    attack += (result.*game).attack;
    top_outs += (result.*game).top_outs;
    pieces += (result.*game).pieces;
  }
  if (pieces == 0) return "not played";
  return fmt::format("attack {:.3f}, {:.2f} top-outs in 1,000 pieces", attack / pieces,
                     1000 * top_outs / pieces);
}

void report(int round, const std::vector<TrialResults>& results) {
  fmt::print(stderr, "round {}: alone {}; under pressure {}\n", round, summary(results, &TrialResults::alone),
             summary(results, &TrialResults::under_attack));
}

}  // namespace

planner::Weights tune(const Shared<Rules>& rules, const Schedule& schedule) {
  // The learning rate is the offset gained for each point of fitness. It falls from this value to 0 over the
  // run.
  constexpr std::int64_t first_rate = 22;
  constexpr int rounds_in_a_report = 50;

  planner::Weights start = planner::weights_for(*rules);
  Offsets offsets;
  for (const Parameter& parameter : parameters_of(start)) {
    if (parameter.in_use()) offsets.resize(offsets.size() + parameter.values.size());
  }
  Random random(~schedule.first_seed, Random::Stream::pieces);
  std::vector<TrialResults> results;
  for (int round = 0; round < schedule.rounds; ++round) {
    std::vector<int> direction(offsets.size());
    for (int& sign : direction) sign = 2 * random.below(2) - 1;
    const auto fitness_at = [&](std::int64_t distance) {
      const planner::Weights weights = moved(start, along(offsets, direction, distance));
      return results.emplace_back(try_out(rules, weights, schedule.width, schedule.first_seed + round))
          .fitness();
    };
    const int gain = fitness_at(whole_nudge) - fitness_at(-whole_nudge);
    offsets = along(offsets, direction, gain * first_rate * (schedule.rounds - round) / schedule.rounds);
    if ((round + 1) % rounds_in_a_report == 0) report(round + 1, std::exchange(results, {}));
  }
  return moved(start, offsets);
}

}  // namespace minowell::tuner
