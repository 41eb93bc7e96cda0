#include "online/terms.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/mode_choice.hpp"

namespace minowell::online {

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

std::shared_ptr<const RuleSet> rule_set_for(const Terms& terms,
                                            std::span<const std::shared_ptr<const RuleSet>> sets) {
  const auto found =
      std::ranges::find_if(sets, [&](const auto& set) { return set->name == lower_case(terms.rules); });
  if (found == sets.end()) throw InputError("no built-in rule set is called " + in_quotes(terms.rules));
  const RuleSet& set = **found;
  if (terms.players == 1) throw InputError(fmt::format("a match needs 2 to {} players", max_seats));
  if (terms.mode.versus() && !set.has_versus())
    throw InputError(set.name + " has no attack, and can only be raced");
  if (terms.mode.survives_top_out()) throw InputError("a race must have an end");
  const bool has_modes = set.has_modes || set.only_versus() || terms.mode.versus();
  if (has_modes ? std::ranges::count(goals_of(terms.mode.kind), terms.mode.goal) == 0 : terms.mode != Mode{})
    throw InputError(set.name + " does not offer that mode with that goal");
  return *found;
}

}  // namespace minowell::online
