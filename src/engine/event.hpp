#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "engine/board.hpp"
#include "engine/piece.hpp"
#include "engine/score.hpp"

namespace minowell {

enum class Ending : std::uint8_t {
  /// A piece overlapped the stack.
  block_out,
  /// A piece locked in the hidden rows.
  lock_out,
  /// Garbage pushed the stack through the ceiling.
  top_out,
  /// The player chose to stop.
  retired,
  lost_match,
  reached_score,
  reached_lines,
  time_up,
  won_match,
};

constexpr bool is_win(Ending ending) {
  return ending >= Ending::reached_score;
}

namespace event {

struct Moved {};
struct Rotated {};
struct Held {};
struct Morphed {};
struct HardDropped {
  /// Where it landed.
  Piece piece;
  int rows = 0;
};
struct Locked {
  Piece piece;
  /// As they were numbered before they vanished.
  RowSet rows;
  Clear clear;
};
/// The stack was changed by something other than a lock: garbage, or forgiveness.
struct StackChanged {};
struct LevelUp {
  int level = 0;
};
struct Ended {
  Ending ending = Ending::block_out;
};

}  // namespace event

/// What happened, for sound and animation. The game never depends on anyone listening.
using Event = std::variant<event::Moved, event::Rotated, event::Held, event::Morphed, event::HardDropped,
                           event::Locked, event::StackChanged, event::LevelUp, event::Ended>;

/// Appends events to the caller's list, if there is one.
class EventSink {
 public:
  EventSink() = default;
  explicit EventSink(std::vector<Event>& events) : events_(&events) {}

  void operator()(const Event& event) const {
    if (events_ != nullptr) events_->push_back(event);
  }

 private:
  std::vector<Event>* events_ = nullptr;
};

}  // namespace minowell
