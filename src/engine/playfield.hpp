#pragma once

#include <optional>
#include <span>

#include "engine/board.hpp"
#include "engine/event.hpp"
#include "engine/game_config.hpp"
#include "engine/garbage.hpp"
#include "engine/randomizer.hpp"
#include "engine/rotation.hpp"
#include "engine/score.hpp"
#include "engine/stats.hpp"

namespace minowell {

/// A game with the time left out: what each move does, but not when it happens.
class Playfield {
 public:
  explicit Playfield(GameConfig config);

  const GameConfig& config() const { return *config_; }
  const Rules& rules() const { return *config_->rules; }
  const Board& board() const { return board_; }
  const Score& score() const { return score_; }
  const Stats& stats() const { return stats_; }
  const std::optional<Ending>& ending() const { return ending_; }

  /// Nothing where the goal is not one of rows.
  std::optional<int> lines_to_go() const;

  /// Nothing between pieces and after the end.
  const std::optional<Piece>& piece() const { return piece_; }
  /// The piece that ended the game by overlapping the stack.
  const std::optional<Piece>& stuck_piece() const { return stuck_; }
  std::span<const QueuedPiece> previews() const {
    return randomizer_.upcoming().first(rules().randomizer.previews);
  }
  std::optional<PieceKind> held_kind() const { return held_kind_; }
  bool hold_spent() const { return hold_spent_; }
  int morphs_left() const { return morphs_left_; }
  Spin last_spin() const { return last_spin_; }
  int garbage_waiting() const { return garbage_.lines(); }

  /// Brings on the dealer's next piece, which may end the game.
  void spawn_next(EventSink report);

  // All of these need a falling piece. Those that return a bool say whether anything happened.
  int bottom() const { return piece_->at.y + shape().low().y; }
  bool resting() const { return !board_.fits(shape(), piece_->at + one_down); }
  Piece landing() const;
  /// What a lock here and now would be judged as.
  Spin spin() const { return spin_of(rules(), board_, *piece_, last_move_); }
  bool move(int direction, EventSink report);
  bool rotate(Rotation rotation, EventSink report);
  bool fall();
  /// With no gravity, nothing else would bring a piece down from where it cannot be seen.
  void come_into_view();
  bool hard_drop(EventSink report);
  bool hold(EventSink report);
  bool morph(EventSink report);
  /// Returns how many rows it cleared.
  int lock(EventSink report);

  void award_soft_drop(int rows) { score_.add(rows * rules().scoring.soft_drop_row); }

  void put_in_hold(std::optional<PieceKind> kind) { held_kind_ = kind; }
  void remove_goal();
  void receive(int lines, int hole) { garbage_.add(lines, hole); }
  void end(Ending ending, EventSink report);

  bool operator==(const Playfield&) const = default;

 private:
  const Shape& shape() const { return rules().shape(*piece_); }

  bool move_to(const Piece& piece);
  void spawn(QueuedPiece queued, EventSink report);
  void check_for_end(bool locked_out, bool cleared, EventSink report);
  /// Says whether the game is over, which in a forgiving mode it never is.
  bool top_out(Ending ending, EventSink report);

  Shared<GameConfig> config_;
  Board board_;
  Randomizer randomizer_;
  DigGarbage dig_;
  GarbageQueue garbage_;
  Score score_;
  Stats stats_;
  std::optional<Piece> piece_;
  std::optional<Piece> stuck_;
  std::optional<PieceKind> held_kind_;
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
  EventSink report;
};

}  // namespace minowell
