#include "graphical/pads.hpp"

#include <array>
#include <cmath>

namespace minowell::graphical {
namespace {

// Sticks and triggers have hysteresis: they must travel further to press a key than to keep it pressed, so
// that a wobble around either threshold is not a second press.
constexpr double press_threshold = 0.55;
constexpr double release_threshold = 0.3;

struct Direction {
  Key key;
  paint::Point unit;
};

constexpr std::array<Direction, 4> directions{
    {{"Stick Left", {-1, 0}}, {"Stick Right", {1, 0}}, {"Stick Down", {0, 1}}, {"Stick Up", {0, -1}}}};

constexpr Millis first_repeat{350};
constexpr Millis next_repeat{50};

}  // namespace

/// A stick points in one of four directions, never two. It keeps its present direction until it is far past
/// the diagonal.
std::optional<Key> PadFilter::stick_direction(paint::Point stick) const {
  std::optional<Key> fresh;
  for (const auto& [key, unit] : directions) {
    const double along = stick.x * unit.x + stick.y * unit.y;
    const double across = std::abs(stick.x * unit.y + stick.y * unit.x);
    if (key == stick_ && along > release_threshold && across < 1.5 * along) return key;
    // Up may be bound to hard drop, so it counts only if the stick is pushed straight up from the centre.
    const bool aimed = key == "Stick Up" ? across < 0.5 * along && !stick_ : across <= along;
    if (along > press_threshold && aimed && !fresh) fresh = key;
  }
  return fresh;
}

const std::set<Key>& PadFilter::update(const PadState& state) {
  std::set<Key> down = state.buttons;
  // Up on the directional pad is a slip of the thumb if it goes down while left or right is held. It is then
  // ignored until it is released.
  const bool sideways = down.contains("Pad Left") || down.contains("Pad Right");
  up_was_a_slip_ = down.contains("Pad Up") && !down_.contains("Pad Up") && (sideways || up_was_a_slip_);
  if (up_was_a_slip_) down.erase("Pad Up");

  if (state.left_trigger > (down_.contains("Pad LT") ? release_threshold : press_threshold))
    down.insert("Pad LT");
  if (state.right_trigger > (down_.contains("Pad RT") ? release_threshold : press_threshold))
    down.insert("Pad RT");

  if (const std::optional<Key> direction = stick_direction(state.stick)) {
    stick_ = direction;
    down.insert(*direction);
  } else if (std::hypot(state.stick.x, state.stick.y) < release_threshold) {
    stick_.reset();
  }
  return down_ = std::move(down);
}

std::vector<Input> Pads::update(int id, const PadState& state, Millis now) {
  pads_[id].state = state;
  return changes(now);
}

std::vector<Input> Pads::unplug(int id, Millis now) {
  if (pads_.erase(id) == 0) return {};
  std::vector<Input> inputs = changes(now);
  inputs.emplace_back(Interruption{});
  return inputs;
}

/// Returns a release or a press for each key whose state has changed since the last call.
std::vector<Input> Pads::changes(Millis now) {
  std::set<std::pair<Seat, Key>> down;
  for (int count = pads_.size() == 1 ? 1 : 0; auto& [id, pad] : pads_) {
    for (const Key key : pad.filter.update(pad.state)) down.emplace(both_seats.at(count % 2), key);
    ++count;
  }
  std::vector<Input> inputs;
  for (const auto& [seat, key] : down_) {
    if (down.contains({seat, key})) continue;
    inputs.emplace_back(KeyInput{key, Stroke::release, seat});
    if (repeating_ == key) repeating_.reset();
  }
  for (const auto& [seat, key] : down) {
    if (down_.contains({seat, key})) continue;
    inputs.emplace_back(KeyInput{key, Stroke::press, seat});
    repeating_ = key;
    repeat_at_ = now + first_repeat;
  }
  down_ = std::move(down);
  return inputs;
}

std::optional<Input> Pads::repeat_due(Millis now) {
  if (!repeating_ || now < repeat_at_) return std::nullopt;
  repeat_at_ = now + next_repeat;
  return KeyInput{*repeating_, Stroke::repeat};
}

}  // namespace minowell::graphical
