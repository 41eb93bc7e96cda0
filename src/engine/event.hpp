#pragma once

#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

#include "engine/board.hpp"
#include "engine/piece.hpp"
#include "engine/score.hpp"
#include "engine/trace.hpp"

// This header defines the events that a game reports while it is played, and the ways in which it can end.

namespace minowell {

/// An `Ending` says why a game is over. The wins come last, which `is_win` relies on.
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
  reached_level,
};

constexpr bool is_win(Ending ending) {
  return ending >= Ending::reached_score;
}

constexpr bool is_loss(Ending ending) {
  return !is_win(ending) && ending != Ending::retired;
}

namespace event {

struct Moved {};
struct Rotated {};
struct Held {};
struct Morphed {};
struct HardDropped {
  /// This is the piece where it landed.
  Piece piece;
  int rows = 0;
};
struct Locked {
  Piece piece;
  /// The cleared rows are numbered as they were before they vanished.
  RowSet rows;
  Clear clear;
};
/// Something other than a lock changed the stack: garbage rose, or zen mode emptied the board after a top
/// out.
struct StackChanged {
  int rows_risen = 0;
};
/// The player has sent an attack, which is what was left of it after cancelling.
struct Attacked {
  int lines = 0;
};
/// An attack has cancelled this many lines of the player's own waiting garbage.
struct Cancelled {
  int lines = 0;
};
struct LevelUp {
  int level = 0;
};
/// The player has outlasted all the others.
struct WonRound {};
struct Ended {
  Ending ending = Ending::block_out;
};

}  // namespace event

/// An event tells sound and animation what has happened. The game plays the same whether or not anyone
/// listens.
using Event = std::variant<event::Moved, event::Rotated, event::Held, event::Morphed, event::HardDropped,
                           event::Locked, event::Attacked, event::Cancelled, event::StackChanged,
                           event::LevelUp, event::WonRound, event::Ended>;

/// An `EventSink` appends events to the caller's list, or discards them if it was given none. It
/// does the same with traces.
class EventSink {
 public:
  EventSink() = default;
  explicit EventSink(std::vector<Event>& events) : events_(&events) {}

  /// The event is made in place, which spares the many small ones a copy of the largest.
  template <class Kind>
  void operator()(const Kind& event) const {
    if (events_ != nullptr) events_->emplace_back(event);
  }

  /// Returns a sink that also collects traces.
  EventSink with(std::vector<Trace>& traces) const {
    EventSink sink = *this;
    sink.traces_ = &traces;
    return sink;
  }
  bool tracing() const { return traces_ != nullptr; }
  /// Stores the beginning of a trace, and returns it for the caller to complete before it begins another.
  template <class Kind>
  Kind* trace(Kind begun) const {
    return &std::get<Kind>(traces_->emplace_back(std::move(begun)));
  }

 private:
  std::vector<Event>* events_ = nullptr;
  std::vector<Trace>* traces_ = nullptr;
};

}  // namespace minowell
