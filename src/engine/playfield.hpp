#pragma once

#include <optional>
#include <span>

#include "engine/attack.hpp"
#include "engine/board.hpp"
#include "engine/event.hpp"
#include "engine/game_config.hpp"
#include "engine/garbage.hpp"
#include "engine/randomizer.hpp"
#include "engine/rotation.hpp"
#include "engine/score.hpp"
#include "engine/stats.hpp"
#include "engine/trace.hpp"

namespace minowell {

/// `InitialMoves` are made as a piece spawns, before it is checked against the stack.
struct InitialMoves {
  /// The piece rotates if it then fits without a kick.
  std::optional<Rotation> rotation{};
  bool hold = false;
};

/// `Playfield` is a game without a clock. It knows what each move does, while the timing and the `LifeCycle`
/// decide when the move happens.
class Playfield {
 public:
  explicit Playfield(GameConfig config);

  const GameConfig& config() const { return *config_; }
  const Rules& rules() const { return *config_->rules; }
  const Board& board() const { return board_; }
  const Score& score() const { return score_; }
  const Stats& stats() const { return stats_; }
  const std::optional<Ending>& ending() const { return ending_; }

  /// Returns how many lines the mode or the rules ask for, which is 0 if the goal is not a number of lines.
  int line_goal() const {
    return config_->mode.counts_lines() ? config_->mode.goal : own_goal(&EndRules::winning_lines);
  }
  /// Returns the lines still to clear, or nothing if there is no such goal.
  std::optional<int> lines_to_go() const;

  /// Returns the falling piece. There is none between pieces, or after the game has ended.
  const std::optional<Piece>& piece() const { return piece_; }
  /// Returns the piece that ended the game by overlapping the stack, if one did.
  const std::optional<Piece>& stuck_piece() const { return stuck_; }
  std::span<const QueuedPiece> previews() const {
    return randomizer_.upcoming().first(rules().randomizer.previews);
  }
  std::optional<PieceKind> held_kind() const { return held_kind_; }
  bool hold_used() const { return hold_used_; }
  int morphs_left() const { return morphs_left_; }
  Spin last_spin() const { return last_spin_; }
  /// Returns what the last lock sent, after cancelling.
  const Attacks& last_attacks() const { return last_attacks_; }
  const GarbageQueue& garbage() const { return garbage_; }
  int garbage_waiting() const { return garbage_.waiting(); }
  /// Returns how high the stack would be if all the waiting garbage rose.
  int height_with_garbage() const { return board().height() + garbage_waiting(); }

  /// Spawns the randomizer's next piece, which may end the game by a block out.
  void spawn_next(EventSink report, InitialMoves initial = {});

  // The functions from here to `lock` need a falling piece. A move returns whether it changed anything.
  int bottom() const { return piece_->at.y + shape().low().y; }
  bool resting() const { return !board_.fits(shape(), piece_->at + one_down); }
  Piece landing() const;
  /// Returns the spin that the piece would score if it locked now.
  Spin spin() const { return spin_of(rules(), board_, *piece_, last_move_); }
  bool move(int direction, EventSink report);
  bool rotate(Rotation rotation, EventSink report);
  bool fall();
  /// Lowers the piece out of the hidden rows. When gravity is off, nothing else would bring it into sight.
  void come_into_view();
  /// Takes the piece to the ground, but does not lock it.
  bool hard_drop(EventSink report);
  bool hold(EventSink report, std::optional<Rotation> initial_rotation = {});
  bool morph(EventSink report);
  /// Locks the piece, clears and scores full lines, and exchanges garbage. Returns the number of lines
  /// cleared. `soft_drop_count` is for soft drop that has not been scored as it went.
  int lock(Time now, int soft_drop_count, EventSink report);

  void award_soft_drop(int rows) { score_.add(rows * rules().scoring.soft_drop_row); }

  void put_in_hold(std::optional<PieceKind> kind) { held_kind_ = kind; }
  void remove_goal();
  void receive_garbage(int lines, int hole, Time now) {
    // The time that an attack has spent on the network counts towards the rules' own delay.
    const Time travelled = config().online ? attack_travel : Millis{};
    garbage_.add(lines, hole, now + std::max<Time>(rules().attack.delay - travelled, {}));
  }
  void end(Ending ending, EventSink report);

  bool operator==(const Playfield&) const = default;

 private:
  const Shape& shape() const { return rules().shape(*piece_); }

  /// Returns a goal of the rules themselves. In versus they have none, as only a top out ends a round.
  int own_goal(int EndRules::* goal) const { return config_->mode.versus() ? 0 : rules().end.*goal; }

  bool move_to(const Piece& piece);
  QueuedPiece take_next() { return stats_.count(randomizer_.take(*config_)); }
  /// Puts a piece in hold, and returns the one that takes its place.
  QueuedPiece swap_with_hold(PieceKind kind, EventSink report);
  void spawn(QueuedPiece queued, std::optional<Rotation> initial_rotation, EventSink report);
  /// Cancels waiting garbage with the attacks of a clear, and sends what is left of them.
  void attack(const Clear& clear, Time now, EventSink report);
  /// Returns the corners that decide whether the falling piece has spun, if it could have.
  std::optional<Corners> spin_corners() const { return corners_of(rules(), board_, *piece_, last_move_); }
  /// Ends the game if a lock has lost or won it. Otherwise garbage rises, unless the lock cleared lines.
  void check_for_end(bool locked_out, bool cleared, Time now, EventSink report);
  /// Ends the game, or in zen mode empties the board instead. Returns whether the game is over.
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
  bool hold_used_ = false;
  int morphs_left_ = 0;
  Attacks last_attacks_;
  LastMove last_move_ = LastMove::other;
  Spin last_spin_ = Spin::none;
};

}  // namespace minowell
