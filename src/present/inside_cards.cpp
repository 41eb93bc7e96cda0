#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>

#include "present/inside_view.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"

namespace minowell {
namespace {

using Line = view::Card::Line;
using LineStyle = Line::Style;
using MarkKind = view::Mark::Kind;

// These are values of `Line::spare`. An attempt's value grows with its distance from the one on show.
constexpr int spare_detail = 2;
constexpr int spare_attempt = 3;
constexpr int spare_remark = 20;
constexpr int spare_untried_kick = 40;

/// Writes the part of a shape between two corners as 0s and 1s.
view::Matrix matrix_of(const Shape& shape, Cell low, Cell high) {
  view::Matrix matrix;
  for (int y = high.y; y >= low.y; --y) {
    std::string& row = matrix.rows.emplace_back();
    for (int x = low.x; x <= high.x; ++x)
      row += std::ranges::count(shape.cells(), Cell{x, y}) > 0 ? '1' : '0';
  }
  return matrix;
}

/// Returns the corners of the smallest box that holds every state of those pieces.
std::pair<Cell, Cell> box_around(std::span<const PieceRules> kinds) {
  Cell low;
  Cell high;
  for (const PieceRules& kind : kinds) {
    for (const Orientation& state : kind.orientations) {
      low = {std::min(low.x, state.shape.low().x), std::min(low.y, state.shape.low().y)};
      high = {std::max(high.x, state.shape.high().x), std::max(high.y, state.shape.high().y)};
    }
  }
  return {low, high};
}

/// A table has one size of box for all its pieces, unless that box would be too large to read.
std::pair<Cell, Cell> box_for(const Rules& rules, const PieceRules& kind) {
  constexpr int longest_side = 5;
  const auto [low, high] = box_around(rules.pieces);
  return std::max(high.x - low.x, high.y - low.y) < longest_side ? std::pair{low, high}
                                                                 : box_around({&kind, 1});
}

struct CardWriter {
  const InsideScene& scene;
  const Look& look;
  const Translator& tr;
  const Rules& rules = scene.game.rules();
  const Playfield& field = scene.game.field();
  const Inspection& inspection = scene.inspection;

  std::vector<Line> as_table_entry(const Piece& piece) const {
    const PieceRules& kind = rules.piece(piece.kind);
    const auto [low, high] = box_for(rules, kind);
    Line states{.spare = 1};
    for (const RotationState state : kind.states()) {
      states.matrices.push_back(matrix_of(kind.in(state).shape, low, high));
      states.matrices.back().lit = state == piece.state;
    }
    const std::vector<PieceKind>& pool = rules.randomizer.pool;
    const auto index = std::ranges::find(pool, piece.kind) - pool.begin();
    const Shape& shape = rules.shape(piece);
    return {{fmt::format("{} = shapes[{}][{}]", kind.letter, index, ordinal(piece.state)), LineStyle::code},
            states,
            {tr("Box at ({},{}), shape {}×{}", piece.at.x + low.x, piece.at.y + high.y, shape.width(),
                shape.height()),
             LineStyle::prose, spare_remark}};
  }

  Line coordinates_line(std::string text, const Piece& piece) const {
    for (const Cell cell : rules.cells(piece)) text += fmt::format(" ({},{})", cell.x, cell.y);
    return {text, LineStyle::code};
  }

  /// During a rotation the cells are listed before and after, so that a reader can check the formula.
  std::vector<Line> as_coordinates(const Piece& piece) const {
    const RotationTrace* const trace = scene.rotation();
    const bool rotating = trace != nullptr && !trace->attempts.empty();
    std::vector<Line> lines{
        coordinates_line({rules.letter(piece.kind), ':'}, rotating ? trace->from : piece)};
    if (rotating) lines.push_back(coordinates_line("->", trace->attempts[inspection.step].piece));
    const std::optional<Cell> pivot = scene.pivot();
    if (!pivot) return lines;
    constexpr std::array formulas{std::pair{"x' = a + (y - b)", "y' = b - (x - a)"},
                                  std::pair{"x' = a - (x - a)", "y' = b - (y - b)"},
                                  std::pair{"x' = a - (y - b)", "y' = b + (x - a)"}};
    const Rotation rotation = rotating ? trace->rotation : Rotation::cw;
    const auto [x, y] = formulas.at(ordinal(rotation) - 1);
    const Cell step = rotating ? kick_step(*trace, inspection.step) : Cell{};
    const auto plus = [](int by) {
      return by == 0 ? "" : fmt::format(" {} {}", by < 0 ? '-' : '+', std::abs(by));
    };
    lines.insert(lines.end(), {{tr("Pivot (a,b) = ({},{})", pivot->x, pivot->y), LineStyle::plain, 0,
                                view::Mark{MarkKind::pivot}},
                               {x + plus(step.x), LineStyle::code, 1},
                               {y + plus(step.y), LineStyle::code, 1}});
    return lines;
  }

