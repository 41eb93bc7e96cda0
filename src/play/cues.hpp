#pragma once

#include <span>
#include <vector>

#include "engine/event.hpp"
#include "sound/cue.hpp"

namespace minowell {

/// Adds the sounds for events that came together. A slide to the wall is one sound, and so is a
/// drop with its lock.
void add_cues(std::span<const Event> events, std::vector<Cue>& cues);

}  // namespace minowell
