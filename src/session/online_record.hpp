#pragma once

#include "online/client_match.hpp"
#include "session/autosave.hpp"

namespace minowell {

/// Adds a finished online match, in which the player had a seat, to their records.
FinishedGame record_online_match(GameStore& store, const online::ClientMatch& match, Marks marks = {});

}  // namespace minowell
