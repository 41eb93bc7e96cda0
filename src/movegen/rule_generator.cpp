#include "movegen/rule_generator.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "movegen/conversion.hpp"

// This generator is a flood fill, like the one in flood.hpp, but it works on one column at a time. A position
// is the bottom left corner of the piece's bounding box. For each rotation state and column, one word holds a
// set of rows, so a step or a kick is tried in all of them at once. Steps are followed until they lead
// nowhere new. Rotations cost more, so they are tried only then, from all that has been gained meanwhile.

namespace minowell::movegen {
namespace {

using Rows = std::uint64_t;

/// Rows are moved by rotating their word, which needs no branch for the direction. A row that leaves the
/// board lands in the unused high bits, provided that no kick is longer than this.
constexpr int longest_kick = 16;

constexpr std::array all_rotations{Rotation::cw, Rotation::ccw, Rotation::half};

/// A `Lane` is one column in one rotation state of the piece. Each member is a set of positions.
struct Lane {
  /// The piece fits in these.
  Rows room = 0;
  Rows reached = 0;
  /// Steps, or rotations, have yet to be tried from these.
  Rows to_step = 0;
  Rows to_rotate = 0;
  /// These have been reached by each kind of `LastMove`.
  ArrayBy<LastMove, Rows, 3> by{};

  Rows grounded() const { return room & ~(room << 1U); }
};

/// A `LaneSet` lists the lanes that have work waiting.
class LaneSet {
 public:
  struct Index {
    int state;
    int x;
  };

  bool empty() const { return bits_ == 0; }
  void add_if(bool condition, int state, int x) {
    bits_ |= static_cast<std::uint64_t>(condition) << (state * pitch + x);
  }
  Index take() {
    const int lane = std::countr_zero(bits_);
    bits_ &= bits_ - 1;
    return {lane / pitch, lane % pitch};
  }

 private:
  static constexpr int pitch = 16;

  std::uint64_t bits_ = 0;
};

class ColumnFlood {
 public:
  ColumnFlood(const Rules& rules, const Stack& stack, PieceKind kind, Descent descent)
      : rules_(rules), kind_(rules.piece(kind)), descent_(descent) {
    const Rows board = (Rows{1} << rules.board.rows()) - 1;
    for (int x = 0; x < Stack::width; ++x) empty_[x] = board & ~stack.columns[x];
    for (int state = 0; state < kind_.state_count(); ++state) {
      const Shape& shape = shape_of(state);
      for (int x = 0; x + shape.width() <= Stack::width; ++x) {
        Rows room = board;
        for (const Cell cell : shape.cells()) room &= empty_at(x, cell - shape.low());
        lanes_[state][x].room = room;
      }
    }
  }

  void fill_from(const Piece& start) {
    const Cell corner = start.at + rules_.shape(start).low();
    if (corner.y < 0 || corner.y >= Stack::rows) return;
    arrive(ordinal(start.state), corner.x, Rows{1} << corner.y, LastMove::other);
    while (!to_step_.empty()) {
      while (!to_step_.empty()) step_from(to_step_.take());
      while (!to_rotate_.empty()) rotate_from(to_rotate_.take());
    }
  }

  /// Returns the positions of a lane in which the piece can lock, sorted by the spin that it would score.
  ArrayBy<Spin, Rows, 3> resting(int state, int x) const {
    const Lane& lane = lanes_[state][x];
    const Rows last_kicked = lane.by[LastMove::rotation_by_last_kick] & lane.grounded();
    Rows rotated = (lane.by[LastMove::rotation] & lane.grounded()) | last_kicked;
    ArrayBy<Spin, Rows, 3> found{};
    if (kind_.spins && rotated != 0) {
      const auto [three_blocked, front_blocked] = corners(state, x);
      found[Spin::full] = rotated & three_blocked & (front_blocked | last_kicked);
      found[Spin::mini] = rotated & lane.by[LastMove::rotation] & three_blocked & ~front_blocked;
      rotated &= ~three_blocked;
    }
    const Rows mobile = lane.room >> 1U | room_in(state, x - 1) | room_in(state, x + 1);
    found[rules_.scoring.immobile] |= rotated & ~mobile;
    found[Spin::none] |= (rotated & mobile) | (lane.by[LastMove::other] & lane.grounded());
    return found;
  }

 private:
  static bool inside(int x) { return x >= 0 && x < Stack::width; }
  const Shape& shape_of(int state) const { return kind_.orientations[state].shape; }
  Rows room_in(int state, int x) const { return inside(x) ? lanes_[state][x].room : 0; }

  /// Returns the rows of column `x` from which `step` leads to an empty cell.
  Rows empty_at(int x, Cell step) const {
    return inside(x + step.x) ? std::rotr(empty_[x + step.x], step.y) : 0;
  }