  std::vector<Line> as_bits(const Piece& piece) const {
    const Shape& shape = rules.shape(piece);
    const view::Matrix matrix = matrix_of(shape, shape.low(), shape.high());
    const std::string bits = fmt::format("{}", fmt::join(matrix.rows, ""));
    return {{fmt::format("{} = {} = 0b{}", rules.letter(piece.kind), std::stoull(bits, nullptr, 2), bits),
             LineStyle::code},
            {.spare = 1, .matrices = {matrix}},
            {tr("Box at ({},{}), shape {}×{}", piece.at.x + shape.low().x, piece.at.y + shape.high().y,
                shape.width(), shape.height()),
             LineStyle::prose, spare_remark}};
  }

  /// Returns the piece that the first card is about.
  std::optional<Piece> piece_on_show() const {
    if (inspection.at_last_step()) return scene.falling_piece();
    return scene.rotation() != nullptr ? scene.rotation()->attempts[inspection.step].piece
                                       : scene.lock()->piece;
  }

  view::Card piece_card() const {
    view::Card card{tr("The piece")};
    if (const std::optional<Piece> piece = piece_on_show(); !piece) {
      card.lines = {{tr("No piece is falling.")}};
    } else if (look.piece_form == PieceForm::table) {
      card.lines = as_table_entry(*piece);
    } else {
      card.lines = look.piece_form == PieceForm::bits ? as_bits(*piece) : as_coordinates(*piece);
    }
    std::string next;
    for (const PieceKind kind : scene.next_pieces()) next += {' ', rules.letter(kind)};
    Line queue{next.empty() ? "" : tr("Next") + next, LineStyle::prose, spare_detail};
    if (field.held_kind()) queue.value = tr("Hold") + ' ' + rules.letter(*field.held_kind());
    card.lines.push_back(std::move(queue));
    return card;
  }

  /// Returns the step that a kick makes after any rotation about a cell, which is how the rule file gave it.
  Cell kick_step(const RotationTrace& trace, std::size_t index) const {
    const PieceRules& kind = rules.piece(trace.from.kind);
    const Orientation& before = kind.in(trace.from.state);
    const Orientation& after = kind.in(kind.state_after(trace.from.state, trace.rotation));
    const Cell kick = before.kicks_for(trace.rotation)[index];
    const std::vector<int>& pivots = before.pivots_for(trace.rotation);
    return pivots.empty() ? kick
                          : kick + after.shape.cells()[pivots[index]] - before.shape.cells()[pivots[index]];
  }

  std::string kick_text(const RotationTrace& trace, std::size_t index) const {
    const std::vector<int>& pivots =
        rules.piece(trace.from.kind).in(trace.from.state).pivots_for(trace.rotation);
    const Cell step = kick_step(trace, index);
    std::vector<std::string> parts;
    if (!pivots.empty()) parts.push_back(tr("about cell {}", pivots[index] + 1));
    if (step.x != 0) parts.push_back(step.x < 0 ? tr("left {}", -step.x) : tr("right {}", step.x));
    if (step.y != 0) parts.push_back(step.y < 0 ? tr("down {}", -step.y) : tr("up {}", step.y));
    return parts.empty() ? tr("in place") : listed(tr, parts);
  }

  Line kick_line(const RotationTrace& trace, int index) const {
    Line line{kick_text(trace, index), LineStyle::unused, spare_untried_kick + index,
              view::Mark{MarkKind::tried, {}, index + 1}};
    const int tried = static_cast<int>(trace.attempts.size());
    if (index >= tried) return line;
    const int shown = scene.rotation() != nullptr ? inspection.step : tried - 1;
    const std::vector<Cell>& blocked = trace.attempts[index].blocked;
    const bool fits = blocked.empty();
    line.style = index == shown && scene.rotation() != nullptr ? LineStyle::current : LineStyle::plain;
    line.spare = fits ? 1 : spare_attempt + std::abs(index - shown);
    if (index == shown) line.spare = 0;
    line.mark->kind = fits ? MarkKind::fitted : MarkKind::blocked;
    line.value = fits ? tr("fits") : tr("blocked ({},{})", blocked.front().x, blocked.front().y);
    return line;
  }

  Line corners_line(const Corners& corners, const Piece& piece, int lines) const {
    const auto count = std::ranges::count(corners.blocked, true);
    const Spin spin = scored_spin(rules.scoring, corners.spin, lines);
    const char letter = rules.letter(piece.kind);
    const std::array verdicts{tr("no spin"), tr("{}-spin mini", letter), tr("{}-spin", letter)};
    return {tr("{} of 4 corners: {}", count, verdicts.at(ordinal(spin))), LineStyle::plain, 0,
            view::Mark{MarkKind::blocked_corner}};
  }

