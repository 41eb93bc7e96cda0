#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "bot/brain.hpp"
#include "platform/channel.hpp"

// This header defines `Bot`, and makes the bots that the game uses for opponents, demonstrations and hints.

namespace minowell::bot {

inline constexpr int highest_level = 5;
inline constexpr Millis default_thinking_time{50};
/// An external bot gets longer, because some give up if they are asked before they have searched to a certain
/// depth.
inline constexpr Millis outside_thinking_time{200};
/// A bot's reaction time is longer than its thinking time by this margin, in which the route is found and the
/// answer gets back to the game's thread.
inline constexpr Millis route_margin{30};

/// A `Bot` is a brain together with the speed at which it presses keys. All times are on the game's clock.
struct Bot {
  std::shared_ptr<Brain> brain;
  /// This much time passes between a piece's spawn and the first key.
  Millis reaction{};
  Millis between_keys{};
  /// If this is not zero, the bot waits beyond its reaction time, so that it locks one piece in each period.
  Millis period{};
  /// If this is set, the brain is told no more than the bot protocol can say, which leaves out the waiting
  /// garbage and the opponent's board.
  bool knows_only_the_protocol = false;
};

/// Returns an opponent for any rules. Levels run from 1 to `highest_level`, and only the highest uses
/// `thinking_time`. If `sharing` bots think on one thread, it searches for its share of that time, and reacts
/// no sooner.
Bot bot_of_level(const Rules& rules, int level, std::uint64_t seed,
                 Millis thinking_time = default_thinking_time, int sharing = 1);
/// Returns an external program that speaks the Tetris Bot Protocol. It presses keys as fast as the highest
/// level does.
Bot outside_bot(const std::string& command, Millis thinking_time,
                platform::Channel::Errors errors = platform::Channel::Errors::discarded);
/// Returns the strongest bot for any rules, slowed to a speed that a viewer can follow.
Bot bot_to_watch(const Rules& rules);
/// Returns a bot for any rules that uses little processor time, to play in the menu's preview.
Bot bot_for_preview(const Rules& rules);

/// Returns where the bot would put a piece, under any rules. It answers quickly, and the same every time.
Job<std::optional<Piece>> hint_for(Observation observation, std::stop_token stop = {});

/// A bot's game should be configured with this handling, which makes the soft drop instant.
inline constexpr Handling handling{.sdf = Handling::instant};

}  // namespace minowell::bot
