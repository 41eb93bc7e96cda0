#include "rules/rule_set.hpp"

#include <fmt/format.h>

#include "engine/attack.hpp"
#include "engine/board.hpp"
#include "rules/field_lists.hpp"
#include "rules/piece_reader.hpp"
#include "rules/stored_names.hpp"
#include "rules/timing_reader.hpp"

namespace minowell {
namespace {

constexpr int max_points = 1'000'000;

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
          .fall_on_spawn = file["moves.fall_on_entry"].flag(),
          .initial_rotation = file["moves.initial_turn"].flag(),
          .initial_hold = file["moves.initial_hold"].flag()};
}

/// Reads letters that must each name a piece of the game.
std::vector<PieceKind> read_kinds(const TomlField& field, const Rules& rules, std::size_t most) {
  std::vector<PieceKind> kinds;
  for (const char letter : upper_case(field.text())) {
    if (letter == ' ') continue;
    const std::optional<PieceKind> kind = rules.kind_with_letter(letter);
    if (!kind)
      field.fail("every letter must be one of dealer.pieces, but this is " + in_quotes(field.text()));
    kinds.push_back(*kind);
  }
  if (kinds.size() > most) field.fail(fmt::format("expected up to {} letters", most));
  return kinds;
}

/// Reads all of the randomizer but its pool, which must be there already.
void read_randomizer(const RuleFile& file, Rules& rules) {
  RandomizerRules& randomizer = rules.randomizer;
  randomizer.method =
      file["dealer.method"].choice(names<RandomizerRules::Method>("random", "bag", "reroll", "history"));
  randomizer.any_state = file["dealer.any_state"].flag();
  randomizer.previews = file["dealer.previews"].number(0, max_previews);
  randomizer.first = read_kinds(file["dealer.first"], rules, max_pool);
  randomizer.history = read_kinds(file["dealer.history"], rules, max_history);
  randomizer.rolls = file["dealer.rolls"].number(1, 100);
  randomizer.reroll_shifts = numbers(file["dealer.reroll_shifts"], 0, 0, 1000);
  // A file that extends classic may have other pieces, for which the console's numbers mean nothing.
  if (randomizer.reroll_shifts.size() != randomizer.pool.size()) randomizer.reroll_shifts.clear();
}

LevelRules read_levels(const RuleFile& file) {
  const TomlField& first = file["levels.first"];
  const TomlField& last = file["levels.last"];
  LevelRules levels{.first = first.number(0, 999),
                    .highest_start = file["levels.highest_start"].number(0, 999),
                    .start_step = file["levels.start_step"].number(1, 999),
                    .last = last.number(0, max_levels),
                    .rise_by = file["levels.rise_by"].choice(
                        names<LevelRules::RiseBy>("rows", "score", "rows-with-lead-in", "pieces-and-rows")),
                    .every = file["levels.every"].number(1, max_points)};
  if (levels.last < levels.first) file.nearest({&last, &first}).fail("the last level is below the first");
  levels.highest_start = std::clamp(levels.highest_start, levels.first, levels.last);
  levels.highest_start -= (levels.highest_start - levels.first) % levels.start_step;
  return levels;
}

