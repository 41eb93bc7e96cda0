#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "base/key.hpp"
#include "engine/time.hpp"
#include "paint/box.hpp"

namespace minowell::graphical {

/// A `Track` follows one finger from where it went down, in points.
class Track {
 public:
  /// A finger that stays within this distance of where it went down has not moved.
  static constexpr double slop = 9;
  static constexpr Millis longest_span{100};

  Track(paint::Point at, Millis now) : start_(at), began_(now), recent_{{at, now}} {}

  void move_to(paint::Point at, Millis now);
  paint::Point start() const { return start_; }
  paint::Point at() const { return recent_.back().at; }
  Millis age() const { return recent_.back().time - began_; }
  bool has_moved() const { return has_moved_; }
  /// Returns the finger's speed over the last `span`, in points a millisecond.
  paint::Point velocity(Millis span = longest_span) const;

 private:
  struct Sample {
    paint::Point at;
    Millis time;
  };

  paint::Point start_;
  Millis began_;
  std::deque<Sample> recent_;
  bool has_moved_ = false;
};

/// A `Gesture` turns what one finger does into taps of the touch keys:
///
/// - A drag sideways moves the piece by a column for each step, and a drag down lowers it by a row.
/// - A flick down drops the piece, and a flick up holds it. A flick counts when the finger leaves the screen.
/// - A tap rotates it: clockwise on the right half of the screen, and counter-clockwise on the left.
///
/// Each finger has its own gesture, so one can tap while another drags.
class Gesture {
 public:
  /// `Layout` says how far a finger goes for one step, and where the middle of the screen is.
  struct Layout {
    double step = 24;
    double middle = 0;
  };

  Gesture(Layout layout, paint::Point at, Millis now) : layout_(layout), track_(at, now), anchor_(at) {}

  std::vector<Key> move_to(paint::Point at, Millis now);
  std::vector<Key> lift(paint::Point at, Millis now);

 private:
  Layout layout_;
  Track track_;
  /// The next step is measured from here.
  paint::Point anchor_;
};

}  // namespace minowell::graphical
