#include "rules/rule_set.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "engine/board.hpp"
#include "rules/piece_reader.hpp"
#include "rules/stored_names.hpp"

namespace minowell {
namespace {

constexpr int max_points = 1'000'000;
constexpr int max_levels = 1'000'000;
constexpr int longest_wait_ms = 600'000;
constexpr int max_frames = 36'000;

std::vector<int> numbers(const TomlField& field, int fewest, int lowest, int highest) {
  std::vector<int> numbers;
  for (const TomlField& item : field.list(fewest, 256)) numbers.push_back(item.number(lowest, highest));
  return numbers;
}

BoardRules read_board(const RuleFile& file) {
  return {.width = file["well.width"].number(4, max_columns),
          .height = file["well.height"].number(4, 64),
          .hidden_rows = file["well.hidden_rows"].number(0, max_rows - 64)};
}

MoveRules read_moves(const RuleFile& file) {
  return {.hard_drop = file["moves.drop"].choice(names<MoveRules::HardDrop>("none", "lands", "locks")),
          .rotate_ccw = file["moves.ccw"].flag(),
          .rotate_180 = file["moves.flip"].flag(),
          .hold = file["moves.hold"].flag(),
          .morphs = file["moves.morphs"].number(0, 99),
          .move_while_hidden = file["moves.shift_while_hidden"].flag(),
          .fall_on_spawn = file["moves.fall_on_entry"].flag()};
}

TimerRules read_timers(const RuleFile& file) {
  std::vector<Time> gravity;
  for (const int us : numbers(file["timers.fall_us"], 1, 100, 1000 * longest_wait_ms)) {
    gravity.push_back(from_microseconds(us));
  }
  return {.gravity = gravity,
          .after_move = Millis{file["timers.after_move_ms"].number(0, longest_wait_ms)},
          .soft_drop_locks = file["timers.down_locks"].flag(),
          .soft_drop_restarts_fall = file["timers.down_restarts_fall"].flag(),
          .soft_drop = file["timers.held_down"].choice(names<TimerRules::SoftDrop>("repeats", "speeds-up")),
          .soft_drop_repeat = Millis{file["timers.down_repeat_ms"].number(1, longest_wait_ms)},
          .lock = file["timers.lock"].choice(names<TimerRules::Lock>("blocked-fall", "delay")),
          .lock_delay = Millis{file["timers.lock_delay_ms"].number(1, longest_wait_ms)},
          .lock_resets = file["timers.lock_moves"].number(1, 1'000'000)};
}

FrameRules read_frames(const RuleFile& file) {
  return {.length = Time{file["frames.length"].number(Time{Millis{1}}.count(), Time{Millis{1000}}.count())},
          .gravity = numbers(file["frames.fall"], 1, 1, max_frames),
          .first_fall = file["frames.first_fall"].number(0, max_frames),
          .das = file["frames.shift_delay"].number(1, max_frames),
          .arr = file["frames.shift_repeat"].number(1, max_frames),
          .soft_drop_delay = file["frames.down_delay"].number(1, max_frames),
          .soft_drop_repeat = file["frames.down_repeat"].number(1, max_frames),
          .entry_delay = numbers(file["frames.entry_delay"], 1, 1, max_frames),
          .clear_delay = file["frames.clear_delay"].number(0, max_frames),
          .clear_ends_on = file["frames.clear_ends_on"].number(1, max_frames)};
}

LevelRules read_levels(const RuleFile& file) {
  const TomlField& first = file["levels.first"];
  const TomlField& last = file["levels.last"];
  LevelRules levels{.first = first.number(0, 999),
                    .highest_start = file["levels.highest_start"].number(0, 999),
                    .last = last.number(0, max_levels),
                    .rise_by = file["levels.rise_by"].choice(
                        names<LevelRules::RiseBy>("rows", "score", "rows-with-lead-in")),
                    .every = file["levels.every"].number(1, max_points)};
  if (levels.last < levels.first) file.nearest({&last, &first}).fail("the last level is below the first");
  levels.highest_start = std::clamp(levels.highest_start, levels.first, levels.last);
  return levels;
}

ScoringRules read_scoring(const RuleFile& file) {
  return {
      .lines = numbers(file["scoring.rows"], 1, 0, max_points),
      .all_clear = numbers(file["scoring.empty_well"], 0, 0, max_points),
      .spin = numbers(file["scoring.spin"], 0, 0, max_points),
      .mini = numbers(file["scoring.mini"], 0, 0, max_points),
      .back_to_back_percent = file["scoring.back_to_back_percent"].number(0, 1000),
      .back_to_back_all_clear = file["scoring.back_to_back_empty_well"].number(0, max_points),
      .combo = file["scoring.combo"].number(0, 10'000),
      .times = file["scoring.times"].choice(names<ScoringRules::Times>("one", "level-before", "level-after")),
      .soft_drop_row = file["scoring.down_row"].number(0, max_points),
      .hard_drop_row = file["scoring.drop_row"].number(0, max_points)};
}

EndRules read_end(const RuleFile& file) {
  return {
      .overlap = file["end.overlap"].choice(names<EndRules::Overlap>("on-entry", "on-lock")),
      .lock_above = file["end.lock_above"].choice(names<EndRules::LockAbove>("never", "wholly", "partly")),
      .winning_score = file["end.winning_score"].number(0, 2'000'000'000),
      .winning_lines = file["end.winning_lines"].number(0, 100'000)};
}

Rules read_rules(const RuleFile& file) {
  Rules rules;
  rules.board = read_board(file);
  for (const char letter : read_piece_letters(file)) {
    if (!rules.kind_with_letter(letter)) rules.pieces.push_back(read_piece(file, letter, rules.board));
    rules.randomizer.pool.push_back(*rules.kind_with_letter(letter));
  }
  rules.randomizer.method =
      file["dealer.method"].choice(names<RandomizerRules::Method>("random", "bag", "reroll"));
  rules.randomizer.any_state = file["dealer.any_state"].flag();
  rules.randomizer.previews = file["dealer.previews"].number(0, max_previews);
  rules.moves = read_moves(file);
  rules.timing = file["moves.pace"].choice(names<Timing>("timers", "frames"));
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
            .hidden_rows_shown =
                std::min(file["look.sky_rows"].number(0, Shape::max_side), rules.board.hidden_rows),
            .last_level_is_max = file["look.last_level_is_max"].flag(),
            .stack = file["well.stack"].choice(names<StackVisibility>("visible", "fading", "invisible")),
            .fade_after = Millis{file["well.fade_ms"].number(1, longest_wait_ms)},
            .piece_form = file["inside.piece"].choice(names<PieceForm>("table", "coordinates", "bits")),
            .cell_form = file["inside.cells"].choice(
                names<CellForm>("letters", "numbers", "flags", "flags-and-piece")),
            .left = read_panels(file["look.left"]),
            .right = read_panels(file["look.right"]),
            .colours = {}};
  for (const PieceRules& kind : rules.pieces)
    look.colours[kind.letter] = read_piece_colour(file, kind.letter);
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
  set.has_modes = file["end.modes"].flag() && set.rules->end.winning_lines == 0;
  set.look = read_look(file, *set.rules);
  set.keys = read_keys(file);
  set.text = file.print_bare();
  set.variant = file.variant();
  return set;
}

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

Mode default_mode(const RuleSet& set) {
  return set.has_modes ? default_mode(Mode::Kind::marathon) : Mode{};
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
