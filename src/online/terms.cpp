#include "online/terms.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/mode_choice.hpp"

namespace minowell::online {

namespace {

bool has_modes(const RuleSet& set) {
  return set.has_modes || set.only_versus();
}

}  // namespace

std::optional<std::string> room_code(std::string_view text) {
  std::string code = upper_case(text);
  const auto is_allowed = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9'); };
  if (code.size() < shortest_code || code.size() > longest_code || !std::ranges::all_of(code, is_allowed))
    return std::nullopt;
  return code;
}

std::string new_room_code(std::uint64_t random) {
  constexpr std::string_view digits = "BCDFGHJKMNPQRSTVWXZ34679";
  std::string code;
  for (; code.size() < 5; random /= digits.size()) code += digits[random % digits.size()];
  return code;
}

std::string checked_name(std::string_view name) {
  std::string shown = printable(trimmed(name));
  if (shown.empty() || code_points(shown).size() > longest_name)
    throw InputError(fmt::format("a name has 1 to {} characters", longest_name));
  return shown;
}

std::vector<Mode> modes_under(const RuleSet& set) {
  std::vector<Mode> modes;
  if (set.has_versus()) modes.push_back(default_mode(Mode::Kind::versus));
  for (const Mode::Kind kind : solo_modes) {
    if (has_modes(set) && !default_mode(kind).survives_top_out()) modes.push_back(default_mode(kind));
  }
  if (!has_modes(set)) modes.emplace_back();
  return modes;
}

std::vector<int> goals_under(const RuleSet& set, Mode::Kind kind) {
  return has_modes(set) || kind == Mode::Kind::versus ? goals_of(kind) : std::vector{0};
}

bool offers(const RuleSet& set, const Mode& mode) {
  return std::ranges::count(modes_under(set), mode.kind, &Mode::kind) > 0 &&
         std::ranges::count(goals_under(set, mode.kind), mode.goal) > 0;
}

std::shared_ptr<const RuleSet> rule_set_for(const Terms& terms,
                                            std::span<const std::shared_ptr<const RuleSet>> sets) {
  std::shared_ptr<const RuleSet> found = rule_set_called(terms.rules, sets, "built-in rule set");
  const RuleSet& set = *found;
  if (terms.players == 1) throw InputError(fmt::format("a match needs 2 to {} players", max_seats));
  if (terms.mode.versus() && !set.has_versus())
    throw InputError(set.name + " has no attack, and can only be raced");
  if (terms.mode.survives_top_out()) throw InputError("a race must have an end");
  if (!offers(set, terms.mode)) throw InputError(set.name + " does not offer that mode with that goal");
  return found;
}

}  // namespace minowell::online
