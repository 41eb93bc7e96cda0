#pragma once

#include <optional>

#include "planner/terrain.hpp"

namespace minowell::planner {

/// A place on the surface where a T could spin. It is known by its shape alone, which is much quicker
/// than generating moves and nearly always right. The T points down in an open slot, and sideways in
/// one that takes a kick.
std::optional<movegen::Placement> find_t_slot(const Terrain& terrain);

}  // namespace minowell::planner
