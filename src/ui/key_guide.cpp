#include "ui/key_guide.hpp"

#include <algorithm>

#include "present/labels.hpp"

namespace minowell {

bool use_shortcut(const Shortcuts& shortcuts, const KeyInput& input) {
  const auto found = std::ranges::find_if(shortcuts, [&](const Shortcut& shortcut) {
    return std::ranges::count(shortcut.keys, input.menu_key()) > 0;
  });
  if (found == shortcuts.end()) return false;
  if (input.is_new_press() || (input.stroke == Stroke::repeat && found->repeats)) found->use();
  return true;
}

std::string KeyGuide::key_label(Key key) const {
  if (key == "Space") return tr("Space");
  if (key == "Left" || key == "Pad Left" || key == "Touch Left") return "←";
  if (key == "Right" || key == "Pad Right" || key == "Touch Right") return "→";
  if (key == "Up" || key == "Pad Up") return "↑";
  if (key == "Down" || key == "Pad Down" || key == "Touch Down") return "↓";
  if (key.is_touch())
    return command_label(tr_, static_cast<Command>(std::ranges::find(touch_keys, key) - touch_keys.begin()));
  if (device_of(key) == Device::keyboard) return input_.front_end.key_cap(key);
  if (key.name().starts_with("Pad ")) return std::string(key.name().substr(4));
  return tr_(translatable("Stick {}"), key_label(KeyInput{key}.menu_key()));
}

view::Prompt KeyGuide::prompt(std::initializer_list<Key> keys, std::string label) const {
  std::string cap;
  for (Key key : keys) {
    if (input_.device == Device::controller && key == "Enter") key = "Pad A";
    if (input_.device == Device::controller && key == "Esc") key = "Pad B";
    cap += (cap.empty() ? "" : " ") + key_label(key);
  }
  return {{cap}, std::move(label), keys.size() == 1 ? std::optional(*keys.begin()) : std::nullopt};
}

view::Prompt KeyGuide::prompt(const Bindings& bindings, Command command, std::string label) const {
  view::Prompt made{{}, std::move(label)};
  for (const Key key : bindings.main_keys(command, input_.device)) {
    made.keys.push_back(key_label(key));
    if (!made.on_click && !bindings.action(key)) made.on_click = key;
  }
  return made;
}

view::Prompt KeyGuide::leave(const Bindings& bindings, std::string label) const {
  return prompt(bindings, input_.device == Device::keyboard ? Command::leave : Command::pause,
                std::move(label));
}

std::vector<view::Prompt> KeyGuide::game(const Bindings& bindings,
                                         const std::vector<Command>& commands) const {
  std::vector<view::Prompt> prompts;
  prompts.reserve(commands.size());
  for (const Command command : commands)
    prompts.push_back(prompt(bindings, command, command_label(tr_, command)));

  // Left and right share one prompt.
  if (commands.front() == Command::move_left && prompts[0].keys.size() == prompts[1].keys.size()) {
    for (std::size_t i = 0; i < prompts[0].keys.size(); ++i) prompts[0].keys[i] += ' ' + prompts[1].keys[i];
    prompts[0].label = tr("Move");
    prompts[1].keys.clear();
  }
  std::erase_if(prompts, [](const view::Prompt& unbound) { return unbound.keys.empty(); });
  return prompts;
}

std::vector<view::Prompt> KeyGuide::solo(const Bindings& bindings) const {
  return game(bindings, {Command::move_left, Command::move_right, Command::rotate_cw, Command::rotate_ccw,
                         Command::rotate_180, Command::soft_drop, Command::hard_drop, Command::hold,
                         Command::morph, Command::pause, Command::restart});
}

std::vector<view::Prompt> KeyGuide::moves(const Bindings& bindings) const {
  return game(bindings,
              {Command::move_left, Command::move_right, Command::soft_drop, Command::hard_drop,
               Command::rotate_cw, Command::morph, Command::rotate_ccw, Command::hold, Command::rotate_180});
}

std::vector<view::Prompt> KeyGuide::versus(const Bindings& bindings, bool aims) const {
  std::vector commands{Command::move_left, Command::move_right, Command::rotate_cw, Command::hard_drop,
                       Command::hold,      Command::morph,      Command::soft_drop, Command::rotate_ccw};
  if (aims) commands.insert(commands.begin() + 2, Command::target);
  return game(bindings, commands);
}

std::vector<view::Prompt> KeyGuide::sequence(const Bindings& bindings, const Rules& rules,
                                             std::vector<FinesseKey> keys) const {
  keys.push_back(rules.allows(Action::hard_drop) ? FinesseKey{Action::hard_drop}
                                                 : FinesseKey{Action::soft_drop, true});
  std::vector<view::Prompt> caps;
  caps.reserve(keys.size());
  for (const auto [action, sustained] : keys) {
    const std::vector<Key> bound = bindings.main_keys(command_for(action), input_.device);
    caps.push_back({{bound.empty() ? command_label(tr_, command_for(action)) : key_label(bound.front())},
                    sustained ? tr("held") : ""});
  }
  return caps;
}

bool KeyGuide::device_has(Key key) const {
  // A finger touches the prompt of a key, and so has all the keys of the keyboard.
  const Device device = input_.device == Device::touch ? Device::keyboard : input_.device;
  return device_of(key) == device || is_arrow(key) || key == "Enter" || key == "Esc";
}

std::vector<view::Prompt> KeyGuide::legend(const Shortcuts& shortcuts) const {
  std::vector<view::Prompt> prompts;
  for (const Shortcut& shortcut : shortcuts) {
    const auto key = std::ranges::find_if(shortcut.keys, [this](Key one) { return device_has(one); });
    if (shortcut.label.empty() || key == shortcut.keys.end()) continue;
    if (!shortcut.cap.empty()) {
      prompts.push_back({{shortcut.cap}, shortcut.label});
    } else if (!prompts.empty() && prompts.back().label == shortcut.label &&
               (input_.device != Device::touch || !is_arrow(*key))) {
      prompts.back().keys.front() += ' ' + key_label(*key);
      prompts.back().on_click.reset();
    } else {
      prompts.push_back(prompt({*key}, shortcut.label));
    }
  }
  return prompts;
}

}  // namespace minowell
