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
  no_room,
  /// A piece locked in the hidden rows.
  locked_above,
  /// Garbage pushed the stack through the ceiling.
  buried,
  /// The player chose to stop.
  retired,
  lost_match,
  reached_score,
  reached_rows,
  time_up,
  won_match,
};

constexpr bool is_win(Ending ending) {
  return ending >= Ending::reached_score;
}

namespace event {

struct Shifted {};
struct Turned {};
struct Held {};
struct Morphed {};
struct Dropped {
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
struct LevelRose {
  int level = 0;
};
struct Ended {
  Ending ending = Ending::no_room;
};

}  // namespace event

/// What happened, for sound and animation. The game never depends on anyone listening.
using Event = std::variant<event::Shifted, event::Turned, event::Held, event::Morphed, event::Dropped,
                           event::Locked, event::StackChanged, event::LevelRose, event::Ended>;

/// Appends events to the caller's list, if there is one.
class Reporter {
 public:
  Reporter() = default;
  explicit Reporter(std::vector<Event>& events) : events_(&events) {}

  void operator()(const Event& event) const {
    if (events_ != nullptr) events_->push_back(event);
  }

 private:
  std::vector<Event>* events_ = nullptr;
};

}  // namespace minowell
