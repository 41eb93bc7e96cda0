#include "ui/bindings.hpp"

#include <algorithm>

#include "view/input.hpp"

namespace minowell {

Bindings::Wishes Bindings::wanted_by(const RuleSet& set, const Settings& settings, KeySet keyboard) {
  Wishes wanted;
  for (const KeySet keys : {keyboard, KeySet::controller}) {
    for (const Command command : commands_of(keys)) {
      const std::vector<Key> defaults = default_keys(keys, command);
      for (const Key key : settings.keys(keys, command)) {
        wanted.insert(
            {std::ranges::count(defaults, key) > 0 ? Source::defaults : Source::player, {key, command}});
        if (is_for_two(keys) && command == Command::hold)
          wanted.insert({Source::defaults, {key, Command::morph}});
      }
    }
  }
  // A rule set's extra keys would belong to both of two players.
  for (const auto& [action, keys] : is_for_two(keyboard) ? decltype(set.keys){} : set.keys) {
    for (const Key key : keys) wanted.insert({Source::rules, {key, command_for(action)}});
  }
  // Of two players, the first has the touch screen.
  for (int command = 0; keyboard != KeySet::right && command < std::ssize(touch_keys); ++command)
    wanted.insert({Source::defaults, {touch_keys.at(command), static_cast<Command>(command)}});
  // Esc leaves the game unless it is bound to something else, so that there is always a way out.
  if (keyboard == KeySet::keyboard) wanted.insert({Source::defaults, {Key{"Esc"}, Command::leave}});
  return wanted;
}

Bindings::Bindings(const RuleSet& set, const Settings& settings, KeySet keyboard, bool with_target)
    : uses_equivalents_(!is_for_two(keyboard)) {
  for (const auto& [source, pair] : wanted_by(set, settings, keyboard)) {
    const Binding binding{pair.first, pair.second, source};
    const std::optional<Action> action = action_of(binding.command);
    if (binding.command == Command::target && !with_target) continue;
    if (std::ranges::count(bindings_, binding.key, &Binding::key) == 0 &&
        (!action || set.rules->allows(*action)))
      bindings_.push_back(binding);
  }
}

std::optional<Command> Bindings::command(Key key) const {
  auto found = std::ranges::find(bindings_, key, &Binding::key);
  if (found == bindings_.end() && uses_equivalents_)
    found = std::ranges::find(bindings_, equivalent_key(key), &Binding::key);
  return found != bindings_.end() ? std::optional(found->command) : std::nullopt;
}

std::optional<Action> Bindings::action(Key key) const {
  const std::optional<Command> bound = command(key);
  return bound ? action_of(*bound) : std::nullopt;
}

ActionSet Bindings::actions_on(Device device) const {
  ActionSet actions;
  for (const Action action : all_actions) {
    if (!main_keys(command_for(action), device).empty()) actions.add(action);
  }
  return actions;
}

std::vector<Key> Bindings::main_keys(Command command, Device device) const {
  std::vector<Key> keys;
  for (const Source source : {Source::player, Source::defaults, Source::rules}) {
    const auto found = std::ranges::find_if(bindings_, [&](const Binding& binding) {
      return binding.command == command && binding.source == source && device_of(binding.key) == device;
    });
    if (found != bindings_.end() && keys.size() < 2) keys.push_back(found->key);
  }
  return keys;
}

}  // namespace minowell
