#pragma once

#include "online/round.hpp"
#include "replay/recorder.hpp"

// An online match is recorded a round at a time, as an ordinary replay. This header joins the two.

namespace minowell::online {

/// Adds a decided round to the record, which must be at the start of that round. Each log is cut off at the
/// instant that decided it, which the winner could not know while they played on.
void append_round(Recorder& record, const Round& round);
/// Lets the pause after a round pass, if the record is in one.
void skip_to_next_round(Recorder& record);

}  // namespace minowell::online