  /// Notes that a move has led to those of `rows` in which the piece fits, and returns them.
  Rows arrive(int state, int x, Rows rows, LastMove how) {
    const Rows fitting = rows & room_in(state, x);
    if (fitting == 0) return 0;
    Lane& lane = lanes_[state][x];
    lane.by[how] |= fitting;
    const Rows fresh = fitting & ~lane.reached;
    lane.reached |= fresh;
    lane.to_step |= fresh;
    to_step_.add_if(fresh != 0, state, x);
    return fitting;
  }

  void step_from(LaneSet::Index index) {
    const auto [state, x] = index;
    Lane& lane = lanes_[state][x];
    Rows rows = std::exchange(lane.to_step, 0);
    Rows below = fallen(rows, lane.room) >> 1U & lane.room;
    if (descent_ != Descent::by_row) below &= lane.grounded();
    lane.by[LastMove::other] |= below;
    rows |= below & ~lane.reached;
    lane.reached |= rows;
    if (descent_ == Descent::at_once) rows &= lane.grounded();

    arrive(state, x - 1, rows, LastMove::other);
    arrive(state, x + 1, rows, LastMove::other);
    lane.to_rotate |= rows;
    to_rotate_.add_if(rows != 0, state, x);
  }

  void rotate_from(LaneSet::Index index) {
    const auto [state, x] = index;
    const Rows rows = std::exchange(lanes_[state][x].to_rotate, 0);
    rotate(state, x, rows, Rotation::cw);
    if (rules_.moves.rotate_ccw) rotate(state, x, rows, Rotation::ccw);
    if (rules_.moves.rotate_180) rotate(state, x, rows, Rotation::half);
  }

  /// Does what `try_rotate` does. Each kick is tried from the rows in which all earlier ones were blocked.
  void rotate(int from, int x, Rows rows, Rotation rotation) {
    const int to = ordinal(kind_.state_after(static_cast<RotationState>(from), rotation));
    const std::vector<Cell>& kicks = kind_.orientations[from].kicks_for(rotation);
    const Cell in_place = shape_of(to).low() - shape_of(from).low();
    const Rows may_kick = kind_.no_kick_column ? ~kicks_forbidden(from, to, x) : ~Rows{0};
    for (const Cell& kick : kicks) {
      const bool last = rotation != Rotation::half && kicks.size() > 1 && &kick == &kicks.back();
      const Cell by = in_place + kick;
      const Rows tried = std::rotl(kick == Cell{} ? rows : rows & may_kick, by.y);
      const Rows fitted =
          arrive(to, x + by.x, tried, last ? LastMove::rotation_by_last_kick : LastMove::rotation);
      rows &= ~std::rotr(fitted, by.y);
      if (rows == 0) return;
    }
  }

  /// Returns the rows in which the centre column rule holds: the first blocked cell of the new state, in
  /// reading order, is in the piece's `no_kick_column`.
  Rows kicks_forbidden(int from, int to, int x) const {
    const Shape& shape = shape_of(to);
    Rows free_so_far = ~Rows{0};
    Rows forbidden = 0;
    for (int row = shape.height() - 1; row >= 0; --row) {
      for (std::uint32_t cells = shape.rows()[row]; cells != 0; cells &= cells - 1) {
        const Cell cell = shape.low() + Cell{std::countr_zero(cells), row};
        const Rows empty = empty_at(x, cell - shape_of(from).low());
        if (cell.x == kind_.no_kick_column) forbidden |= free_so_far & ~empty;
        free_so_far &= empty;
      }
    }
    return forbidden;
  }

  /// Returns the rows in which three of a T's corners are blocked, and those in which both front ones are.
  std::pair<Rows, Rows> corners(int state, int x) const {
    const Shape& shape = shape_of(state);
    const auto [centre, stem] = *shape.junction();
    const Cell across{stem.y, stem.x};
    const Cell front = centre - shape.low() + stem;
    const Cell back = centre - shape.low() - stem;
    const std::array blocked{~empty_at(x, front + across), ~empty_at(x, front - across),
                             ~empty_at(x, back + across), ~empty_at(x, back - across)};
    const Rows both_front = blocked[0] & blocked[1];
    const Rows both_back = blocked[2] & blocked[3];
    return {(both_front & (blocked[2] | blocked[3])) | (both_back & (blocked[0] | blocked[1])), both_front};
  }