ScoringRules read_scoring(const RuleFile& file) {
  return {
      .formula = file["scoring.formula"].choice(names<ScoringRules::Formula>("tables", "arcade")),
      .lines = numbers(file["scoring.rows"], 1, 0, max_points),
      .all_clear = numbers(file["scoring.empty_well"], 0, 0, max_points),
      .spin = numbers(file["scoring.spin"], 0, 0, max_points),
      .mini = numbers(file["scoring.mini"], 0, 0, max_points),
      .immobile = file["scoring.immobile"].choice(spin_names),
      .all_clear_is_difficult = file["scoring.empty_well_is_difficult"].flag(),
      .back_to_back_percent = file["scoring.back_to_back_percent"].number(0, 1000),
      .back_to_back_all_clear = file["scoring.back_to_back_empty_well"].number(0, max_points),
      .combo = file["scoring.combo"].number(0, 10'000),
      .times = file["scoring.times"].choice(names<ScoringRules::Times>("one", "level-before", "level-after")),
      .soft_drop_row = file["scoring.down_row"].number(0, max_points),
      .hard_drop_row = file["scoring.drop_row"].number(0, max_points)};
}

std::string read_line_of_text(const TomlField& field, std::size_t longest = 200) {
  if (field.text().size() > longest) field.fail(fmt::format("longer than {} bytes", longest));
  return printable(trimmed(field.text()));
}

GradeRules read_grades(const RuleFile& file) {
  constexpr std::size_t longest_name = 12;
  GradeRules grades;
  for (const TomlField& item : file["grades.scores"].list(0, 100)) {
    const TomlField::List& pair = item.list(2, 2);
    grades.names.push_back(read_line_of_text(pair[0], longest_name));
    if (grades.names.back().empty()) item.fail("a grade needs a name");
    const int score = pair[1].number(0, 2'000'000'000);
    if (grades.scores.empty() ? score > 0 : score <= grades.scores.back())
      item.fail("the scores must begin at 0, and rise from one grade to the next");
    grades.scores.push_back(score);
  }
  for (const TomlField& item : file["grades.checkpoints"].list(0, 100)) {
    const TomlField::List& triple = item.list(3, 3);
    const int level = triple[0].number(1, max_levels);
    if (!grades.checkpoints.empty() && level <= grades.checkpoints.back().level)
      item.fail("the levels must rise from one checkpoint to the next");
    grades.checkpoints.push_back(
        {level, triple[1].number(0, 2'000'000'000), Millis{triple[2].number(0, longest_game_ms)}});
  }
  const std::string top = read_line_of_text(file["grades.top"], longest_name);
  if (!top.empty() && !grades.names.empty() && !grades.checkpoints.empty()) grades.names.push_back(top);
  return grades;
}

AttackRules read_attack(const RuleFile& file) {
  const auto table = [&](const char* key) { return numbers(file[key], 1, 0, largest_attack); };
  const auto lines = [&](const char* key) { return file[key].number(0, largest_attack); };
  const auto time = [&](const char* key) { return Millis{file[key].number(0, longest_game_ms)}; };
  return {.versus = file["attack.versus"].choice(names<AttackRules::Versus>("no", "yes", "only")),
          .lines = table("attack.rows"),
          .spin = table("attack.spin"),
          .mini = table("attack.mini"),
          .back_to_back = lines("attack.back_to_back"),
          .combo = table("attack.combo"),
          .combo_percent = file["attack.combo_percent"].number(0, 1000),
          .combo_least = numbers(file["attack.combo_least"], 1, 0, 1000 * largest_attack),
          .all_clear = lines("attack.empty_well"),
          .all_clear_adds = file["attack.empty_well_adds"].flag(),
          .garbage_clear = lines("attack.garbage_clear"),
          .surge_chain = file["attack.surge_chain"].number(0, 1000),
          .grows_after = time("attack.grows_after_ms"),
          .doubles_in = time("attack.doubles_in_ms"),
          .opening_pieces = file["attack.opening_pieces"].number(0, 1000),
          .delay = Millis{file["attack.delay_ms"].number(0, longest_wait_ms)},
          .cap = file["attack.cap"].number(1, max_rows)};
}

EndRules read_end(const RuleFile& file) {
  return {
      .overlap = file["end.overlap"].choice(names<EndRules::Overlap>("on-entry", "on-lock")),
      .lock_above = file["end.lock_above"].choice(names<EndRules::LockAbove>("never", "wholly", "partly")),
      .clutch = file["end.clutch"].flag(),
      .winning_score = file["end.winning_score"].number(0, 2'000'000'000),
      .winning_lines = file["end.winning_lines"].number(0, 100'000),
      .winning_level = file["end.winning_level"].number(0, max_levels)};
}

Rules read_rules(const RuleFile& file) {
  Rules rules;
  rules.board = read_board(file);
  for (const char letter : read_piece_letters(file)) {
    if (!rules.kind_with_letter(letter)) rules.pieces.push_back(read_piece(file, letter, rules.board));
    rules.randomizer.pool.push_back(*rules.kind_with_letter(letter));
  }
  read_randomizer(file, rules);
  rules.moves = read_moves(file);
  rules.levels = read_levels(file);
  read_timing(file, rules);
  rules.scoring = read_scoring(file);
  rules.grades = read_grades(file);
  rules.attack = read_attack(file);
  rules.end = read_end(file);
  return rules;
}

std::vector<PanelName> read_panels(const TomlField& field) {
  std::vector<PanelName> panels;
  for (const TomlField& item : field.list(0, 6)) panels.push_back(item.choice(panel_names));
  return panels;
}

std::vector<std::vector<Colour>> read_level_colours(const TomlField& field) {
  std::vector<std::vector<Colour>> rows;
  for (const TomlField& row : field.list(0, 100)) {
    rows.emplace_back();
    for (const TomlField& colour : row.list(1, 26)) rows.back().push_back(read_colour(colour));
    if (rows.back().size() != rows.front().size()) row.fail("each row needs as many colours as the first");
  }
  return rows;
}

Look read_look(const RuleFile& file, const Rules& rules) {
  Look look{.skin = file["look.skin"].choice(skin_names),
            .ghost = file["look.ghost"].flag(),
            .ghost_below_level = file["look.ghost_below_level"].number(0, max_levels),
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
            .colours = {},
            .level_colours = read_level_colours(file["look.level_colours"])};
  for (const PieceRules& kind : rules.pieces)
    look.colours[kind.letter] = read_colour(piece_field(file, kind.letter, "colour"));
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

}  // namespace

RuleSet read_rule_set(const RuleFile& file) {
  RuleSet set;
  set.name = printable(file.name());
  set.title = read_line_of_text(file["about.title"]);
  if (set.title.empty()) set.title = set.name;
  set.summary = read_line_of_text(file["about.summary"]);
  set.group = file["about.group"].choice(names<RuleSet::Group>("today", "originals", "own", "machines"));
  set.rules = std::make_shared<const Rules>(read_rules(file));
  set.has_modes = file["end.modes"].flag() && set.rules->end.winning_lines == 0;
  set.look = read_look(file, *set.rules);
  set.keys = read_keys(file);
  set.text = file.print_bare();
  set.variant = file.variant();
  set.ranks_starts_apart = file["levels.starts_apart"].flag();
  return set;
}

std::shared_ptr<const RuleSet> rule_set_called(std::string_view name,
                                               std::span<const std::shared_ptr<const RuleSet>> sets,
                                               std::string_view kind) {
  std::vector<std::string> known;
  for (const std::shared_ptr<const RuleSet>& set : sets) {
    if (known.emplace_back(lower_case(set->name)) == lower_case(name)) return set;
  }
  throw InputError(
      fmt::format("no {} is called {}{}", kind, in_quotes(name), suggestion(lower_case(name), known)));
}

}  // namespace minowell
