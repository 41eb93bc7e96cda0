#include "bot/strength.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "bot/greedy_brain.hpp"
#include "bot/learner_brain.hpp"
#include "planner/style.hpp"

namespace minowell::bot {
namespace {

/// The lower skills play with these habits.
constexpr std::array<LearnerBrain::Habits, 5> habits_by_skill{
    {{1, false, 50}, {1, false, 24}, {2, false, 12}, {3, false, 3}, {2, true, 4}}};
/// Where there are no spins to build, the last of those skills stacks without mistakes instead.
constexpr LearnerBrain::Habits flawless_stacking{3, false, 0};
/// The skills above those make no mistakes, and search this many positions.
constexpr std::array positions_by_skill{1000, 5000, 100'000};
static_assert(habits_by_skill.size() + positions_by_skill.size() == highest_skill);
/// Where the planner cannot play, skills differ only in this percentage of mistakes.
constexpr std::array<int, highest_skill> greedy_mistakes_by_skill{10, 8, 6, 4, 3, 2, 1, 0};

/// These are the lines of attack per 1,000 pieces at each skill, as `bot_bench skills` prints them.
using AttackBySkill = std::array<int, highest_skill>;
constexpr AttackBySkill t_spin_attack{156, 243, 314, 396, 551, 670, 769, 923};
constexpr AttackBySkill all_spin_attack{159, 246, 327, 408, 443, 625, 783, 1041};
constexpr AttackBySkill stacking_attack{155, 242, 321, 401, 420, 443, 483, 605};
/// The greedy brain does not try to attack, so it sends about the same at every skill.
constexpr int greedy_attack = 85;

/// A `Preset` holds what `bot_bench levels` measures of a level, under modern and under league.
struct Preset {
  Strength strength;
  int t_spin_apm = 0;
  int all_spin_apm = 0;
};
constexpr std::array<Preset, highest_level> presets{
    {{{1, 5}, 2, 2}, {{1, 9}, 4, 4}, {{6, 12}, 46, 44}, {{7, 20}, 93, 109}, {{8, 52}, 291, 331}}};
/// The levels up to this one use the greedy brain under any rules.
constexpr int highest_greedy_level = 2;

/// Returns the level that `bot_of_level` plays for the player.
int level_of(const Player& player) {
  return player.level >= 1 && player.level <= highest_level ? player.level : highest_level;
}

std::optional<planner::Style> style_under(const Rules& rules) {
  return planner::Model::can_describe(rules) ? std::optional(planner::style_for(rules)) : std::nullopt;
}

int attack_of(int skill, std::optional<planner::Style> style) {
  if (!style) return greedy_attack;
  if (style == planner::Style::stacking) return stacking_attack.at(skill - 1);
  return (style == planner::Style::t_spin ? t_spin_attack : all_spin_attack).at(skill - 1);
}

std::shared_ptr<Brain> brain_of_skill(const Rules& rules, int skill, std::uint64_t seed, Millis time) {
  const auto index = static_cast<std::size_t>(skill - 1);
  const std::optional<planner::Style> style = style_under(rules);
  if (!style) return std::make_shared<GreedyBrain>(greedy_mistakes_by_skill.at(index), seed);
  if (index < habits_by_skill.size()) {
    const LearnerBrain::Habits habits = habits_by_skill.at(index);
    const bool has_no_spins = habits.builds_spins && style == planner::Style::stacking;
    return std::make_shared<LearnerBrain>(has_no_spins ? flawless_stacking : habits, seed);
  }
  return std::make_shared<BeamBrain>(
      BeamBrain::Effort{positions_by_skill.at(index - habits_by_skill.size()), time},
      skill == highest_skill ? BeamBrain::Judges::at_its_best : BeamBrain::Judges::as_the_coach);
}

}  // namespace

Strength strength_of(const Player& player) {
  if (!player.is_tuned()) return presets.at(level_of(player) - 1).strength;
  return {std::min(player.skill, highest_skill), std::clamp(player.speed, slowest, fastest)};
}

Player player_of(Strength strength) {
  return {.kind = Player::Kind::built_in_bot,
          .skill = std::clamp(strength.skill, 1, highest_skill),
          .speed = std::clamp(strength.speed, slowest, fastest)};
}

std::string pps_text(int speed) {
  return fmt::format("{}.{}", speed / 10, speed % 10);
}

int expected_apm(const Rules& rules, const Player& player) {
  if (player.kind != Player::Kind::built_in_bot) return 0;
  const std::optional<planner::Style> style = style_under(rules);
  if (!player.is_tuned()) {
    const Preset& preset = presets.at(level_of(player) - 1);
    if (style == planner::Style::all_spin) return preset.all_spin_apm;
    if (style == planner::Style::t_spin || level_of(player) <= highest_greedy_level) return preset.t_spin_apm;
  }
  const auto [skill, speed] = strength_of(player);
  const int pieces_per_minute = 6 * speed;
  return std::max(1, (pieces_per_minute * attack_of(skill, style) + 500) / 1000);
}

Bot opponent(const Rules& rules, const Player& player, std::uint64_t seed, Millis thinking_time,
             int sharing) {
  if (!player.is_tuned()) return bot_of_level(rules, player.level, seed, thinking_time, sharing);
  const auto [skill, speed] = strength_of(player);
  const Millis period{(10'000 + speed / 2) / speed};
  // Half of the period is enough to think in, and the other half holds seven keys, which few pieces need.
  const Millis thinking = std::min(thinking_time, period / 2 - route_margin);
  return {.brain = brain_of_skill(rules, skill, seed, thinking / sharing),
          .reaction = thinking + route_margin,
          .between_keys = std::min(period / 12, Millis{70}),
          .period = period};
}

}  // namespace minowell::bot
