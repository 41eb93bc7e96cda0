#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/action.hpp"
#include "engine/piece.hpp"
#include "engine/time.hpp"

// A rule set is a value. rules/defaults.toml explains each field under the same name.
namespace minowell {

inline constexpr int max_previews = 7;
inline constexpr int max_kinds = 26;
inline constexpr int max_pool = 64;

struct WellRules {
  int width = 0;
  int height = 0;
  int hidden_rows = 0;

  int rows() const { return height + hidden_rows; }
  bool operator==(const WellRules&) const = default;
};

struct DealerRules {
  enum class Method : std::uint8_t { random, bag, reroll };

  /// Kinds to deal from; one that stands twice comes twice as often.
  std::vector<int> pool;
  Method method = Method::random;
  bool any_state = false;
  int previews = 0;

  bool operator==(const DealerRules&) const = default;
};

struct MoveRules {
  enum class Drop : std::uint8_t { none, lands, locks };

  Drop drop = Drop::none;
  bool flip = false;
  bool hold = false;
  int morphs = 0;
  bool shift_while_hidden = true;
  bool fall_on_entry = false;

  bool operator==(const MoveRules&) const = default;
};

enum class Pace : std::uint8_t { timers, frames };

struct TimerRules {
  enum class HeldDown : std::uint8_t { repeats, speeds_up };
  enum class Lock : std::uint8_t { blocked_fall, delay };

  std::vector<Time> fall;
  Time after_move{};
  bool down_locks = false;
  bool down_restarts_fall = false;
  HeldDown held_down = HeldDown::repeats;
  Time down_repeat{};
  Lock lock = Lock::blocked_fall;
  Time lock_delay{};
  int lock_moves = 0;

  bool operator==(const TimerRules&) const = default;
};

struct FrameRules {
  Time length{};
  std::vector<int> fall;
  int first_fall = 0;
  int shift_delay = 0;
  int shift_repeat = 0;
  int down_delay = 0;
  int down_repeat = 0;
  std::vector<int> entry_delay;
  int clear_delay = 0;
  int clear_ends_on = 0;

  bool operator==(const FrameRules&) const = default;
};

struct LevelRules {
  enum class RiseBy : std::uint8_t { rows, score, rows_with_lead_in };

  int first = 0;
  int highest_start = 0;
  int last = 0;
  RiseBy rise_by = RiseBy::rows;
  int every = 0;

  bool operator==(const LevelRules&) const = default;
};

struct ScoringRules {
  enum class Times : std::uint8_t { one, level_before, level_after };

  /// These two start at one row.
  std::vector<int> rows;
  std::vector<int> empty_well;
  /// These two start at no rows. Without `mini`, every spin is a full one.
  std::vector<int> spin;
  std::vector<int> mini;
  int back_to_back_percent = 0;
  int back_to_back_empty_well = 0;
  int combo = 0;
  Times times = Times::one;
  int down_row = 0;
  int drop_row = 0;

  bool operator==(const ScoringRules&) const = default;
};

struct EndRules {
  enum class Overlap : std::uint8_t { on_entry, on_lock };
  enum class LockAbove : std::uint8_t { allowed, wholly, partly };

  Overlap overlap = Overlap::on_entry;
  LockAbove lock_above = LockAbove::allowed;
  /// 0 where the game cannot be won.
  int winning_score = 0;

  bool operator==(const EndRules&) const = default;
};

struct Rules {
  WellRules well;
  std::vector<PieceKind> kinds;
  DealerRules dealer;
  MoveRules moves;
  Pace pace = Pace::timers;
  TimerRules timers;
  FrameRules frames;
  LevelRules levels;
  ScoringRules scoring;
  EndRules end;

  const Shape& shape(Deal deal) const { return kinds[deal.kind].states[deal.state].shape; }
  const Shape& shape(const Piece& piece) const { return shape(Deal{piece.kind, piece.state}); }
  std::vector<Cell> cells(const Piece& piece) const;
  char letter(int kind) const { return kinds[kind].letter; }
  std::optional<int> kind_with_letter(char wanted) const;
  bool allows(Action action) const;
  bool in_hidden_rows(const Piece& piece) const { return piece.at.y + shape(piece).high().y >= well.height; }
  bool may_shift(const Piece& piece) const { return moves.shift_while_hidden || !in_hidden_rows(piece); }
  /// What `morph` would make of a piece.
  Deal morphed(Deal deal) const;
  /// How long a piece takes to fall one row by itself: under either pace, and where the pace is frames.
  Time time_a_row(int level) const;
  int frames_a_row(int level) const;

  bool operator==(const Rules&) const = default;
};

/// Tables by level or by height stop where their values stop changing.
template <class T>
const T& at_or_last(const std::vector<T>& table, int index) {
  return table[std::min(index, static_cast<int>(table.size()) - 1)];
}

}  // namespace minowell
