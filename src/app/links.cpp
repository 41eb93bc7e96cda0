#include "app/links.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bot/strength.hpp"
#include "online/terms.hpp"
#include "rules/mode_choice.hpp"

namespace minowell {
namespace {

/// This is the alphabet of base64url, which needs no escapes in a link.
constexpr std::string_view link_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Regroups a stream of values of `from` bits each into values of `to` bits. Bits that are left over are
/// dropped.
std::string regrouped(std::string_view values, unsigned from, unsigned to) {
  std::string groups;
  unsigned buffer = 0;
  unsigned bits = 0;
  for (const char value : values) {
    buffer = buffer << from | static_cast<unsigned char>(value);
    for (bits += from; bits >= to; bits -= to)
      groups += static_cast<char>(buffer >> (bits - to) & ((1U << to) - 1));
  }
  return groups;
}

std::string as_link_digits(const std::string& bytes) {
  std::string text = regrouped(bytes + '\0', 8, 6).substr(0, (bytes.size() * 4 + 2) / 3);
  for (char& digit : text) digit = link_digits[digit];
  return text;
}

std::string from_link_digits(std::string text) {
  for (char& digit : text) {
    const std::size_t value = link_digits.find(digit);
    if (value == std::string_view::npos) throw InputError("its replay is damaged");
    digit = static_cast<char>(value);
  }
  return regrouped(text, 6, 8);
}

std::shared_ptr<const RuleSet> rule_set_called(std::string_view name, const Catalogue& catalogue) {
  std::vector<std::string> known;
  for (const std::shared_ptr<const RuleSet>& set : catalogue.sets) {
    if (known.emplace_back(lower_case(set->name)) == lower_case(name)) return set;
  }
  throw InputError("no rule set is called " + in_quotes(name) + suggestion(lower_case(name), known));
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
  if (const auto replay = value_of("replay"))
    return Playback(std::make_shared<const Replay>(decode_replay(from_link_digits(std::string(*replay)))));
  if (!value_of("play") && !value_of("fumen"))
    throw InputError("it has none of play, fumen, replay and room");

  const std::shared_ptr<const RuleSet> set = rule_set_called(value_of("play").value_or("modern"), catalogue);
  PracticeRequest practice{.set = set, .inside = values.contains("inside")};
  if (const auto code = value_of("fumen")) practice.start_from_fumen(*code, 1);
  if (practice.inside || value_of("fumen") || value_of("practice")) return practice;
  if (set->only_versus() || value_of("bot")) return match_against_bot(set, value_of("bot").value_or("1"));
  if (!value_of("mode") && !value_of("goal")) return GameRequest{.set = set, .mode = default_mode(*set)};
  return GameRequest{.set = set,
                     .mode = read_mode(*set, value_of("mode").value_or("marathon"), value_of("goal"))};
}

std::string link_to_replay(const Replay& replay) {
  return "replay=" + as_link_digits(encode_replay(replay));
}

std::string link_to_position(const Setup& setup, const RuleSet& set) {
  // Whoever gets the link has only the built-in rule sets.
  const bool names_rules = set.group != RuleSet::Group::own && set.name != "modern";
  return (names_rules ? "play=" + set.name + '&' : "") + "fumen=" + setup.as_fumen(*set.rules);
}

}  // namespace minowell
