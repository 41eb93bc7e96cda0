#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "planner/features.hpp"

// This header holds a small neural network, which values a field by its features. Unlike a sum of weights, it
// can learn that a feature is worth more in one situation than in another: a T-slot is good on a low stack,
// and in the way on a high one.

namespace minowell::planner {

/// A `ValueNetwork` has one layer of neurons. Each adds up its weights for the features that are present, and
/// passes the sum on if it is positive. The first half of the neurons raise the value by what they pass on,
/// and the others lower it. All of this is done in integers, so that every processor plays the same game.
class ValueNetwork {
 public:
  static constexpr int neurons = 32;
  /// A neuron that passes on this much is worth one line of attack.
  static constexpr int unit = 250;

  static constexpr std::size_t size_in_bytes = std::size_t{Features::count} * neurons;

  /// There is a signed byte for each weight: those of feature 0 for every neuron, then those of feature 1,
  /// and so on.
  explicit ValueNetwork(std::string_view weights);

  static constexpr std::int16_t weight_in(char byte) {
    const int bits = static_cast<unsigned char>(byte);
    return static_cast<std::int16_t>(bits < 128 ? bits : bits - 256);
  }

  /// Returns the value on the scale of `attack_score`.
  int value_of(const Features& features) const;

 private:
  /// One instruction adds the weights of eight neurons.
  using Eight [[gnu::vector_size(16)]] = std::int16_t;
  using Row = std::array<Eight, neurons / 8>;

  std::array<Row, Features::count> rows_{};
};

}  // namespace minowell::planner