  const Rules& rules_;
  const PieceRules& kind_;
  Descent descent_;
  std::array<Rows, Stack::width> empty_{};
  std::array<std::array<Lane, Stack::width>, 4> lanes_{};
  LaneSet to_step_;
  LaneSet to_rotate_;
};

std::optional<Placement> placement_in_corner(const Rules& rules, QueuedPiece queued) {
  return placement_of(rules, {queued.kind, queued.state, Cell{} - rules.shape(queued).low()});
}

bool has_short_kicks(const Orientation& orientation) {
  return std::ranges::all_of(all_rotations, [&](Rotation rotation) {
    return std::ranges::all_of(orientation.kicks_for(rotation),
                               [](Cell kick) { return std::abs(kick.y) <= longest_kick; });
  });
}

/// Returns whether a rotation moves the centre of the piece as SRS says.
bool rotates_by_srs(const Rules& rules, QueuedPiece from, Rotation rotation) {
  const QueuedPiece to{from.kind, rules.piece(from.kind).state_after(from.state, rotation)};
  const Placement before = placement_in_corner(rules, from).value();
  const Placement after = placement_in_corner(rules, to).value();
  const Cell in_place = rules.shape(to).low() - rules.shape(from).low();
  const std::vector<Cell>& kicks = rules.piece(from.kind).in(from.state).kicks_for(rotation);
  if (before.piece == Tetromino::o) return kicks.empty() || in_place + kicks.front() == Cell{};
  const Cell of_centre = in_place + Cell{after.x, after.y} - Cell{before.x, before.y};
  return std::cmp_equal(before.orientation, ordinal(from.state)) &&
         std::ranges::equal(kicks, kicks_of(before.piece, before.orientation, after.orientation), {},
                            [&](Cell kick) { return kick + of_centre; });
}

}  // namespace

bool RuleGenerator::serves(const Rules& rules) {
  if (rules.board.width != Stack::width || rules.board.rows() > Stack::rows ||
      rules.pieces.size() != tetromino_letters.size() || !rules.moves.move_while_hidden)
    return false;
  return std::ranges::all_of(rules.kinds(), [&](PieceKind kind) {
    return std::ranges::all_of(rules.piece(kind).states(), [&](RotationState state) {
      return placement_in_corner(rules, {kind, state}) && has_short_kicks(rules.piece(kind).in(state));
    });
  });
}

RuleGenerator::RuleGenerator(const Rules& rules) : rules_(&rules) {
  for (const PieceKind kind : rules.kinds()) {
    const PieceRules& piece = rules.piece(kind);
    for (const RotationState state : piece.states()) {
      // Twins, which are states that cover the same cells, all get the placement of the first of them.
      const auto twin = std::ranges::find_if(piece.orientations, [&](const Orientation& other) {
        return other.shape.looks_like(piece.in(state).shape);
      });
      const auto first = static_cast<RotationState>(twin - piece.orientations.begin());
      in_corner_[kind][ordinal(state)] = placement_in_corner(rules, {kind, first}).value();
    }
  }
}

void RuleGenerator::generate(const Stack& stack, std::span<const Piece> starts, Descent descent,
                             std::vector<Placement>& placements) const {
  if (starts.empty()) return;
  const PieceKind kind = starts.front().kind;
  ColumnFlood flood(*rules_, stack, kind, descent);
  for (const Piece& start : starts) flood.fill_from(start);

  for (int x = 0; x < Stack::width; ++x) {
    // This is indexed by orientation, so that twins are listed once.
    std::array<ArrayBy<Spin, Rows, 3>, 4> listed{};
    for (int state = 0; state < rules_->piece(kind).state_count(); ++state) {
      const Placement corner = in_corner_[kind][state];
      const ArrayBy<Spin, Rows, 3> found = flood.resting(state, x);
      for (const Spin spin : {Spin::none, Spin::mini, Spin::full}) {
        Rows& known = listed[corner.orientation][spin];
        for (Rows rows = found[spin] & ~known; rows != 0; rows &= rows - 1) {
          placements.push_back({corner.piece, corner.orientation, static_cast<std::uint8_t>(corner.x + x),
                                static_cast<std::uint8_t>(corner.y + std::countr_zero(rows)), spin});
        }
        known |= found[spin];
      }
    }
  }
}

bool is_plain_srs(const Rules& rules) {
  if (rules.board.rows() != Stack::rows || !rules.moves.rotate_ccw || rules.scoring.immobile != Spin::none)
    return false;
  return std::ranges::all_of(rules.kinds(), [&](PieceKind kind) {
    const PieceRules& piece = rules.piece(kind);
    const Placement spawn = placement_of(rules, {kind, RotationState::north, piece.spawn}).value();
    if (spawn.x != spawn_cell(0).x || piece.spins != (spawn.piece == Tetromino::t) || piece.no_kick_column ||
        (piece.state_count() != 4 && spawn.piece != Tetromino::o))
      return false;
    return std::ranges::all_of(piece.states(), [&](RotationState state) {
      return rotates_by_srs(rules, {kind, state}, Rotation::cw) &&
             rotates_by_srs(rules, {kind, state}, Rotation::ccw);
    });
  });
}

}  // namespace minowell::movegen
