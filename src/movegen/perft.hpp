#pragma once

#include <cstdint>
#include <span>

#include "movegen/kernel.hpp"

namespace minowell::movegen {

/// The number of ways to place the pieces one after another, with rows clearing in between.
std::uint64_t perft(const Stack& stack, std::span<const Tetromino> queue,
                    const Kernel& kernel = kernels().front());

}  // namespace minowell::movegen
