#include "engine/attack.hpp"

#include <algorithm>
#include <cstdint>

namespace minowell {
namespace {

/// A clear's own attack is worked out in thousandths of a line, and rounded down only at the end.
constexpr std::int64_t thousand = 1000;

/// Multiplies an amount by the growth that the clock has reached, and limits it to `most`.
std::int64_t grown(const AttackRules& rules, std::int64_t amount, Time now, std::int64_t most) {
  if (rules.doubles_in > Millis::zero() && now > rules.grows_after) {
    const Millis late = whole_millis(now) - rules.grows_after;
    amount = std::min(amount, most) * (rules.doubles_in + late).count() / rules.doubles_in.count();
  }
  return std::min(amount, most);
}

int grown_lines(const AttackRules& rules, int lines, Time now) {
  return static_cast<int>(grown(rules, lines, now, largest_attack));
}

const std::vector<int>& table_for(const AttackRules& rules, Spin spin) {
  if (spin == Spin::none) return rules.lines;
  return spin == Spin::mini ? rules.mini : rules.spin;
}

int own_attack(const AttackRules& rules, const Clear& clear, Time now) {
  const std::vector<int>& table = table_for(rules, clear.spin);
  const std::int64_t base =
      at_or_last(table, clear.lines - 1) + (clear.back_to_back > 0 ? rules.back_to_back : 0);
  const std::int64_t multiplied =
      base * (100 + std::int64_t{rules.combo_percent} * clear.combo) * thousand / 100;
  const std::int64_t worth = std::max<std::int64_t>(multiplied, at_or_last(rules.combo_least, clear.combo)) +
                             thousand * at_or_last(rules.combo, clear.combo);
  const auto lines = static_cast<int>(grown(rules, worth, now, thousand * largest_attack) / thousand);
  const bool dug = clear.had_garbage && is_difficult_clear(clear.lines, clear.spin);
  return std::min(lines + (dug ? rules.garbage_clear : 0), largest_attack);
}

}  // namespace

Attacks attacks_of(const AttackRules& rules, const Clear& clear, Time now) {
  Attacks attacks;
  if (clear.lines == 0) return attacks;
  if (rules.surge_chain > 0 && clear.broken_chain >= rules.surge_chain) {
    const int surge = grown_lines(rules, clear.broken_chain - 1, now);
    const int third = (surge + 1) / 3;
    for (const int part : {third, third, surge - 2 * third}) attacks.add(part);
  }
  if (!clear.all_clear || rules.all_clear_adds) attacks.add(own_attack(rules, clear, now));
  if (clear.all_clear) attacks.add(grown_lines(rules, rules.all_clear, now));
  return attacks;
}

}  // namespace minowell
