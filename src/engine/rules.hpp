#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "engine/game_input.hpp"
#include "engine/piece.hpp"
#include "engine/time.hpp"

// This header defines `Rules`, the plain value that says how a game plays. rules/defaults.toml explains each
// field, and rules/rule_set.cpp shows which key of a rule file sets it.
namespace minowell {

inline constexpr int max_previews = 7;
inline constexpr int max_kinds = 26;
inline constexpr int max_pool = 64;

template <class Value>
using PerKind = ArrayBy<PieceKind, Value, max_kinds>;

struct BoardRules {
  int width = 0;
  int height = 0;
  int hidden_rows = 0;

  int rows() const { return height + hidden_rows; }
  bool operator==(const BoardRules&) const = default;
};

struct RandomizerRules {
  enum class Method : std::uint8_t { random, bag, reroll };

  /// Pieces are dealt from this pool. A kind that is listed twice comes twice as often.
  std::vector<PieceKind> pool;
  Method method = Method::random;
  bool any_state = false;
  int previews = 0;

  bool operator==(const RandomizerRules&) const = default;
};

struct MoveRules {
  enum class HardDrop : std::uint8_t { none, lands, locks };

  HardDrop hard_drop = HardDrop::none;
  bool rotate_ccw = true;
  bool rotate_180 = false;
  bool hold = false;
  int morphs = 0;
  bool move_while_hidden = true;
  bool fall_on_spawn = false;

  bool operator==(const MoveRules&) const = default;
};

enum class Timing : std::uint8_t { timers, frames };

struct TimerRules {
  enum class SoftDrop : std::uint8_t { repeats, speeds_up };
  enum class Lock : std::uint8_t { blocked_fall, delay };

  std::vector<Time> gravity;
  Time after_move{};
  bool soft_drop_locks = false;
  bool soft_drop_restarts_fall = false;
  SoftDrop soft_drop = SoftDrop::repeats;
  Time soft_drop_repeat{};
  Lock lock = Lock::blocked_fall;
  Time lock_delay{};
  int lock_resets = 0;

  bool operator==(const TimerRules&) const = default;
};

struct FrameRules {
  Time length{};
  std::vector<int> gravity;
  int first_fall = 0;
  int das = 0;
  int arr = 0;
  int soft_drop_delay = 0;
  int soft_drop_repeat = 0;
  std::vector<int> entry_delay;
  int clear_delay = 0;
  int clear_ends_on = 0;

  bool operator==(const FrameRules&) const = default;
};

struct LevelRules {
  enum class RiseBy : std::uint8_t { lines, score, lines_with_lead_in };

  int first = 0;
  int highest_start = 0;
  int last = 0;
  RiseBy rise_by = RiseBy::lines;
  int every = 0;

  bool operator==(const LevelRules&) const = default;
};

struct ScoringRules {
  enum class Times : std::uint8_t { one, level_before, level_after };

  /// The first entry of these two tables is for one line.
  std::vector<int> lines;
  std::vector<int> all_clear;
  /// The first entry of these two tables is for no lines. If `mini` is empty, every spin is a full one.
  std::vector<int> spin;
  std::vector<int> mini;
  int back_to_back_percent = 0;
  int back_to_back_all_clear = 0;
  int combo = 0;
  Times times = Times::one;
  int soft_drop_row = 0;
  int hard_drop_row = 0;

  bool operator==(const ScoringRules&) const = default;
};

struct EndRules {
  enum class Overlap : std::uint8_t { on_spawn, on_lock };
  enum class LockAbove : std::uint8_t { allowed, wholly, partly };

  Overlap overlap = Overlap::on_spawn;
  LockAbove lock_above = LockAbove::allowed;
  /// Each of these is 0 if the game has no such goal.
  int winning_score = 0;
  int winning_lines = 0;

  bool operator==(const EndRules&) const = default;
};

struct Rules {
  BoardRules board;
  std::vector<PieceRules> pieces;
  RandomizerRules randomizer;
  MoveRules moves;
  Timing timing = Timing::timers;
  TimerRules timers;
  FrameRules frames;
  LevelRules levels;
  ScoringRules scoring;
  EndRules end;

  auto kinds() const { return first_values<PieceKind>(pieces.size()); }
  const PieceRules& piece(PieceKind kind) const {
    assert(std::cmp_less(ordinal(kind), pieces.size()));
    return pieces[ordinal(kind)];
  }
  const Shape& shape(QueuedPiece queued) const { return piece(queued.kind).in(queued.state).shape; }
  const Shape& shape(const Piece& piece) const { return shape(QueuedPiece{piece.kind, piece.state}); }
  std::vector<Cell> cells(const Piece& piece) const;
  char letter(PieceKind kind) const { return piece(kind).letter; }
  std::optional<PieceKind> kind_with_letter(char wanted) const;
  bool allows(Action action) const;
  bool in_hidden_rows(const Piece& piece) const { return piece.at.y + shape(piece).high().y >= board.height; }
  bool may_move(const Piece& piece) const { return moves.move_while_hidden || !in_hidden_rows(piece); }
  /// Returns the piece that a morph turns this one into.
  QueuedPiece morphed(QueuedPiece queued) const;
  /// These return how long gravity takes to move a piece one row. The first works under either timing, and
  /// the second only under frame timing.
  Time time_per_row(int level) const;
  int frames_per_row(int level) const;

  bool operator==(const Rules&) const = default;
};

/// Looks up a table by level or by height. The last entry stands for every index beyond it.
template <class T>
const T& at_or_last(const std::vector<T>& table, int index) {
  return table[std::min(index, static_cast<int>(table.size()) - 1)];
}

}  // namespace minowell
