#include "rules/timing_reader.hpp"

#include "engine/board.hpp"
#include "rules/field_lists.hpp"

namespace minowell {
namespace {

using Lock = LifeCycleRules::Lock;
using Steps = std::vector<ByLevel<Time>::Step>;

constexpr int max_frames = 36'000;
/// Gravity under frames can be given in 256ths of a row, up to the height of the tallest board.
constexpr int row_parts = 256;
constexpr auto lock_names = names<Lock>("blocked-fall", "delay", "step-delay");

bool is_list_of_pairs(const TomlField& field) {
  return field.is_list() && field.list(1, longest_list).front().is_list();
}

/// Reads a number for all levels, or a list of [level, number] pairs. `to_time` converts each number.
template <class ToTime>
ByLevel<Time> read_by_level(const TomlField& field, int lowest, int highest, ToTime to_time) {
  if (!field.is_list()) return ByLevel<Time>({{0, to_time(field.number(lowest, highest))}});
  Steps steps;
  for (const TomlField& item : field.list(1, longest_list)) {
    const TomlField::List& pair = item.list(2, 2);
    const int level = pair[0].number(0, max_levels);
    if (!steps.empty() && level <= steps.back().level)
      item.fail("the levels must rise from one pair to the next");
    steps.push_back({level, to_time(pair[1].number(lowest, highest))});
  }
  return ByLevel<Time>(steps);
}

/// Reads a plain list with a number for each level from the first, or else what `read_by_level` reads.
template <class ToTime>
ByLevel<Time> read_gravity(const TomlField& field, int first_level, int lowest, int highest, ToTime to_time) {
  if (!field.is_list() || is_list_of_pairs(field)) return read_by_level(field, lowest, highest, to_time);
  Steps steps;
  for (int level = first_level; const int number : numbers(field, 1, lowest, highest))
    steps.push_back({level++, to_time(number)});
  return ByLevel<Time>(steps);
}

LifeCycleRules read_timed_life(const RuleFile& file, int first_level) {
  const auto millis = [&](const char* key, int lowest) {
    return read_by_level(file[key], lowest, longest_wait_ms, [](int ms) { return Time{Millis{ms}}; });
  };
  const Lock lock = file["timers.lock"].choice(lock_names);
  const TomlField& fall = file["timers.fall_us"];
  const auto time_per_row = [&](int us) {
    if (us >= 100) return from_microseconds(us);
    // Without a lock delay, pieces at 20G would lock and spawn for ever within one instant.
    if (us > 0 || lock == Lock::blocked_fall)
      file.nearest({&fall, &file["timers.lock"]})
          .fail("a row takes at least 100 microseconds, or 0 for 20G if there is a lock delay");
    return Time{};
  };
  const int slowest = file["timers.down_base_ms"].number(0, longest_wait_ms);
  return {.entry_delay = millis("timers.entry_delay_ms", 0),
          .gravity = read_gravity(fall, first_level, 0, 1000 * longest_wait_ms, time_per_row),
          .rising_gravity = {file["timers.speed"].number(0, 1'000'000'000),
                             Millis{file["timers.speed_rises_after_ms"].number(0, longest_game_ms)},
                             file["timers.speed_rise"].number(0, 1'000'000)},
          .first_fall_percent = file["timers.first_fall_percent"].number(1, 100),
          .after_move = Millis{file["timers.after_move_ms"].number(0, longest_wait_ms)},
          .soft_drop_locks = file["timers.down_locks"].flag(),
          .soft_drop_restarts_fall = file["timers.down_restarts_fall"].flag(),
          .soft_drop_base = slowest == 0 ? never : Time{Millis{slowest}},
          .lock = lock,
          .lock_delay = millis("timers.lock_delay_ms", 1),
          .lock_resets = file["timers.lock_moves"].number(1, 1'000'000),
          .clear_delay = millis("timers.clear_delay_ms", 0)};
}

TimerRules read_timers(const RuleFile& file) {
  return {.soft_drop = file["timers.held_down"].choice(names<TimerRules::SoftDrop>("repeats", "speeds-up")),
          .soft_drop_repeat = Millis{file["timers.down_repeat_ms"].number(1, longest_wait_ms)},
          .offers_initial_keys = file["timers.initial_keys"].flag()};
}

LifeCycleRules read_framed_life(const RuleFile& file, const FrameRules& rules, int first_level) {
  const auto in_frames = [&](int frames) { return frames * rules.length; };
  const auto frames = [&](const char* key, int lowest) {
    return read_by_level(file[key], lowest, max_frames, in_frames);
  };
  LifeCycleRules life{.entry_delay = {},
                      .entry_delay_row = file["frames.entry_delay_row"].number(0, Shape::max_side),
                      .gravity = read_gravity(file["frames.fall"], first_level, 1, max_frames, in_frames),
                      .rising_gravity = {},
                      .first_fall_of_game = in_frames(file["frames.first_fall"].number(0, max_frames)),
                      .falls_in_spawn_frame = file["frames.fall_in_entry_frame"].flag(),
                      .soft_drop_locks = true,
                      .soft_drop_restarts_fall = rules.soft_drop == FrameRules::SoftDrop::repeats,
                      .lock = file["frames.lock"].choice(lock_names),
                      .lock_delay = frames("frames.lock_delay", 1),
                      .lock_resets = file["frames.lock_moves"].number(1, 1'000'000),
                      .clear_delay = frames("frames.clear_delay", 0),
                      .clear_ends_on = in_frames(file["frames.clear_ends_on"].number(1, max_frames))};
  if (const TomlField& gravity = file["frames.gravity"]; !is_default(gravity)) {
    // Rounding down keeps each fall in the frame in which a sum of 256ths would have it.
    life.gravity = read_by_level(gravity, 1, row_parts * max_rows,
                                 [&](int parts) { return rules.length * row_parts / parts; });
  }
  if (const TomlField& delay = file["frames.entry_delay"]; !delay.is_list() || is_list_of_pairs(delay)) {
    life.entry_delay = frames("frames.entry_delay", 1);
  } else {
    life.entry_delay_by_height.clear();
    for (const int count : numbers(delay, 1, 1, max_frames))
      life.entry_delay_by_height.push_back(in_frames(count));
  }
  return life;
}

FrameRules read_frames(const RuleFile& file) {
  const TomlField::List& charges = file["frames.charge_before_entry"].list(2, 2);
  const int charges_from = charges[0].number(0, max_frames);
  return {.length = Time{file["frames.length"].number(Time{Millis{1}}.count(), Time{Millis{1000}}.count())},
          .rotates_before_moving = file["frames.turn_first"].flag(),
          .preferred_rotation =
              file["frames.both_turns"].index_in(std::array<std::string_view, 2>{"cw", "ccw"}) == 0
                  ? Rotation::cw
                  : Rotation::ccw,
          .auto_shift = file["frames.held_shift"].choice(names<FrameRules::AutoShift>("console", "arcade")),
          .das = file["frames.shift_delay"].number(1, max_frames),
          .arr = file["frames.shift_repeat"].number(1, max_frames),
          .charges_from = charges_from,
          .charges_until = charges[1].number(0, charges_from),
          .soft_drop = file["frames.held_down"].choice(names<FrameRules::SoftDrop>("repeats", "every-frame")),
          .soft_drop_delay = file["frames.down_delay"].number(1, max_frames),
          .soft_drop_repeat = file["frames.down_repeat"].number(1, max_frames)};
}

}  // namespace

void read_timing(const RuleFile& file, Rules& rules) {
  rules.timing = file["moves.pace"].choice(names<Timing>("timers", "frames"));
  rules.timers = read_timers(file);
  rules.frames = read_frames(file);
  // Both tables are read, so that a mistake is reported even in the one that is not in use.
  const LifeCycleRules timed = read_timed_life(file, rules.levels.first);
  const LifeCycleRules framed = read_framed_life(file, rules.frames, rules.levels.first);
  rules.life = rules.timing == Timing::timers ? timed : framed;
}

}  // namespace minowell
