#include "planner/value_network.hpp"

#include <cassert>

#include "planner/weights.hpp"

namespace minowell::planner {

ValueNetwork::ValueNetwork(std::string_view weights) {
  assert(weights.size() == size_in_bytes);
  for (std::size_t i = 0; i < weights.size(); ++i)
    rows_[i / neurons][i % neurons / 8][i % 8] = weight_in(weights[i]);
}

int ValueNetwork::value_of(const Features& features) const {
  Row sums{};
  for (const std::uint16_t feature : features.numbers()) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += rows_[feature][i];
  }
  const auto passed_on = [](Eight sum) { return sum & (sum > 0); };
  const Eight balance = passed_on(sums[0]) + passed_on(sums[1]) - passed_on(sums[2]) - passed_on(sums[3]);
  int value = 0;
  for (int i = 0; i < 8; ++i) value += balance[i];
  return value * (attack_score / unit);
}

}  // namespace minowell::planner
