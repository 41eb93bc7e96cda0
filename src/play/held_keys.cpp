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

std::vector<std::pair<int, GameInput>> HeldKeys::take_up(const KeysDown& down, const KeyMeaning& meaning_of,
                                                         Millis ago) {
  constexpr std::array lasting{Action::left, Action::right, Action::down};
  std::vector<std::pair<int, GameInput>> inputs;
  for (const auto& [press, held_for] : down.entries()) {
    const std::optional<PlayerAction> meaning = meaning_of(press);
    if (!meaning || std::ranges::count(lasting, meaning->action) == 0) continue;
    on_key(press, *meaning);
    const auto charge = std::clamp<std::int64_t>((held_for - ago).count(), 0, Handling::longest_ms);
    inputs.push_back(
        {meaning->player, {GameInput::Kind::press_held, meaning->action, static_cast<int>(charge)}});
  }
  return inputs;
}

void KeysDown::note(const KeyInput& input) {
  if (input.stroke == Stroke::repeat) return;
  std::erase_if(entries_, [&](const Entry& entry) {
    return entry.press.key == input.key && entry.press.seat == input.seat;
  });
  if (input.stroke == Stroke::press) entries_.push_back({input});
}

void KeysDown::pass(Millis time) {
  for (Entry& entry : entries_) entry.held_for += time;
}

}  // namespace minowell
