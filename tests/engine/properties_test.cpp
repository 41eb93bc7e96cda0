// These properties must hold under every rule set, whatever the player does.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <numeric>

#include "engine/stepper.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

struct Step {
  Millis wait;
  Action action;
  bool press;
};

struct RandomGame {
  GameConfig config;
  std::vector<Step> steps;
};

int pick(int lowest, int highest) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

/// Returns rows that lack only a few cells in the middle, so that random play clears some.
std::vector<std::string> nearly_full_rows(const BoardRules& board) {
  std::vector<std::string> rows(pick(0, board.height / 2), std::string(board.width, 'X'));
  const int gap = pick(1, std::min(3, board.width / 2));
  for (std::string& row : rows) row.replace(board.width / 2 - gap / 2, gap, gap, '.');
  return rows;
}

RandomGame random_game(const std::shared_ptr<const Rules>& rules, bool any_mode = true) {
  const std::array<Mode, 5> modes{
      {{}, {Mode::Kind::sprint, 3}, {Mode::Kind::ultra, 5}, {Mode::Kind::dig, 12}, {Mode::Kind::zen}}};
  const LevelRules& levels = rules->levels;
  RandomGame game{
      {.rules = rules,
       .mode = any_mode ? modes.at(pick(0, 4)) : Mode{},
       .level = levels.first +
                levels.start_step *
                    pick(0, std::min(20, (levels.highest_start - levels.first) / levels.start_step)),
       .seed = *rc::gen::arbitrary<std::uint64_t>(),
       .handling = {Millis{pick(0, 200)}, Millis{pick(0, 2) * 16}, pick(0, 2) * 10, Millis{pick(0, 1) * 40},
                    Millis{pick(0, 1) * 100}, pick(0, 1) == 1, pick(0, 1) == 1, pick(0, 1) == 1},
       .stack = nearly_full_rows(rules->board)},
      {}};
  Random random(game.config.seed + 1, Random::Stream::pieces);
  for (int count = pick(0, 400); count > 0; --count) {
    const int longest = random.below(10) == 0 ? 1500 : 60;
    game.steps.push_back({Millis{random.below(3) == 0 ? 0 : random.below(longest)},
                          all_actions.at(random.below(all_actions.size())), random.below(2) == 0});
  }
  return game;
}

void apply(Game& game, const Step& step, EventSink report = {}) {
  if (step.press) {
    game.press(step.action, report);
  } else {
    game.release(step.action, report);
  }
}

int filled_cells(const Board& board) {
  int cells = 0;
  for (const std::string& row : board.picture())
    cells += board.columns() - static_cast<int>(std::ranges::count(row, '.'));
  return cells;
}

class EveryRuleSet : public testing::TestWithParam<std::string> {
 protected:
  /// The parameter is either a rule set's name, or changes to the modern rules.
  static std::shared_ptr<const Rules> rules() {
    const std::string& given = GetParam();
    const bool is_name = given.find('=') == std::string::npos;
    return (is_name ? rule_set(given) : read_rule_set(rule_file("extends = 'modern'\n" + given))).rules;
  }
};

TEST_P(EveryRuleSet, SplittingTimeIntoOtherStepsChangesNothing) {
  EXPECT_TRUE(rc::check([rules = rules()] {
    const RandomGame played = random_game(rules);
    Random cuts(played.config.seed + 2, Random::Stream::pieces);
    Game whole(played.config);
    Game cut = whole;
    Game by_deadline = whole;
    Time now{};
    for (const Step& step : played.steps) {
      const Time before = std::exchange(now, now + step.wait);
      whole.advance_to(now);
      for (Time at = before; at < now; at += Time{1 + cuts.below(1'000'000)}) cut.advance_to(at);
      cut.advance_to(now);
      while (by_deadline.deadline() <= now) by_deadline.advance_to(by_deadline.deadline());
      by_deadline.advance_to(now);
      for (Game* game : {&whole, &cut, &by_deadline}) apply(*game, step);
      RC_ASSERT(whole.deadline() > whole.now());
    }
    RC_ASSERT(whole == cut);
    RC_ASSERT(whole == by_deadline);
  }));
}

TEST_P(EveryRuleSet, CellsAreConserved) {
  int rows_cleared = 0;
  EXPECT_TRUE(rc::check([&, rules = rules()] {
    const RandomGame played = random_game(rules, false);  // Dig adds cells, and zen takes them away.
    Game game(played.config);
    int cells = filled_cells(game.field().board());
    std::vector<Event> events;
    for (const Step& step : played.steps) {
      game.advance_to(game.now() + step.wait, EventSink(events));
      apply(game, step, EventSink(events));
    }
    for (const Event& event : events) {
      if (const auto* locked = std::get_if<event::Locked>(&event)) {
        cells += static_cast<int>(rules->cells(locked->piece).size());
      }
    }
    rows_cleared += game.field().score().lines();
    RC_ASSERT(filled_cells(game.field().board()) ==
              cells - rules->board.width * game.field().score().lines());
  }));
  EXPECT_GT(rows_cleared, 0) << "the games must reach clears, or this shows little";
}

