#pragma once

#include "play/session.hpp"

namespace minowell {

TakenGame new_game(Context& context, const Order& order);

/// Gives the session the bots that its replay names. An outside bot comes from the command line alone,
/// so where a continued match has lost its own, ours stands in at full strength.
void seat_bots(Context& context, Session& session);

}  // namespace minowell
