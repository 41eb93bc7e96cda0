#include "present/inside_view.hpp"

#include <algorithm>

namespace minowell {
namespace {

using Mark = view::Mark;

std::string value_of_cell(const Rules& rules, CellForm form, char letter, bool falling) {
  if (form == CellForm::letters) return {letter};
  if (form == CellForm::flags_and_piece && falling) return "2";
  if (letter == Board::empty_cell) return "0";
  if (form != CellForm::numbers) return "1";
  // Garbage is in no pool, and so gets the number after the last piece's.
  const std::vector<PieceKind>& pool = rules.randomizer.pool;
  const auto found = std::ranges::find(pool, letter, [&](PieceKind kind) { return rules.letter(kind); });
  return std::to_string(found - pool.begin() + 1);
}

std::vector<Mark> marks_of_attempts(const Rules& rules, const Inspection& inspection) {
  const std::vector<Attempt>& attempts = inspection.rotation->attempts;
  std::vector<Mark> marks;
  if (attempts.empty()) return marks;
  const Attempt& shown = attempts[inspection.step];
  for (const Cell cell : rules.cells(shown.piece))
    marks.push_back({shown.fits() ? Mark::Kind::fitted : Mark::Kind::tried, cell});
  // The last step sums up, with what blocked every attempt.
  for (int step = inspection.at_last_step() ? 0 : inspection.step; step <= inspection.step; ++step) {
    for (const Cell cell : attempts[step].blocked) marks.push_back({Mark::Kind::blocked, cell, step + 1});
  }
  return marks;
}

std::vector<Mark> marks_of(const InsideScene& scene) {
  const Rules& rules = scene.game.rules();
  std::vector<Mark> marks;
  const auto mark_row = [&](int y) {
    for (int x = 0; x < rules.board.width; ++x) marks.push_back({Mark::Kind::row, {x, y}});
  };
  if (scene.rotation() != nullptr) {
    marks = marks_of_attempts(rules, scene.inspection);
  } else if (const ClearStep* const step = scene.clear_step()) {
    for (int y = step->kind == ClearStep::Kind::emptied ? step->from : step->to; y <= step->to; ++y)
      mark_row(y);
  } else if (const LockTrace* const lock = scene.lock()) {
    for (const Cell cell : rules.cells(lock->piece)) marks.push_back({Mark::Kind::fitted, cell});
  }
  if (const std::optional<Corners> corners = scene.corners()) {
    for (std::size_t i = 0; i < corners->cells.size(); ++i)
      marks.push_back(
          {corners->blocked[i] ? Mark::Kind::blocked_corner : Mark::Kind::open_corner, corners->cells[i]});
  }
  if (const std::optional<Cell> pivot = scene.pivot()) marks.push_back({Mark::Kind::pivot, *pivot});
  std::ranges::sort(
      marks, {}, [](const Mark& mark) { return std::tuple(mark.kind, mark.number, mark.at.y, mark.at.x); });
  return marks;
}

}  // namespace

const RotationTrace* InsideScene::rotation() const {
  return inspection.subject == Inspection::Subject::rotation ? inspection.rotation.get() : nullptr;
}

const LockTrace* InsideScene::lock() const {
  return inspection.subject == Inspection::Subject::lock ? inspection.lock.get() : nullptr;
}

const ClearStep* InsideScene::clear_step() const {
  return lock() != nullptr && inspection.step > 0 ? &lock()->steps[inspection.step - 1] : nullptr;
}

const Board& InsideScene::board() const {
  // A rotation can lock its piece, so even its last step may be earlier than the game.
  if (rotation() != nullptr) return rotation()->board;
  if (lock() == nullptr || inspection.at_last_step()) return game.field().board();
  return clear_step() != nullptr ? clear_step()->board : lock()->board;
}

std::optional<Piece> InsideScene::falling_piece() const {
  const Playfield& field = game.field();
  if (rotation() != nullptr && rotation()->board != field.board())
    return rotation()->succeeded() && inspection.at_last_step() ? rotation()->attempts.back().piece
                                                                : rotation()->from;
  if (inspection.at_last_step()) return field.piece() ? field.piece() : field.stuck_piece();
  return rotation() != nullptr ? std::optional(rotation()->from) : std::nullopt;
}

std::vector<PieceKind> InsideScene::next_pieces() const {
  const Playfield& field = game.field();
  std::vector<PieceKind> next;
  for (const QueuedPiece queued : field.previews()) next.push_back(queued.kind);
  // While the scene is earlier than a lock, the piece that has spawned since is still to come.
  const bool before_spawn =
      rotation() != nullptr ? rotation()->board != field.board() : !inspection.at_last_step();
  if (before_spawn && field.piece()) {
    next.insert(next.begin(), field.piece()->kind);
    next.pop_back();
  }
  return next;
}

std::optional<Corners> InsideScene::corners() const {
  if (game.rules().scoring.spin.empty()) return std::nullopt;
  if (rotation() != nullptr && inspection.at_last_step()) return rotation()->corners;
  return lock() != nullptr && inspection.step == 0 ? lock()->corners : std::nullopt;
}

std::optional<Cell> InsideScene::pivot() const {
  const std::optional<Piece> piece = rotation() != nullptr ? rotation()->from : falling_piece();
  if (!piece) return std::nullopt;
  const Orientation& orientation = game.rules().piece(piece->kind).in(piece->state);
  const std::vector<int>& pivots =
      orientation.pivots_for(rotation() != nullptr ? rotation()->rotation : Rotation::cw);
  if (pivots.empty()) return std::nullopt;
  return piece->at + orientation.shape.cells()[pivots[rotation() != nullptr ? inspection.step : 0]];
}

view::CellArray cell_array(const InsideScene& scene, const Style& style, const Translator& tr) {
  const Rules& rules = scene.game.rules();
  const Board& board = scene.board();
  const std::optional<Piece> piece = scene.falling_piece();
  const std::vector<Cell> falling = piece ? rules.cells(*piece) : std::vector<Cell>{};
  view::CellArray array{.label = fmt::format("board[{}][{}]", board.rows(), board.columns()),
                        .visible_rows = rules.board.height,
                        .marks = marks_of(scene)};
  for (int y = 0; y < board.rows(); ++y) {
    std::vector<view::CellArray::Entry>& row = array.rows.emplace_back();
    for (int x = 0; x < board.columns(); ++x) {
      const char letter = board.at({x, y});
      view::CellArray::Entry entry{.falling = std::ranges::count(falling, Cell{x, y}) > 0};
      entry.value = value_of_cell(rules, style.look.cell_form, letter, entry.falling);
      if (letter != Board::empty_cell) {
        const bool tells_pieces_apart =
            style.look.cell_form == CellForm::letters || style.look.cell_form == CellForm::numbers;
        entry.colour =
            tells_pieces_apart ? style.colour_of(letter, view::Tile::Role::locked) : palette::quiet;
      }
      if (entry.falling) entry.colour = palette::accent;
      row.push_back(std::move(entry));
    }
  }
  const int steps = scene.inspection.steps();
  if (steps > 1) {
    const int step = scene.inspection.step + 1;
    array.step =
        scene.rotation() != nullptr ? tr("Attempt {} of {}", step, steps) : tr("Step {} of {}", step, steps);
  }
  return array;
}

}  // namespace minowell
