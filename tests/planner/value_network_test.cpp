#include "planner/value_network.hpp"

#include <gmock/gmock.h>

#include "movegen/footprints.hpp"
#include "planner/positions.hpp"
#include "planner/style.hpp"

namespace minowell::test {
namespace {

using planner::Features;
using planner::ValueNetwork;

TEST(ValueNetwork, AddsWhatHalfItsNeuronsPassOnAndSubtractsTheRest) {
  std::string weights(ValueNetwork::size_in_bytes, 0);
  const auto set = [&](int feature, int neuron, int weight) {
    weights.at(feature * ValueNetwork::neurons + neuron) = static_cast<char>(weight);
  };
  set(0, 0, 125);
  set(0, 31, 25);
  set(Features::count - 1, 0, -127);
  const ValueNetwork network(weights);
  Features features;
  features.add(0);
  EXPECT_EQ(network.value_of(features), 400);
  features.add(Features::count - 1);
  EXPECT_EQ(network.value_of(features), -100) << "a neuron with a negative sum passes nothing on";
}

TEST(Features, StayWithinTheirNumbersForAnyField) {
  Random random(1, Random::Stream::garbage);
  int highest = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    const planner::Field field{.stack = movegen::ragged_stack(random, random.below(41)),
                               .streaks = {random.below(41), random.below(201)},
                               .garbage = random.below(81),
                               .risen = random.below(81)};
    const Features features =
        features_of(field, {static_cast<movegen::Tetromino>(trial % 7), random.below(13)});
    highest = std::max<int>(highest, std::ranges::max(features.numbers()));
  }
  EXPECT_LT(highest, Features::count);

  // The last feature of all is a deep overhang under a thick roof.
  const Features last = features_of(planner::Field{.stack = {{0b111'1111'000}}}, {});
  EXPECT_EQ(std::ranges::max(last.numbers()), Features::count - 1);
}

TEST(TheTrainedNetworks, PreferASlotToNoneAndALowStackToAHighOne) {
  for (const char* const rules : {"modern", "league"}) {
    const planner::Weights weights = planner::strongest_weights_for(model_of(rules).rules());
    const auto value_of = [&](const movegen::Stack& stack) {
      return planner::evaluate(weights, {.stack = stack}, {});
    };
    movegen::Stack buried = double_slot();
    for (int hole = 0; hole < 14; ++hole) buried.raise(1, hole * 3 % 10);
    EXPECT_GT(value_of(double_slot()), value_of(stack_from({"######....", "###...####", "####.#####"})))
        << rules;
    EXPECT_GT(value_of(double_slot()), value_of(buried) + 3 * planner::attack_score) << rules;
  }
}

}  // namespace
}  // namespace minowell::test
