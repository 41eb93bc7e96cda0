#include "graphical/gestures.hpp"

#include <algorithm>
#include <cmath>

namespace minowell::graphical {
namespace {

constexpr Millis longest_tap{350};
/// A drag that turns into a flick is noticed within this time.
constexpr Millis turning_time{40};
/// A flick is at least this fast, in points a millisecond, and this long.
constexpr double flick_speed = 0.6;
constexpr double shortest_flick = 30;

/// Returns whether the finger goes mostly up or down.
bool is_upright(paint::Point velocity) {
  return std::abs(velocity.y) > 1.5 * std::abs(velocity.x);
}

}  // namespace

void Track::move_to(paint::Point at, Millis now) {
  recent_.push_back({at, now});
  while (recent_.size() > 2 && now - recent_.front().time > longest_span) recent_.pop_front();
  has_moved_ = has_moved_ || std::hypot(at.x - start_.x, at.y - start_.y) > slop;
}

paint::Point Track::velocity(Millis span) const {
  const Millis now = recent_.back().time;
  std::size_t first = 0;
  while (first + 2 < recent_.size() && now - recent_[first].time > span) ++first;
  const auto time = static_cast<double>(std::max(now - recent_[first].time, Millis{1}).count());
  return {(at().x - recent_[first].at.x) / time, (at().y - recent_[first].at.y) / time};
}

std::vector<Key> Gesture::move_to(paint::Point at, Millis now) {
  const paint::Point before = track_.at();
  track_.move_to(at, now);
  // A thumb moves in an arc. Whichever way it mostly goes, what it strays in the other does not count, or a
  // flick would shift the piece just before it drops.
  const paint::Point velocity = track_.velocity(turning_time);
  const bool upright = is_upright(velocity);
  if (upright) anchor_.x += at.x - before.x;
  // A flick lowers nothing, as that could lock the piece and leave the drop to the next one.
  if (!upright || velocity.y < 0 || velocity.y >= flick_speed) anchor_.y += at.y - before.y;

  std::vector<Key> keys;
  const int columns = static_cast<int>((at.x - anchor_.x) / layout_.step);
  const int rows = std::max(0, static_cast<int>((at.y - anchor_.y) / layout_.step));
  keys.insert(keys.end(), std::abs(columns), columns < 0 ? Key{"Touch Left"} : Key{"Touch Right"});
  keys.insert(keys.end(), rows, Key{"Touch Down"});
  anchor_ = {anchor_.x + columns * layout_.step, anchor_.y + rows * layout_.step};
  return keys;
}

std::vector<Key> Gesture::lift(paint::Point at, Millis now) {
  std::vector<Key> keys = move_to(at, now);
  const paint::Point velocity = track_.velocity();
  if (!track_.has_moved() && track_.age() <= longest_tap)
    keys.push_back(at.x < layout_.middle ? Key{"Touch CCW"} : Key{"Touch CW"});
  if (is_upright(velocity) && std::abs(velocity.y) >= flick_speed &&
      std::abs(at.y - track_.start().y) >= shortest_flick)
    keys.push_back(velocity.y > 0 ? Key{"Touch Drop"} : Key{"Touch Hold"});
  return keys;
}

}  // namespace minowell::graphical
