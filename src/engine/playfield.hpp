#pragma once

#include <optional>
#include <span>

#include "engine/board.hpp"
#include "engine/dealer.hpp"
#include "engine/dig.hpp"
#include "engine/event.hpp"
#include "engine/garbage.hpp"
#include "engine/score.hpp"
#include "engine/setup.hpp"
#include "engine/tally.hpp"
#include "engine/turning.hpp"

namespace minowell {

/// A game with the time left out: what each move does, but not when it happens.
class Playfield {
 public:
  explicit Playfield(Setup setup);

  const Setup& setup() const { return *setup_; }
  const Rules& rules() const { return *setup_->rules; }
  const Board& board() const { return board_; }
  const Score& score() const { return score_; }
  const Tally& tally() const { return tally_; }
  const std::optional<Ending>& ending() const { return ending_; }

  /// Nothing where the goal is not one of rows.
  std::optional<int> rows_to_go() const;

  /// Nothing between pieces and after the end.
  const std::optional<Piece>& piece() const { return piece_; }
  /// The piece that ended the game by overlapping the stack.
  const std::optional<Piece>& stuck_piece() const { return stuck_; }
  std::span<const Deal> previews() const { return dealer_.upcoming().first(rules().dealer.previews); }
  std::optional<int> held_kind() const { return held_; }
  bool hold_spent() const { return hold_spent_; }
  int morphs_left() const { return morphs_left_; }
  Spin last_spin() const { return last_spin_; }
  int garbage_waiting() const { return garbage_.rows(); }

  /// Brings on the dealer's next piece, which may end the game.
  void enter(Reporter report);

  // All of these need a falling piece. Those that return a bool say whether anything happened.
  int bottom() const { return piece_->at.y + shape().low().y; }
  bool resting() const { return !board_.fits(shape(), piece_->at + one_down); }
  Piece landing() const;
  /// What a lock here and now would be judged as.
  Spin spin() const { return spin_of(rules(), board_, *piece_, last_move_); }
  bool shift(int direction, Reporter report);
  bool turn(Turn turn, Reporter report);
  bool fall();
  /// With no gravity, nothing else would bring a piece down from where it cannot be seen.
  void come_into_view();
  bool drop(Reporter report);
  bool hold(Reporter report);
  bool morph(Reporter report);
  /// Returns how many rows it cleared.
  int lock(Reporter report);

  void award_down_rows(int rows) { score_.add(rows * rules().scoring.down_row); }

  void put_in_hold(std::optional<int> kind) { held_ = kind; }
  void remove_goal();
  void receive(int rows, int hole) { garbage_.add(rows, hole); }
  void end(Ending ending, Reporter report);

  bool operator==(const Playfield&) const = default;

 private:
  const Shape& shape() const { return rules().shape(*piece_); }

  bool move_to(const Piece& piece);
  void bring_on(Deal deal, Reporter report);
  void judge(bool locked_above, bool cleared, Reporter report);
  /// Says whether the game is over, which in a forgiving mode it never is.
  bool lose(Ending ending, Reporter report);

  Shared<Setup> setup_;
  Board board_;
  Dealer dealer_;
  Dig dig_;
  Garbage garbage_;
  Score score_;
  Tally tally_;
  std::optional<Piece> piece_;
  std::optional<Piece> stuck_;
  std::optional<int> held_;
  std::optional<Ending> ending_;
  bool hold_spent_ = false;
  int morphs_left_ = 0;
  LastMove last_move_ = LastMove::other;
  Spin last_spin_ = Spin::none;
};

/// What a pace works on: the playfield, at an instant.
struct Moment {
  Playfield& field;
  Time now;
  const Handling& handling;
  bool gravity;
  Reporter report;
};

}  // namespace minowell