TEST_P(EveryRuleSet, NoMoveTakesAPieceIntoTheStack) {
  EXPECT_TRUE(rc::check([rules = rules()] {
    const RandomGame played = random_game(rules);
    Game game(played.config);
    const auto is_clear = [&] {
      const std::optional<Piece>& piece = game.field().piece();
      if (!piece) return true;
      // Where the rules let a piece spawn overlapping the stack, it may stay there, but not move there.
      const bool unmoved =
          piece->at == rules->piece(piece->kind).spawn && piece->state == RotationState::north;
      return (rules->end.overlap == EndRules::Overlap::on_lock && unmoved) ||
             std::ranges::none_of(rules->cells(*piece),
                                  [&](Cell c) { return game.field().board().blocked(c); });
    };
    for (const Step& step : played.steps) {
      game.advance_to(game.now() + step.wait);
      RC_ASSERT(is_clear());
      apply(game, step);
      RC_ASSERT(is_clear());
    }
  }));
}

/// Checks a trace against the rules and the board alone, and returns where its attempts lead.
Piece checked_outcome(const Rules& rules, const RotationTrace& trace) {
  const PieceRules& kind = rules.piece(trace.from.kind);
  const std::vector<Cell>& kicks = kind.in(trace.from.state).kicks_for(trace.rotation);
  const RotationState state = kind.state_after(trace.from.state, trace.rotation);
  for (std::size_t index = 0; index < kicks.size(); ++index) {
    RC_ASSERT(index < trace.attempts.size());
    const Attempt& attempt = trace.attempts[index];
    RC_ASSERT(attempt.piece == (Piece{trace.from.kind, state, trace.from.at + kicks[index]}));
    RC_ASSERT(attempt.fits() == trace.board.fits(rules.shape(attempt.piece), attempt.piece.at));
    for (const Cell cell : rules.cells(attempt.piece))
      RC_ASSERT((std::ranges::count(attempt.blocked, cell) == 1) == trace.board.blocked(cell));
    // Under the centre column rule, the first blocked cell of the first attempt can rule out the kicks.
    const auto reading_order = [](Cell cell) { return std::pair(-cell.y, cell.x); };
    const bool no_kicks =
        index == 0 && !attempt.fits() &&
        std::ranges::min(attempt.blocked, {}, reading_order).x - trace.from.at.x == kind.no_kick_column;
    if (!attempt.fits() && !no_kicks) continue;
    RC_ASSERT(index + 1 == trace.attempts.size());
    return no_kicks ? trace.from : attempt.piece;
  }
  RC_ASSERT(trace.attempts.size() == kicks.size());
  return trace.from;
}

/// Returns whether the piece is now at `wanted`, or has locked there. The same key may also have run a frame
/// in which the piece fell.
bool has_come_to(const Piece& wanted, const Game& game, const std::vector<Event>& events) {
  for (const Event& event : events) {
    if (const auto* const locked = std::get_if<event::Locked>(&event)) return locked->piece == wanted;
  }
  const Piece piece = game.field().piece().value_or(game.field().stuck_piece().value_or(wanted));
  // Gravity may have acted in the same frame, or at 20G in the same instant.
  const Time row = game.rules().time_per_row(game.field().score().level(), game.now());
  const std::int64_t most = row == Time::zero() ? max_rows : (game.rules().frame() + row - Time{1}) / row;
  const Cell fallen = wanted.at - piece.at;
  return piece.kind == wanted.kind && piece.state == wanted.state && fallen.x == 0 && fallen.y >= 0 &&
         fallen.y <= most;
}

TEST_P(EveryRuleSet, TheAttemptsThatInsideReportsLeadToWhereThePieceWent) {
  int fitted = 0;
  int blocked = 0;
  EXPECT_TRUE(rc::check([&, rules = rules()] {
    const RandomGame played = random_game(rules, false);
    Practice practice{Game(played.config)};
    Stepper stepper(practice);
    for (const Step& step : played.steps) {
      // Rotations are blocked beside a wall or the stack, so a move or a soft drop often goes that far first.
      const bool goes_far = step.action <= Action::soft_drop && step.press;
      for (int count = 0; goes_far && count < 8; ++count) stepper.tap(step.action);
      const Action action = goes_far ? Action::rotate_cw : step.action;
      const std::optional<Piece> piece = practice.game().field().piece();
      const Board board = practice.game().field().board();
      const std::shared_ptr<const RotationTrace> earlier = stepper.inspection().rotation;
      std::vector<Event> events;
      stepper.tap(action, EventSink(events));
      const bool rotates =
          action >= Action::rotate_cw && action <= Action::rotate_180 && rules->allows(action) && piece;
      RC_ASSERT((stepper.inspection().rotation != earlier) == rotates);
      if (rotates) {
        const RotationTrace& trace = *stepper.inspection().rotation;
        RC_ASSERT(trace.from == piece);
        RC_ASSERT(trace.board == board);
        RC_ASSERT(has_come_to(checked_outcome(*rules, trace), practice.game(), events));
        for (const Attempt& attempt : trace.attempts) ++(attempt.fits() ? fitted : blocked);
      }
      if (step.press) stepper.step();
    }
  }));
  EXPECT_GT(fitted, 100);
  EXPECT_GT(blocked, 100);
}

