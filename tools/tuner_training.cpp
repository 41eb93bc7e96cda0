// The network learns by fitted value iteration. A field is worth what a search from it finds: the attack of
// the best line, plus the network's own value of where that line ends. Each round plays some turns with the
// network as it is, and then moves its weights towards the values that those turns found.
//
// Most of what a turn finds is luck in the pieces and the garbage. But the planner only ever compares fields,
// so a lesson gives several rival fields the same luck, and the network learns mainly from their differences.
#include "tuner_training.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <deque>
#include <utility>

#include "planner/style.hpp"
#include "planner/value_network.hpp"
#include "tuner_lessons.hpp"

namespace minowell::tuner {
namespace {

using planner::ValueNetwork;

constexpr int turns_in_a_round = 800;
/// On average, each lesson is studied this many times.
constexpr int repetitions = 14;
constexpr int rounds_in_a_report = 100;

/// The learning rate falls from this value to almost 0 over a run.
constexpr float first_rate = 0.001F;
/// The error that a lesson's examples have in common counts for this much.
constexpr float share_of_common_error = 0.2F;

/// A `Pupil` is a network with weights in floating point, which can take small steps. They are in lines of
/// attack.
class Pupil {
 public:
  explicit Pupil(const std::string& network) {
    for (std::size_t i = 0; i < network.size(); ++i)
      rows_[i / neurons][i % neurons] =
          static_cast<float>(ValueNetwork::weight_in(network[i])) / ValueNetwork::unit;
  }

  /// Keeps the weights within what a byte can hold, and returns them rounded.
  std::string network() {
    constexpr float largest = 127.0F / ValueNetwork::unit;
    std::string bytes;
    for (Row& row : rows_) {
      for (float& weight : row) {
        weight = std::clamp(weight, -largest, largest);
        bytes += static_cast<char>(std::lround(weight * ValueNetwork::unit));
      }
    }
    return bytes;
  }

  /// Takes one step of gradient descent, on the fields themselves or on their mirror images.
  void study(const Lesson& lesson, int image, float rate) {
    sums_.clear();
    float common_error = 0;
    for (const Example& example : lesson) {
      sums_.push_back(sums_for(example.features.at(image)));
      common_error += (value_of(sums_.back()) - example.value) / static_cast<float>(lesson.size());
    }
    for (std::size_t i = 0; i < lesson.size(); ++i) {
      const float error = value_of(sums_[i]) - lesson[i].value - (1 - share_of_common_error) * common_error;
      descend(lesson[i].features.at(image), sums_[i], rate * error);
    }
  }

 private:
  static constexpr int neurons = ValueNetwork::neurons;
  using Row = std::array<float, neurons>;

  static float sign_of(int neuron) { return neuron < neurons / 2 ? 1 : -1; }

  Row sums_for(const planner::Features& features) const {
    Row sums{};
    for (const std::uint16_t feature : features.numbers())
      for (int i = 0; i < neurons; ++i) sums[i] += rows_[feature][i];
    return sums;
  }

  static float value_of(const Row& sums) {
    float value = 0;
    for (int i = 0; i < neurons; ++i) value += sign_of(i) * std::max(sums[i], 0.0F);
    return value;
  }

  void descend(const planner::Features& features, const Row& sums, float distance) {
    Row steps{};
    // A neuron that passes nothing on still learns a little, so that it can come back to life.
    for (int i = 0; i < neurons; ++i) steps[i] = distance * sign_of(i) * (sums[i] > 0 ? 0.25F : 0.005F);
    for (const std::uint16_t feature : features.numbers())
      for (int i = 0; i < neurons; ++i) rows_[feature][i] -= steps[i];
  }

  std::vector<Row> rows_ = std::vector<Row>(planner::Features::count);
  /// This has an entry for each example of the lesson that is being studied.
  std::vector<Row> sums_;
};

void report(int round, SelfPlay::Totals totals) {
  const double pieces = totals.turns * SelfPlay::pieces_in_a_turn;
  fmt::print(stderr, "round {}: attack {:.3f}, {:.2f} top-outs in 1,000 pieces\n", round,
             totals.attack / pieces, 1000 * totals.top_outs / pieces);
}

}  // namespace

std::string untrained_network() {
  Random random(0, Random::Stream::bot);
  std::string network(ValueNetwork::size_in_bytes, 0);
  for (char& weight : network) weight = static_cast<char>(random.below(13) - 6);
  return network;
}

std::string train(const Shared<Rules>& rules, const std::string& network, int rounds, std::uint64_t seed) {
  Pupil pupil(network);
  SelfPlay match(rules, seed);
  Random random(seed, Random::Stream::bot);
  std::deque<Lesson> lessons;
  for (int round = 1; round <= rounds; ++round) {
    const ValueNetwork player(pupil.network());
    for (int turn = 0; turn < turns_in_a_round; ++turn)
      lessons.push_back(match.take_turn(planner::weights_with(player)));
    // Old lessons came from a worse network, so only the latest third is kept.
    while (std::cmp_greater(lessons.size(), turns_in_a_round * (1 + round / 3))) lessons.pop_front();

    const float rate = first_rate * (1.02F - static_cast<float>(round) / static_cast<float>(rounds));
    for (int step = 0; step < repetitions * turns_in_a_round; ++step)
      pupil.study(lessons[random.below(static_cast<int>(lessons.size()))], step % 2, rate);
    if (round % rounds_in_a_report == 0) report(round, match.take_totals());
  }
  return pupil.network();
}

}  // namespace minowell::tuner
