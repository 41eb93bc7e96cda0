#include "formats/rule_set.hpp"

#include <fmt/format.h>

#include "engine/board.hpp"
#include "formats/engine_names.hpp"
#include "formats/piece_reader.hpp"

namespace minowell {
namespace {

constexpr int most_points = 1'000'000;
constexpr int most_levels = 1'000'000;
constexpr int longest_wait_ms = 600'000;
constexpr int most_frames = 36'000;

std::vector<int> numbers(const TomlField& field, int fewest, int lowest, int highest) {
  std::vector<int> numbers;
  for (const TomlField& item : field.list(fewest, 256)) numbers.push_back(item.number(lowest, highest));
  return numbers;
}

WellRules read_well(const RuleFile& file) {
  return {.width = file["well.width"].number(4, max_columns),
          .height = file["well.height"].number(4, 64),
          .hidden_rows = file["well.hidden_rows"].number(0, max_rows - 64)};
}

MoveRules read_moves(const RuleFile& file) {
  return {.drop = file["moves.drop"].choice(names<MoveRules::Drop>("none", "lands", "locks")),
          .flip = file["moves.flip"].flag(),
          .hold = file["moves.hold"].flag(),
          .morphs = file["moves.morphs"].number(0, 99),
          .shift_while_hidden = file["moves.shift_while_hidden"].flag(),
          .fall_on_entry = file["moves.fall_on_entry"].flag()};
}

TimerRules read_timers(const RuleFile& file) {
  std::vector<Time> fall;
  for (const int us : numbers(file["timers.fall_us"], 1, 100, 1000 * longest_wait_ms)) {
    fall.push_back(from_microseconds(us));
  }
  return {.fall = fall,
          .after_move = Millis{file["timers.after_move_ms"].number(0, longest_wait_ms)},
          .down_locks = file["timers.down_locks"].flag(),
          .down_restarts_fall = file["timers.down_restarts_fall"].flag(),
          .held_down = file["timers.held_down"].choice(names<TimerRules::HeldDown>("repeats", "speeds-up")),
          .down_repeat = Millis{file["timers.down_repeat_ms"].number(1, longest_wait_ms)},
          .lock = file["timers.lock"].choice(names<TimerRules::Lock>("blocked-fall", "delay")),
          .lock_delay = Millis{file["timers.lock_delay_ms"].number(1, longest_wait_ms)},
          .lock_moves = file["timers.lock_moves"].number(1, 1'000'000)};
}

FrameRules read_frames(const RuleFile& file) {
  return {.length = Time{file["frames.length"].number(Time{Millis{1}}.count(), Time{Millis{1000}}.count())},
          .fall = numbers(file["frames.fall"], 1, 1, most_frames),
          .first_fall = file["frames.first_fall"].number(0, most_frames),
          .shift_delay = file["frames.shift_delay"].number(1, most_frames),
          .shift_repeat = file["frames.shift_repeat"].number(1, most_frames),
          .down_delay = file["frames.down_delay"].number(1, most_frames),
          .down_repeat = file["frames.down_repeat"].number(1, most_frames),
          .entry_delay = numbers(file["frames.entry_delay"], 1, 1, most_frames),
          .clear_delay = file["frames.clear_delay"].number(0, most_frames),
          .clear_ends_on = file["frames.clear_ends_on"].number(1, most_frames)};
}

LevelRules read_levels(const RuleFile& file) {
  const TomlField& first = file["levels.first"];
  const TomlField& last = file["levels.last"];
  LevelRules levels{.first = first.number(0, 999),
                    .highest_start = file["levels.highest_start"].number(0, 999),
                    .last = last.number(0, most_levels),
                    .rise_by = file["levels.rise_by"].choice(
                        names<LevelRules::RiseBy>("rows", "score", "rows-with-lead-in")),
                    .every = file["levels.every"].number(1, most_points)};
  if (levels.last < levels.first) file.nearest({&last, &first}).fail("the last level is below the first");
  levels.highest_start = std::clamp(levels.highest_start, levels.first, levels.last);
  return levels;
}

ScoringRules read_scoring(const RuleFile& file) {
  return {
      .rows = numbers(file["scoring.rows"], 1, 0, most_points),
      .empty_well = numbers(file["scoring.empty_well"], 0, 0, most_points),
      .spin = numbers(file["scoring.spin"], 0, 0, most_points),
      .mini = numbers(file["scoring.mini"], 0, 0, most_points),
      .back_to_back_percent = file["scoring.back_to_back_percent"].number(0, 1000),
      .back_to_back_empty_well = file["scoring.back_to_back_empty_well"].number(0, most_points),
      .combo = file["scoring.combo"].number(0, 10'000),
      .times = file["scoring.times"].choice(names<ScoringRules::Times>("one", "level-before", "level-after")),
      .down_row = file["scoring.down_row"].number(0, most_points),
      .drop_row = file["scoring.drop_row"].number(0, most_points)};
}

EndRules read_end(const RuleFile& file) {
  return {
      .overlap = file["end.overlap"].choice(names<EndRules::Overlap>("on-entry", "on-lock")),
      .lock_above = file["end.lock_above"].choice(names<EndRules::LockAbove>("never", "wholly", "partly")),
      .winning_score = file["end.winning_score"].number(0, 2'000'000'000)};
}

Rules read_rules(const RuleFile& file) {
  Rules rules;
  rules.well = read_well(file);
  for (const char letter : read_piece_letters(file)) {
    if (!rules.kind_with_letter(letter)) rules.kinds.push_back(read_piece(file, letter, rules.well));
    rules.dealer.pool.push_back(*rules.kind_with_letter(letter));
  }
  rules.dealer.method = file["dealer.method"].choice(names<DealerRules::Method>("random", "bag", "reroll"));
  rules.dealer.any_state = file["dealer.any_state"].flag();
  rules.dealer.previews = file["dealer.previews"].number(0, max_previews);
  rules.moves = read_moves(file);
  rules.pace = file["moves.pace"].choice(names<Pace>("timers", "frames"));
  rules.timers = read_timers(file);
  rules.frames = read_frames(file);
  rules.levels = read_levels(file);
  rules.scoring = read_scoring(file);
  rules.end = read_end(file);
  return rules;
}

std::vector<PanelName> read_panels(const TomlField& field) {
  std::vector<PanelName> panels;
  for (const TomlField& item : field.list(0, 6)) panels.push_back(item.choice(panel_names));
  return panels;
}

Look read_look(const RuleFile& file, const Rules& rules) {
  Look look{.skin = file["look.skin"].choice(skin_names),
            .ghost = file["look.ghost"].flag(),
            .sky_rows = std::min(file["look.sky_rows"].number(0, Shape::max_side), rules.well.hidden_rows),
            .last_level_is_max = file["look.last_level_is_max"].flag(),
            .left = read_panels(file["look.left"]),
            .right = read_panels(file["look.right"]),
            .colours = {}};
  for (const PieceKind& kind : rules.kinds) look.colours[kind.letter] = read_piece_colour(file, kind.letter);
  return look;
}

std::map<Action, std::vector<Key>> read_keys(const RuleFile& file) {
  std::map<Action, std::vector<Key>> keys;
  std::map<Key, const TomlField*> taken;
  for (const Action action : all_actions) {
    const TomlField& field = file[fmt::format("keys.{}", action_names[action])];
    for (const TomlField& item : field.list(0, 4)) {
      const Key key = read_key(item);
      if (key == Key{"Esc"} || key == Key{"Enter"}) item.fail("Esc and Enter belong to the menus");
      const auto [holder, fresh] = taken.emplace(key, &field);
      if (!fresh && holder->second != &field) {
        file.nearest({&field, holder->second})
            .fail(fmt::format("{} is in both {} and {}", key.name(), holder->second->key(), field.key()));
      }
      if (fresh) keys[action].push_back(key);
    }
  }
  return keys;
}

std::string read_line_of_text(const TomlField& field) {
  constexpr std::size_t longest = 200;
  if (field.text().size() > longest) field.fail(fmt::format("longer than {} bytes", longest));
  return printable(trimmed(field.text()));
}

}  // namespace

RuleSet read_rule_set(const RuleFile& file) {
  RuleSet set;
  set.name = printable(file.name());
  set.title = read_line_of_text(file["about.title"]);
  if (set.title.empty()) set.title = set.name;
  set.summary = read_line_of_text(file["about.summary"]);
  set.group = file["about.group"].choice(names<RuleSet::Group>("today", "originals", "own"));
  set.rules = std::make_shared<const Rules>(read_rules(file));
  set.has_modes = file["end.modes"].flag();
  set.look = read_look(file, *set.rules);
  set.keys = read_keys(file);
  set.text = file.print_bare();
  set.variant = file.variant();
  return set;
}

void check_starting_level(const RuleSet& set, std::int64_t level) {
  const LevelRules& levels = set.rules->levels;
  if (level < levels.first || level > levels.highest_start) {
    throw Fault(fmt::format("{} starts at a level from {} to {}, not {}", set.name, levels.first,
                            levels.highest_start, level));
  }
}

}  // namespace minowell
