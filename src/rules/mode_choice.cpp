#include "rules/mode_choice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

namespace minowell {

std::vector<int> goals_of(Mode::Kind kind) {
  switch (kind) {
    case Mode::Kind::marathon: return {150, 0};
    case Mode::Kind::sprint: return {20, 40, 100};
    case Mode::Kind::ultra: return {120};
    case Mode::Kind::dig: return {10, 18, 100};
    case Mode::Kind::versus: return {1, 2, 3, 4, 5, 6, 7, 8, 9};
    case Mode::Kind::zen: break;
  }
  return {0};
}

Mode default_mode(Mode::Kind kind) {
  return {kind, goals_of(kind).at(kind == Mode::Kind::sprint || kind == Mode::Kind::versus ? 1 : 0)};
}

Mode default_match(int opponents) {
  return opponents > 1 ? Mode{Mode::Kind::versus, 1} : default_mode(Mode::Kind::versus);
}

Mode default_mode(const RuleSet& set) {
  return set.has_modes ? default_mode(Mode::Kind::marathon) : Mode{};
}

void check_versus(const RuleSet& set) {
  if (set.has_versus()) return;
  throw InputError(set.name + R"( has no attack; a rule file gets it with versus = "yes" under [attack])");
}

Mode read_mode(const RuleSet& set, std::string_view name, std::optional<std::string_view> goal) {
  const std::optional<Mode::Kind> kind = mode_names.find(lower_case(name));
  if (!kind) {
    throw InputError(fmt::format("{} is none of the modes {}", in_quotes(name),
                                 fmt::join(std::span(mode_names.entries).first(solo_modes.size()), ", ")));
  }
  if (kind == Mode::Kind::versus) throw InputError("versus needs two players; see `minowell versus`");
  if (!set.has_modes) throw InputError(set.name + " has no modes");
  if (!goal) return default_mode(*kind);
  std::vector<std::string> words;
  for (const int offered : goals_of(*kind)) {
    words.push_back(offered == 0 ? "endless" : std::to_string(offered));
    if (words.back() == lower_case(*goal)) return {*kind, offered};
  }
  std::string list = fmt::format("{}", fmt::join(words, ", "));
  if (words.size() > 1) list.replace(list.rfind(','), 1, " or");
  throw InputError(fmt::format("the goal of {} is {}, not {}", mode_names[*kind], list, in_quotes(*goal)));
}

}  // namespace minowell
