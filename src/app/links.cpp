#include "app/links.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/base64.hpp"
#include "bot/strength.hpp"
#include "online/terms.hpp"
#include "rules/mode_choice.hpp"

namespace minowell {
namespace {

Playback playback_of(std::string_view digits) {
  const std::optional<std::string> bytes = from_base64(std::string(digits), base64url_digits);
  if (!bytes) throw InputError("its replay is damaged");
  return Playback(std::make_shared<const Replay>(decode_replay(*bytes)));
}

GameRequest match_against_bot(const std::shared_ptr<const RuleSet>& set, std::string_view level_text) {
  if (!set->has_versus())
    throw InputError(set->name + " has no attack, so it cannot be played against the bot");
  const int level = whole_number<int>(level_text).value_or(0);
  if (level < 1 || level > bot::highest_level)
    throw InputError(
        fmt::format("bot needs a level from 1 to {}, not {}", bot::highest_level, in_quotes(level_text)));
  return {.set = set, .mode = default_match(1), .opponent = {Player::Kind::built_in_bot, level}};
}

std::optional<std::uint64_t> seed_in(std::optional<std::string_view> text) {
  const std::optional<std::uint64_t> seed = whole_number<std::uint64_t>(text.value_or(""));
  if (text && !seed) throw InputError("seed needs a whole number, not " + in_quotes(*text));
  return seed;
}

RoomRequest room_at(std::string_view page, std::string_view code) {
  if (!online::room_code(code)) throw InputError(in_quotes(code) + " is not a room's code");
  return {online::RoomLink::to_room(fmt::format("{}/{}", page, code))};
}

}  // namespace

Destination destination_of_link(std::string_view text, const Catalogue& catalogue, std::string_view page) {
  if (text.size() > longest_link)
    throw InputError(fmt::format("it is longer than the limit of {} characters", longest_link));
  std::map<std::string, std::string_view> values;
  for (const std::string_view part : split(text, '&')) {
    const std::size_t equals = std::min(part.find('='), part.size());
    values[lower_case(part.substr(0, equals))] = part.substr(std::min(equals + 1, part.size()));
  }
  const auto value_of = [&](const char* key) {
    return values.contains(key) ? std::optional(values.at(key)) : std::nullopt;
  };
  if (const auto code = value_of("room")) return room_at(page, *code);
  if (const auto replay = value_of("replay")) return playback_of(*replay);
  if (!value_of("play") && !value_of("fumen"))
    throw InputError("it has none of play, fumen, replay and room");

  const std::shared_ptr<const RuleSet> set =
      rule_set_called(value_of("play").value_or(default_rules_name), catalogue.sets);
  const std::optional<std::uint64_t> seed = seed_in(value_of("seed"));
  PracticeRequest practice{.set = set, .seed = seed, .inside = values.contains("inside")};
  if (const auto code = value_of("fumen")) practice.start_from_fumen(*code, 1);
  if (practice.inside || value_of("fumen") || value_of("practice")) return practice;
  GameRequest game{.set = set};
  if (set->only_versus() || value_of("bot")) {
    game = match_against_bot(set, value_of("bot").value_or("1"));
  } else {
    game.mode = value_of("mode") || value_of("goal")
                    ? read_mode(*set, value_of("mode").value_or("marathon"), value_of("goal"))
                    : default_mode(*set);
  }
  game.seed = seed;
  return game;
}

std::string link_to_replay(const Replay& replay) {
  return "replay=" + to_base64(encode_replay(replay), base64url_digits);
}

std::string link_to_position(const Setup& setup, const RuleSet& set) {
  // Whoever gets the link has only the built-in rule sets.
  const bool names_rules = set.group != RuleSet::Group::own && set.name != default_rules_name;
  return (names_rules ? "play=" + set.name + '&' : "") + "fumen=" + setup.as_fumen(*set.rules);
}

}  // namespace minowell
