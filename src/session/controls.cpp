#include "session/controls.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "present/labels.hpp"
#include "ui/key_guide.hpp"

namespace minowell {

std::optional<GameInput> GameKeys::on_key(const KeyInput& input, PlayerAction meaning) {
  if (input.stroke == Stroke::tap) return GameInput{GameInput::Kind::tap, meaning.action};
  if (input.stroke == Stroke::press) {
    down_[{meaning.seat, input.key}] = meaning;
    return GameInput{GameInput::Kind::press, meaning.action};
  }
  if (input.stroke != Stroke::release || down_.erase({meaning.seat, input.key}) == 0) return std::nullopt;
  if (std::ranges::any_of(down_, [&](const auto& entry) { return entry.second == meaning; }))
    return std::nullopt;
  return GameInput{GameInput::Kind::release, meaning.action};
}

std::vector<std::pair<Seat, GameInput>> GameKeys::resume_keys(const KeysDown& down,
                                                              const KeyMeaning& meaning_of,
                                                              const PerSeat<ActionSet>& initial, Millis ago) {
  constexpr std::array holdable{Action::move_left, Action::move_right, Action::soft_drop};
  std::vector<std::pair<Seat, GameInput>> inputs;
  for (const auto& [press, down_for] : down.entries()) {
    const std::optional<PlayerAction> meaning = meaning_of(press);
    if (!meaning ||
        (std::ranges::count(holdable, meaning->action) == 0 && !initial[meaning->seat].has(meaning->action)))
      continue;
    on_key(press, *meaning);
    const auto charge = std::clamp<std::int64_t>((down_for - ago).count(), 0, Handling::longest_ms);
    inputs.push_back(
        {meaning->seat, {GameInput::Kind::press_charged, meaning->action, static_cast<int>(charge)}});
  }
  return inputs;
}

Controls::Controls(const GameRequest& request, const Settings& settings)
    : shared_(*request.set, settings, KeySet::keyboard, request.free_for_all()),
      watching_(request.by_bot),
      versus_(request.mode.versus()) {
  if (request.two_people())
    sides_ = {{*request.set, settings, KeySet::left}, {*request.set, settings, KeySet::right}};
}

std::optional<PlayerAction> Controls::meaning(const KeyInput& input) const {
  if (sides_.empty()) {
    const std::optional<Action> action = watching_ ? std::nullopt : shared_.action(input.key);
    return action ? std::optional(PlayerAction{Seat::first, *action}) : std::nullopt;
  }
  for (const Seat seat : both_seats) {
    if (device_of(input.key) == Device::controller && input.seat != seat) continue;
    if (const std::optional<Action> action = sides_[ordinal(seat)].action(input.key))
      return PlayerAction{seat, *action};
  }
  return std::nullopt;
}

std::vector<view::Prompt> Controls::guide(const KeyGuide& keys) const {
  // Two people see their own keys in their boards.
  if (watching_ || !sides_.empty())
    return keys.game(shared_, {Command::pause, Command::restart, Command::leave});
  std::vector<view::Prompt> prompts = keys_of_one(keys);
  if (!versus_) std::ranges::copy(keys.game(shared_, {Command::leave}), std::back_inserter(prompts));
  return prompts;
}

std::vector<view::Prompt> Controls::keys_of_one(const KeyGuide& keys) const {
  if (watching_ || !sides_.empty()) return {};
  if (!versus_) return keys.solo(shared_);
  std::vector<view::Prompt> prompts = keys.versus(shared_, true);
  std::ranges::copy(keys.game(shared_, {Command::pause}), std::back_inserter(prompts));
  return prompts;
}

std::vector<view::Prompt> Controls::keys_of(Seat seat, const KeyGuide& keys) const {
  if (sides_.empty()) return {};
  const std::span<const Command> commands = commands_of(KeySet::left);
  return keys.game(sides_.at(ordinal(seat)), {commands.begin(), commands.end()});
}

view::Table Controls::keys_of_both(const KeyGuide& keys) const {
  if (sides_.empty()) return {};
  const Translator& tr = keys.translator();
  view::Table table{{{"", person_name(tr, Seat::first), person_name(tr, Seat::second)}}};
  for (const Command command : commands_of(KeySet::left)) {
    std::vector<std::string>& row = table.rows.emplace_back(1, command_label(tr, command));
    for (const Bindings& side : sides_)
      row.push_back(fmt::format("{}", fmt::join(keys.prompt(side, command, "").keys, " ")));
  }
  return table;
}

}  // namespace minowell
