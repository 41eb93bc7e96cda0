#include "play/held_keys.hpp"

#include <algorithm>

namespace minowell {

std::optional<GameInput> HeldKeys::on_key(const KeyInput& input, PlayerAction meaning) {
  if (input.stroke == Stroke::tap) return GameInput{GameInput::Kind::tap, meaning.action};
  if (input.stroke == Stroke::press) {
    held_[{meaning.player, input.key}] = meaning;
    return GameInput{GameInput::Kind::press, meaning.action};
  }
  if (input.stroke != Stroke::release || held_.erase({meaning.player, input.key}) == 0) return std::nullopt;
  if (std::ranges::any_of(held_, [&](const auto& held) { return held.second == meaning; }))
    return std::nullopt;
  return GameInput{GameInput::Kind::release, meaning.action};
}

}  // namespace minowell
