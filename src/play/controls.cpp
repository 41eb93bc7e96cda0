#include "play/controls.hpp"

#include <fmt/ranges.h>

#include "play/guide.hpp"
#include "play/labels.hpp"

namespace minowell {

Controls::Controls(const Order& order, const Settings& settings)
    : usual_(*order.set, settings), watching_(order.by_bot), versus_(order.mode.versus()) {
  if (order.two_people())
    sides_ = {{*order.set, settings, KeySet::left}, {*order.set, settings, KeySet::right}};
}

std::optional<PlayerAction> Controls::meaning(const KeyInput& input) const {
  if (sides_.empty()) {
    const std::optional<Action> action = watching_ ? std::nullopt : usual_.action(input.key);
    return action ? std::optional(PlayerAction{0, *action}) : std::nullopt;
  }
  for (int player = 0; player < max_players; ++player) {
    if (device_of(input.key) == Device::controller && input.seat != player) continue;
    if (const std::optional<Action> action = sides_[player].action(input.key))
      return PlayerAction{player, *action};
  }
  return std::nullopt;
}

std::vector<view::Hint> Controls::guide(const Context& context) const {
  const Translator& tr = context.tr;
  if (watching_) return game_guide(context, usual_, {Command::pause, Command::restart, Command::leave});
  if (!versus_) return game_guide(context, usual_);
  // Two wells leave only one line.
  if (sides_.empty()) {
    return game_guide(context, usual_,
                      {Command::left, Command::right, Command::cw, Command::ccw, Command::down, Command::drop,
                       Command::hold, Command::pause});
  }
  std::vector<view::Hint> hints;
  for (int player = 0; player < max_players; ++player) {
    std::string keys;
    for (const Action action : all_actions) {
      const std::vector<Key> bound = sides_[player].main_keys(command_for(action), Device::keyboard);
      if (!bound.empty()) keys += (keys.empty() ? "" : " ") + key_label(context, bound.front());
    }
    hints.push_back({{keys}, player_name(tr, {}, player)});
  }
  hints.insert(hints.begin() + 1, hint(context, usual_, Command::pause, tr("Pause")));
  return hints;
}

view::Table Controls::keys_of_both(const Context& context) const {
  if (sides_.empty()) return {};
  const Translator& tr = context.tr;
  view::Table table{{{"", player_name(tr, {}, 0), player_name(tr, {}, 1)}}};
  for (const Command command : commands_of(KeySet::left)) {
    std::vector<std::string>& row = table.rows.emplace_back(1, command_label(tr, command));
    for (const Bindings& side : sides_)
      row.push_back(fmt::format("{}", fmt::join(hint(context, side, command, "").keys, " ")));
  }
  return table;
}

}  // namespace minowell
