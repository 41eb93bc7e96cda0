#include "planner/model.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/attack.hpp"
#include "movegen/generator.hpp"

namespace minowell::planner {
namespace {

/// The weights that judge height are made for a board of this many visible rows.
constexpr int visible_rows = 20;
/// The model counts no further than this in a chain or in one attack, so that no score can overflow.
constexpr int most_lines = 200;

/// A piece that falls a row a frame or faster lands before it can be moved far, so the model treats that as
/// 20G. A soft drop that multiplies a weaker gravity is instant with a bot's handling.
Descent descent_under(const Rules& rules, int level, Time now) {
  if (rules.time_per_row(level, now) <= rules.frame()) return Descent::at_once;
  const bool by_rows =
      rules.timing == Timing::timers && rules.timers.soft_drop == TimerRules::SoftDrop::repeats;
  return by_rows ? Descent::by_row : Descent::to_floor;
}

/// Returns how many of the lowest `rows` rows the placement would fill.
int lines_among_lowest(int rows, const movegen::Stack& stack, movegen::Placement placement) {
  constexpr int longest_reach = 2;
  if (placement.y - longest_reach >= rows) return 0;
  movegen::Stack after = stack;
  for (const Cell cell : placement.cells()) after.fill(cell);
  return std::popcount(after.full_rows() & ((std::uint64_t{1} << rows) - 1));
}

}  // namespace

bool Model::can_describe(const Rules& rules) {
  return rules.board.height == visible_rows && rules.randomizer.previews > 0 && !rules.randomizer.any_state &&
         rules.moves.morphs == 0 && rules.life.lock != LifeCycleRules::Lock::blocked_fall &&
         rules.end.lock_above != EndRules::LockAbove::partly && movegen::RuleGenerator::serves(rules);
}

Model::Model(Shared<Rules> rules, int level, Time now)
    : rules_(std::move(rules)),
      now_(now),
      generator_(*rules_),
      descent_(descent_under(*rules_, level, now)),
      has_initial_rotation_(rules_->moves.initial_rotation &&
                            rules_->life.entry_delay.at(level) + rules_->life.entry_delay_by_height.front() >
                                Time::zero()),
      is_plain_srs_(!commits_at_spawn() && movegen::is_plain_srs(*rules_)),
      surge_chain_(rules_->attack.surge_chain) {
  for (const PieceKind kind : rules_->kinds()) {
    kinds_[movegen::tetromino_of(rules_->letter(kind)).value()] = kind;
    spawn_row_ = std::min(spawn_row_, rules_->piece(kind).spawn.y + rules_->shape(QueuedPiece{kind}).low().y);
  }
}

/// Without a surge, all chains are worth the same. Counting them alike lets the search find more
/// transpositions.
int Model::longest_chain() const {
  return surge_chain_ > 0 ? most_lines : 1;
}

Field Model::field_of(const Position& position) const {
  constexpr int rows = movegen::Stack::rows;
  // More garbage than this is no deadlier, and could overflow a score.
  return {.stack = position.stack,
          .streaks = {std::clamp(position.streaks.combo, 0, rows),
                      std::clamp(position.streaks.chain, 0, longest_chain())},
          .garbage = std::clamp(position.garbage, 0, 2 * rows),
          .garbage_rows = rules_->attack.garbage_clear > 0 ? std::clamp(position.garbage_rows, 0, rows) : 0};
}

bool Model::fits(const Field& field, const Piece& piece) const {
  return std::ranges::all_of(rules_->shape(piece).cells(), [&](Cell offset) {
    const Cell cell = piece.at + offset;
    return cell.x >= 0 && cell.x < movegen::Stack::width && cell.y >= 0 &&
           cell.y + field.risen < rules_->board.rows() && !field.stack.filled(cell);
  });
}

std::optional<Piece> Model::spawned(const Field& field, movegen::Tetromino piece,
                                    std::optional<Rotation> initial_rotation) const {
  const PieceRules& kind = rules_->piece(kinds_[piece]);
  Piece start{kinds_[piece], RotationState::north, kind.spawn - Cell{0, field.risen}};
  if (initial_rotation) start.state = kind.state_after(start.state, *initial_rotation);
  const bool may_clutch = rules_->end.clutch && field.streaks.combo > 0 && !initial_rotation;
  for (; !fits(field, start); ++start.at.y) {
    if (!may_clutch || start.at.y >= rules_->board.rows()) return std::nullopt;
  }
  const Piece lower{start.kind, start.state, start.at + one_down};
  return rules_->moves.fall_on_spawn && fits(field, lower) ? lower : start;
}

bool Model::locks_out(const Field& field, movegen::Placement placement) const {
  const int skyline = visible_rows - field.risen;
  return std::cmp_greater_equal(placement.y, skyline) &&
         rules_->end.lock_above == EndRules::LockAbove::wholly &&
         std::ranges::all_of(placement.cells(), [skyline](Cell cell) { return cell.y >= skyline; });
}

void Model::generate(const Field& field, movegen::Tetromino piece,
                     std::vector<movegen::Placement>& placements) const {
  const std::optional<Piece> start = spawned(field, piece);
  if (!start) return;
  if (is_plain_srs_) {
    const int row = start->at.y + rules_->shape(*start).low().y;
    movegen::generate(field.stack, piece, row, piece == movegen::Tetromino::t, placements);
  } else if (has_initial_rotation_) {
    const std::array starts{*start, spawned(field, piece, Rotation::cw).value_or(*start),
                            spawned(field, piece, Rotation::ccw).value_or(*start)};
    generator_.generate(field.stack, std::span(starts).first(rules_->moves.rotate_ccw ? 3 : 2), descent_,
                        placements);
  } else {
    generate(field, *start, placements);
  }
}

void Model::generate(const Field& field, const Piece& falling,
                     std::vector<movegen::Placement>& placements) const {
  generator_.generate(field.stack, {&falling, 1}, descent_, placements);
}

Lock Model::lock(Field& field, movegen::Placement placement) const {
  const int dug = field.garbage_rows > 0 ? lines_among_lowest(field.garbage_rows, field.stack, placement) : 0;
  const Clear clear{.lines = field.stack.place(placement), .spin = placement.spin, .had_garbage = dug > 0};
  if (clear.lines > 0) {
    field.garbage_rows -= dug;
    return score_clear(field, clear);
  }
  const int rising = std::min(field.garbage, rules_->attack.cap);
  field.garbage -= rising;
  field.risen += rising;
  field.streaks.combo = 0;
  return {clear};
}

Lock Model::score_clear(Field& field, Clear clear) const {
  const auto attack_of = [this](const Clear& scored) {
    return std::min(attacks_of(rules_->attack, scored, now_).total(), most_lines);
  };
  clear.spin = scored_spin(rules_->scoring, clear.spin, clear.lines);
  clear.all_clear = field.risen == 0 && field.stack.height() == 0;
  field.streaks.count(*rules_, clear);
  field.streaks.chain = std::min(field.streaks.chain, longest_chain());

  Lock lock{clear, attack_of(clear)};
  if (std::exchange(clear.combo, 0) > 0) lock.combo_attack = lock.attack - attack_of(clear);
  lock.cancelled = std::min(field.garbage, lock.attack);
  field.garbage -= lock.cancelled;
  return lock;
}

Lock Model::play(Position& position, movegen::Placement placement) const {
  Field field = field_of(position);
  const Lock result = lock(field, placement);
  position.take_piece(placement.piece);
  position.stack = field.stack;
  position.streaks = field.streaks;
  position.garbage = field.garbage;
  position.garbage_rows = field.garbage_rows;
  return result;
}

}  // namespace minowell::planner