TEST_P(EveryRuleSet, TracingChangesNothingAndTheStepsOfAClearEndAtTheRealBoard) {
  int clears = 0;
  EXPECT_TRUE(rc::check([&, rules = rules()] {
    const RandomGame played = random_game(rules, false);
    Game plain(played.config);
    Game traced = plain;
    std::vector<Trace> traces;
    for (const Step& step : played.steps) {
      plain.advance_to(plain.now() + step.wait);
      traced.advance_to(traced.now() + step.wait, EventSink().with(traces));
      apply(plain, step);
      apply(traced, step, EventSink().with(traces));
    }
    RC_ASSERT(plain == traced);
    // Each lock starts from the board that the steps of the one before it ended at.
    Board board = Game(played.config).field().board();
    for (const Trace& trace : traces) {
      const auto* const lock = std::get_if<LockTrace>(&trace);
      if (lock == nullptr) continue;
      board.fill(rules->shape(lock->piece), lock->piece.at, rules->letter(lock->piece.kind));
      for (int y = 0; y < board.rows(); ++y) RC_ASSERT(board.row(y) == lock->board.row(y));
      RC_ASSERT(std::ranges::count(lock->steps, ClearStep::Kind::skipped, &ClearStep::kind) ==
                lock->clear.lines);
      if (!lock->steps.empty()) board = lock->steps.back().board;
      clears += lock->clear.lines;
    }
    for (int y = 0; y < board.rows(); ++y) RC_ASSERT(board.row(y) == plain.field().board().row(y));
  }));
  EXPECT_GT(clears, 0);
}

TEST_P(EveryRuleSet, NothingHappensBeforeTheFirstTimerAndAFallComesOnTime) {
  EXPECT_TRUE(rc::check([rules = rules()] {
    const RandomGame played = random_game(rules, false);
    Game game(played.config);
    for (const Step& step : played.steps) {
      game.advance_to(game.now() + step.wait);
      apply(game, step);
      if (game.over()) break;
      const Timer first = game.timers().at(0);
      Game later = game;
      later.advance_to(first.due - Time{1});
      RC_ASSERT(later.field() == game.field());
      later.advance_to(first.due);
      if (first.kind >= Timer::Kind::gravity) RC_ASSERT(later.field() != game.field());
    }
  }));
}

TEST_P(EveryRuleSet, InsideUndoesEveryStepAndRedoesItAgain) {
  EXPECT_TRUE(rc::check([rules = rules()] {
    RandomGame played = random_game(rules, false);
    played.steps.resize(std::min<std::size_t>(played.steps.size(), 30));
    Practice practice{Game(played.config)};
    const Game start = practice.game();
    Stepper stepper(practice);
    for (const Step& step : played.steps) {
      stepper.tap(step.action);
      if (step.press) stepper.step();
    }
    const Playfield end = practice.game().field();
    for (int count = 0; count < 2000 && practice.game().field() != start.field(); ++count) stepper.undo();
    RC_ASSERT(practice.game().field() == start.field());
    for (int count = 0; count < 2000; ++count) stepper.redo();
    RC_ASSERT(practice.game().field() == end);
    practice.retry();
    RC_ASSERT(practice.game().field() == start.field());
  }));
}

INSTANTIATE_TEST_SUITE_P(Shipped, EveryRuleSet, testing::ValuesIn(all_rule_names()),
                         [](const auto& test) { return as_test_name(test.param); });

// These cover the smallest and the largest board, and mixtures of policies that no shipped file has.
INSTANTIATE_TEST_SUITE_P(
    Mixed, EveryRuleSet,
    testing::Values(
        "well = { width = 4, height = 4 }", "well = { width = 32, height = 64, hidden_rows = 32 }",
        "moves = { pace = 'frames', morphs = 3 }", "timers = { lock = 'blocked-fall', after_move_ms = 1 }",
        "timers = { lock_moves = 1, held_down = 'repeats', down_locks = true }",
        "timers = { entry_delay_ms = 70, clear_delay_ms = 200, fall_us = [[1, 9000], [5, 0]] }",
        "timers = { lock = 'step-delay', entry_delay_ms = 1 }\nmoves.initial_hold = true",
        "moves.pace = 'frames'\nframes = { lock = 'delay', gravity = 700, held_down = 'every-frame' }"),
    [](const auto& test) { return std::to_string(test.index); });

}  // namespace
}  // namespace minowell::test
