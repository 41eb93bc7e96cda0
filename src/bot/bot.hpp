#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "bot/brain.hpp"
#include "platform/channel.hpp"

namespace minowell::bot {

inline constexpr int highest_level = 5;
inline constexpr Millis default_thinking_time{50};
/// Some bots give up if they are asked before they have searched to a certain depth.
inline constexpr Millis outside_thinking_time{200};

/// A brain, and how quick its hands are. Both times are the game's.
struct Bot {
  std::shared_ptr<Brain> brain;
  /// From a piece's entry to the first key.
  Millis reaction{};
  Millis between_keys{};
};

/// An opponent under the modern rules, from 1 to `highest_level`, which alone thinks by the clock.
Bot bot_of_level(int level, std::uint64_t seed, Millis thinking_time = default_thinking_time);
/// A program that speaks the bot protocol, with the hands of the highest level.
Bot outside_bot(const std::string& command, Millis thinking_time,
                platform::Channel::Errors errors = platform::Channel::Errors::discarded);
/// For any rules: as strong as can be, at a pace that can be followed.
Bot bot_to_watch(const Rules& rules);
/// For any rules: light on the processor.
Bot bot_for_preview(const Rules& rules);

/// For any rules: quick, and the same every time.
std::shared_ptr<Brain> brain_for_hints(const Rules& rules);

/// What a bot's game should be set up with.
inline constexpr Handling handling{.sdf = Handling::instant};

}  // namespace minowell::bot
