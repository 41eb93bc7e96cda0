#pragma once

#include <functional>
#include <string>

#include "bot/line_channel.hpp"

namespace minowell::bot {

/// Is the bot for a front end at the other end, until that says quit or closes. It thinks between
/// messages, on this thread. A wrong message is passed to `complain`, and ends the position's thought.
void serve(LineChannel& channel, const std::string& version,
           const std::function<void(const std::string&)>& complain);

}  // namespace minowell::bot
