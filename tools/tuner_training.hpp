#pragma once

#include <string>

#include "engine/game_config.hpp"

// This header trains a value network by self-play, which tuner_training.cpp explains.

namespace minowell::tuner {

/// Returns the weights of a network that knows nothing yet.
std::string untrained_network();

/// Improves a network's weights for these rules, and reports its progress on the standard error stream.
std::string train(const Shared<Rules>& rules, const std::string& network, int rounds, std::uint64_t seed);

}  // namespace minowell::tuner
