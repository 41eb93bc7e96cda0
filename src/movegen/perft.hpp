#pragma once

#include <cstdint>
#include <span>

#include "movegen/kernel.hpp"

// This header holds perft, which tests and times the move generator. Chess engines use the same count, under
// the same name.

namespace minowell::movegen {

/// Counts the ways to place the pieces one after another, clearing lines in between.
std::uint64_t perft(const Stack& stack, std::span<const Tetromino> queue,
                    const Kernel& kernel = kernels().front());

}  // namespace minowell::movegen
