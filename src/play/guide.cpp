#include "play/guide.hpp"

#include "play/labels.hpp"

namespace minowell {

view::Hint hint(const Context& context, std::initializer_list<Key> keys, std::string label) {
  std::string cap;
  for (Key key : keys) {
    if (context.device == Device::controller && key == "Enter") key = "Pad A";
    if (context.device == Device::controller && key == "Esc") key = "Pad B";
    cap += (cap.empty() ? "" : " ") + key_label(context, key);
  }
  return {{cap}, std::move(label), keys.size() == 1 ? std::optional(*keys.begin()) : std::nullopt};
}

view::Hint hint(const Context& context, const Bindings& bindings, Command command, std::string label) {
  view::Hint hint{{}, std::move(label)};
  for (const Key key : bindings.main_keys(command, context.device)) {
    hint.keys.push_back(key_label(context, key));
    if (!hint.on_click && !bindings.action(key)) hint.on_click = key;
  }
  return hint;
}

view::Hint device_hint(const Context& context, Key key, Key button, std::string label) {
  return hint(context, {context.device == Device::keyboard ? key : button}, std::move(label));
}

view::Hint leave_hint(const Context& context, const Bindings& bindings, std::string label) {
  const Command command = context.device == Device::keyboard ? Command::leave : Command::pause;
  return hint(context, bindings, command, std::move(label));
}

view::Hint choose_hint(const Context& context) {
  return hint(context, {"Up", "Down"}, context.tr("Choose"));
}

view::Hint change_hint(const Context& context) {
  return hint(context, {"Left", "Right"}, context.tr("Change"));
}

view::Hint confirm_hint(const Context& context) {
  return hint(context, {"Enter"}, context.tr("Confirm"));
}

view::Hint back_hint(const Context& context) {
  return hint(context, {"Esc"}, context.tr("Back"));
}

std::vector<view::Hint> menu_hints(const Context& context) {
  return {choose_hint(context), confirm_hint(context), back_hint(context)};
}

std::vector<view::Hint> game_guide(const Context& context, const Bindings& bindings,
                                   std::vector<Command> commands) {
  if (commands.empty()) {
    commands = {Command::left,  Command::right, Command::cw,      Command::ccw,
                Command::flip,  Command::down,  Command::drop,    Command::hold,
                Command::morph, Command::pause, Command::restart, Command::leave};
  }
  std::vector<view::Hint> hints;
  hints.reserve(commands.size());
  for (const Command command : commands)
    hints.push_back(hint(context, bindings, command, command_label(context.tr, command)));
  if (commands.front() == Command::left && hints[0].keys.size() == hints[1].keys.size()) {
    for (std::size_t i = 0; i < hints[0].keys.size(); ++i) hints[0].keys[i] += ' ' + hints[1].keys[i];
    hints[0].label = context.tr("Move");
    hints[1].keys.clear();
  }
  std::erase_if(hints, [](const view::Hint& unbound) { return unbound.keys.empty(); });
  return hints;
}

}  // namespace minowell
