#include "engine/playfield.hpp"

#include <memory>
#include <utility>

namespace minowell {

Playfield::Playfield(Setup setup)
    : setup_(std::make_shared<const Setup>(std::move(setup))),
      board_(rules().well.width, rules().well.rows()),
      dealer_(*setup_),
      dig_(*setup_),
      score_(setup_->starting_level(), setup_->mode.level_rises()) {
  int y = static_cast<int>(setup_->stack.size());
  for (const std::string& row : setup_->stack) {
    --y;
    for (int x = 0; x < board_.columns(); ++x) {
      if (row.at(x) != Board::empty_cell) board_.fill({x, y}, row[x]);
    }
  }
  dig_.top_up(board_);
}

std::optional<int> Playfield::rows_to_go() const {
  const Mode& mode = setup_->mode;
  if (!mode.counts_rows()) return std::nullopt;
  return mode.kind == Mode::Kind::dig ? dig_.rows_left() : std::max(0, mode.goal - score_.lines());
}

void Playfield::remove_goal() {
  Setup setup = *setup_;
  setup.mode = {};
  setup_ = std::make_shared<const Setup>(std::move(setup));
}

void Playfield::enter(Reporter report) {
  hold_spent_ = false;
  bring_on(tally_.count(dealer_.take(*setup_)), report);
}

void Playfield::bring_on(Deal deal, Reporter report) {
  piece_ = Piece{deal.kind, deal.state, rules().kinds[deal.kind].entry};
  last_move_ = LastMove::other;
  morphs_left_ = rules().moves.morphs;
  const bool blocked =
      rules().end.overlap == EndRules::Overlap::on_entry && !board_.fits(shape(), piece_->at);
  if (blocked && lose(Ending::no_room, report)) return;
  if (rules().moves.fall_on_entry) fall();
}

Piece Playfield::landing() const {
  Piece piece = *piece_;
  if (!resting()) piece.at.y -= 1 + board_.room_below(shape(), piece.at + one_down);
  return piece;
}

bool Playfield::move_to(const Piece& piece) {
  if (!board_.fits(rules().shape(piece), piece.at)) return false;
  piece_ = piece;
  last_move_ = LastMove::other;
  return true;
}

bool Playfield::shift(int direction, Reporter report) {
  if (!rules().may_shift(*piece_)) return false;
  if (!move_to({piece_->kind, piece_->state, piece_->at + Cell{direction, 0}})) return false;
  report(event::Shifted{});
  return true;
}

bool Playfield::turn(Turn turn, Reporter report) {
  const std::optional<TurnedPiece> result = turned(rules(), board_, *piece_, turn);
  if (!result) return false;
  piece_ = result->piece;
  last_move_ = result->how;
  report(event::Turned{});
  return true;
}

bool Playfield::fall() {
  return move_to({piece_->kind, piece_->state, piece_->at + one_down});
}

void Playfield::come_into_view() {
  if (!piece_ || (rules().moves.fall_on_entry && rules().may_shift(*piece_))) return;
  while (rules().in_hidden_rows(*piece_) && fall()) {
  }
}

bool Playfield::drop(Reporter report) {
  const Piece landed = landing();
  const int rows = piece_->at.y - landed.at.y;
  report(event::Dropped{landed, rows});
  score_.add(rows * rules().scoring.drop_row);
  return rows > 0 && move_to(landed);
}

bool Playfield::hold(Reporter report) {
  if (hold_spent_) return false;
  hold_spent_ = true;
  const std::optional<int> released = std::exchange(held_, piece_->kind);
  report(event::Held{});
  bring_on(released ? Deal{*released} : tally_.count(dealer_.take(*setup_)), report);
  return true;
}

bool Playfield::morph(Reporter report) {
  if (morphs_left_ == 0) return false;
  const Deal next = rules().morphed({piece_->kind, piece_->state});
  if (!move_to({next.kind, next.state, piece_->at})) return false;
  --morphs_left_;
  report(event::Morphed{});
  return true;
}

int Playfield::lock(Reporter report) {
  const Piece piece = *piece_;
  if (!board_.fits(shape(), piece.at) && lose(Ending::no_room, report)) return 0;
  const EndRules& ends = rules().end;
  const bool forfeit = ends.lock_above == EndRules::LockAbove::partly && rules().in_hidden_rows(piece);
  const bool above = ends.lock_above == EndRules::LockAbove::wholly && bottom() >= rules().well.height;
  const Spin spun = forfeit ? Spin::none : spin();

  board_.fill(shape(), piece.at, rules().letter(piece.kind));
  piece_.reset();
  const RowSet rows = forfeit ? RowSet{} : board_.clear_full_rows();
  const int level = score_.level();
  const Clear clear = score_.record_lock(rules(), static_cast<int>(rows.count()), spun, board_.height() == 0);
  last_spin_ = clear.spin;
  tally_.count(clear);
  tally_.sent += garbage_.cancel(attack_of(clear));
  report(event::Locked{piece, rows, clear});
  if (score_.level() > level) report(event::LevelRose{score_.level()});

  dig_.note_cleared(rows);
  judge(forfeit || (above && rows.none()), rows.any(), report);
  return clear.rows;
}

void Playfield::judge(bool locked_above, bool cleared, Reporter report) {
  const int winning_score = rules().end.winning_score;
  if (locked_above) {
    lose(Ending::locked_above, report);
  } else if (winning_score > 0 && score_.points() >= winning_score) {
    end(Ending::reached_score, report);
  } else if (rows_to_go() == 0) {
    end(Ending::reached_rows, report);
  } else if (!cleared) {
    const int height = board_.height();
    if (!dig_.top_up(board_) || !garbage_.rise(board_)) lose(Ending::buried, report);
    if (board_.height() != height) report(event::StackChanged{});
  }
}

bool Playfield::lose(Ending ending, Reporter report) {
  if (setup_->mode.forgiving()) {
    board_ = Board(board_.columns(), board_.rows());
    report(event::StackChanged{});
  } else {
    end(ending, report);
  }
  return ending_.has_value();
}

void Playfield::end(Ending ending, Reporter report) {
  ending_ = ending;
  if (ending == Ending::no_room) stuck_ = piece_;
  piece_.reset();
  report(event::Ended{ending});
}

}  // namespace minowell