  view::Card rotation_card() const {
    view::Card card{.title = tr("The last rotation"), .stretches = true};
    if (!inspection.rotation) {
      card.lines = {{tr("Rotate the piece to see which positions the game tries. Try it against a wall."),
                     LineStyle::prose, spare_attempt}};
      return card;
    }
    const RotationTrace& trace = *inspection.rotation;
    const PieceRules& kind = rules.piece(trace.from.kind);
    const int kicks = static_cast<int>(kind.in(trace.from.state).kicks_for(trace.rotation).size());
    card.lines.push_back({tr("{}, from state {} to {}", kind.letter, ordinal(trace.from.state),
                             ordinal(kind.state_after(trace.from.state, trace.rotation))),
                          LineStyle::prose, spare_remark});
    if (kicks > 1) card.lines.back().value = tr("{} kicks", kicks);
    for (int index = 0; index < kicks; ++index) card.lines.push_back(kick_line(trace, index));
    if (kicks == 0) {
      card.lines = {{tr("The rules do not let it rotate.")}};
    } else if (!trace.succeeded()) {
      card.lines.push_back({tr("So it stays as it was."), LineStyle::prose, spare_detail});
    } else if (scene.rotation() != nullptr && scene.corners()) {
      card.lines.push_back(corners_line(*scene.corners(), trace.from, 0));
    }
    return card;
  }

  std::string clear_step_text(const ClearStep& step) const {
    if (step.kind == ClearStep::Kind::skipped) return tr("Row {} is full, so it is not kept.", step.from);
    if (step.kind == ClearStep::Kind::kept)
      return step.from == step.to ? tr("Row {} is not full, so it stays.", step.from)
                                  : tr("Row {} is copied down to row {}.", step.from, step.to);
    return step.from == step.to ? tr("Row {} is left over, and is emptied.", step.from)
                                : tr("Rows {} to {} are left over, and are emptied.", step.from, step.to);
  }

  view::Card rows_card() const {
    view::Card card{tr("The rows")};
    const LockTrace* const lock = scene.lock();
    if (const ClearStep* const step = scene.clear_step()) {
      card.lines.push_back({clear_step_text(*step), LineStyle::current, 0, view::Mark{MarkKind::row}});
    } else if (lock != nullptr) {
      card.lines.push_back(
          {tr("The {} locks: its cells are written into the array.", rules.letter(lock->piece.kind)),
           LineStyle::current, 0, view::Mark{MarkKind::fitted}});
      if (scene.corners())
        card.lines.push_back(corners_line(*scene.corners(), lock->piece, lock->clear.lines));
    } else {
      const Board& board = scene.board();
      if (look.cell_form != CellForm::flags_and_piece)
        card.lines.push_back(
            {tr("A piece enters the array only when it locks."), LineStyle::prose, spare_remark + 2});
      const auto filled = [&](int y) { return std::popcount(board.row(y)); };
      const int fullest = std::ranges::max(std::views::iota(0, board.rows()), {}, filled);
      card.lines.push_back({tr("A row clears when no cell is empty."), LineStyle::prose, spare_remark + 1});
      card.lines.push_back(
          {tr("Row {} has {} of {} cells.", fullest, filled(fullest), board.columns()), LineStyle::plain});
      if (rules.board.hidden_rows > 0)
        card.lines.push_back(
            {tr("Rows {} and up are hidden.", rules.board.height), LineStyle::prose, spare_remark});
    }
    if (lock != nullptr && inspection.at_last_step()) {
      card.lines.push_back({.text = tr("Lines: {}", lock->clear.lines),
                            .style = LineStyle::plain,
                            .spare = 1,
                            .value = tr("Points: {}", number_text(lock->clear.points))});
    }
    return card;
  }

  std::string timer_label(Timer::Kind kind) const {
    if (kind == Timer::Kind::gravity && field.resting()) return tr("Fall, and lock");
    return tr(names<Timer::Kind>(translatable("Next frame"), translatable("Repeat a move"),
                                 translatable("Soft drop"), translatable("Fall"), translatable("Lock delay"),
                                 translatable("Next piece"))[kind]);
  }

  std::string wait_text(Time wait) const {
    if (rules.timing == Timing::timers) return tr("in {} ms", std::chrono::ceil<Millis>(wait).count());
    const std::int64_t frames = (wait + rules.frames.length - Time{1}) / rules.frames.length;
    return frames == 1 ? tr("in 1 frame") : tr("in {} frames", frames);
  }

  view::Card timers_card() const {
    view::Card card{scene.clock_runs ? tr("Timers") : tr("Timers (clock stopped)")};
    for (const Timer& timer : scene.game.timers()) {
      const bool next = card.lines.empty();
      card.lines.push_back({.text = timer_label(timer.kind),
                            .style = next ? LineStyle::plain : LineStyle::prose,
                            .spare = next ? 0 : spare_detail,
                            .value = wait_text(timer.due - scene.game.now())});
    }
    if (const std::optional<Ending> ending = field.ending()) {
      card.lines = {{tr("The game is over. Undo a step, or retry."), LineStyle::current}};
      if (is_loss(*ending))
        card.lines.insert(card.lines.begin(), {cause_of_loss(tr, *ending), LineStyle::plain, 1});
    }
    card.minor = !scene.clock_runs && !scene.game.over();
    return card;
  }
};

}  // namespace

std::vector<view::Card> inside_cards(const InsideScene& scene, const Look& look, const Translator& tr) {
  const CardWriter writer{scene, look, tr};
  return {writer.piece_card(), writer.rotation_card(), writer.rows_card(), writer.timers_card()};
}

}  // namespace minowell
