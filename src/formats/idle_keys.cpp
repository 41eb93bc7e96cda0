#include "formats/idle_keys.hpp"

#include <algorithm>

namespace minowell {
namespace {

std::string why_idle(const RuleFile& file, const Rules& rules, const std::string& key) {
  const std::vector<std::string_view> parts = split(key, '.');
  const auto kicks_by_it = [&](const PieceKind& kind) {
    return lower_case(piece_field(file, kind.letter, "kicks").text()) == parts[1];
  };
  if (parts[0] == "kicks" && std::ranges::none_of(rules.kinds, kicks_by_it))
    return "no piece has these kicks";
  if (parts[0] == "pieces" && parts.size() == 3 && !rules.kind_with_letter(upper_case(parts[1]).front())) {
    return "this piece is not in dealer.pieces";
  }
  if (parts[0] == (rules.pace == Pace::timers ? "frames" : "timers"))
    return "moves.pace does not use this table";
  if (key.starts_with("timers.lock_") && rules.timers.lock != TimerRules::Lock::delay) {
    return R"(timers.lock is not "delay")";
  }
  if (key == "timers.down_repeat_ms" && rules.timers.held_down != TimerRules::HeldDown::repeats) {
    return R"(timers.held_down is not "repeats")";
  }
  return "";
}

}  // namespace

std::vector<std::string> idle_keys(const RuleFile& file, const Rules& rules) {
  std::vector<std::string> warnings;
  for (const TomlField* const field : file.own_changes()) {
    const std::string why = why_idle(file, rules, field->key());
    if (!why.empty())
      warnings.emplace_back(Fault(field->place(), field->key() + " has no effect: " + why).what());
  }
  return warnings;
}

}  // namespace minowell
