#include <fmt/format.h>

#include <algorithm>

#include "bot/strength.hpp"
#include "bot/tbp_channel.hpp"
#include "cli/commands.hpp"

namespace minowell::cli {

Millis thinking_time_of(std::optional<int> milliseconds, bool with_outside_bot) {
  if (milliseconds) return Millis{*milliseconds};
  return with_outside_bot ? bot::outside_thinking_time : bot::default_thinking_time;
}

int read_speed(std::string_view pps, std::string_view what) {
  const std::size_t point = std::min(pps.find('.'), pps.size());
  std::string_view fraction = pps.substr(std::min(point + 1, pps.size()));
  while (fraction.ends_with('0')) fraction.remove_suffix(1);
  const std::optional<int> speed = whole_number<int>(fmt::format("{}{:0<1}", pps.substr(0, point), fraction));
  if (fraction.size() > 1 || !speed || *speed < bot::slowest || *speed > bot::fastest) {
    throw InputError(fmt::format("{} needs a number from {} to {} in steps of 0.1, not {}", what,
                                 bot::pps_text(bot::slowest), bot::pps_text(bot::fastest), in_quotes(pps)));
  }
  return *speed;
}

std::optional<Player> built_in_bot_named(const std::string& name) {
  if (trimmed(name).empty()) throw InputError("a bot is a level from 1 to 5, SKILL@PPS, or a command");
  const std::size_t at = name.find('@');
  const std::optional<int> number =
      name == "bot" ? bot::highest_level : whole_number<int>(name.substr(0, at));
  if (!number) return std::nullopt;
  const bool tuned = at != std::string::npos;
  const int highest = tuned ? bot::highest_skill : bot::highest_level;
  if (*number < 1 || *number > highest) {
    throw InputError(
        fmt::format("the bot's {} is from 1 to {}, not {}", tuned ? "skill" : "level", highest, *number));
  }
  if (!tuned) return Player{Player::Kind::built_in_bot, *number};
  return bot::player_of({*number, read_speed(name.substr(at + 1), "the bot's PPS")});
}

int serve_as_bot() {
  bot::LineChannel channel(platform::Channel::standard());
  bot::serve(channel, MINOWELL_VERSION, print_error);
  return 0;
}

}  // namespace minowell::cli
