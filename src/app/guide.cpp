#include "app/guide.hpp"

#include <algorithm>

namespace minowell {

std::string key_label(const Context& context, Key key) {
  if (key == "Left") return "←";
  if (key == "Right") return "→";
  if (key == "Up") return "↑";
  if (key == "Down") return "↓";
  return key == "Space" ? context.tr("Space") : context.front_end.key_cap(key);
}

std::string command_label(const Translator& tr, Command command) {
  constexpr auto labels =
      names<Command>(wording("Left"), wording("Right"), wording("Down"), wording("Drop"), wording("Turn"),
                     wording("Turn back"), wording("Flip"), wording("Hold"), wording("Morph"),
                     wording("Pause"), wording("Restart"), wording("Leave"));
  return tr(labels[command]);
}

view::Hint hint(const Context& context, std::initializer_list<Key> keys, std::string label) {
  std::string cap;
  for (const Key key : keys) cap += (cap.empty() ? "" : " ") + key_label(context, key);
  return {{cap}, std::move(label)};
}

view::Hint hint(const Context& context, const Bindings& bindings, Command command) {
  view::Hint hint{{}, command_label(context.tr, command)};
  for (const Key key : bindings.main_keys(command)) hint.keys.push_back(key_label(context, key));
  return hint;
}

std::vector<view::Hint> game_guide(const Context& context, const Bindings& bindings) {
  std::vector<view::Hint> hints{hint(context, bindings, Command::left),
                                hint(context, bindings, Command::right)};
  if (hints[0].keys.size() == hints[1].keys.size()) {
    for (std::size_t i = 0; i < hints[0].keys.size(); ++i) hints[0].keys[i] += ' ' + hints[1].keys[i];
    hints[0].label = context.tr("Move");
    hints.pop_back();
  }
  for (const Command command :
       {Command::cw, Command::ccw, Command::flip, Command::down, Command::drop, Command::hold, Command::morph,
        Command::pause, Command::restart, Command::leave}) {
    hints.push_back(hint(context, bindings, command));
  }
  std::erase_if(hints, [](const view::Hint& unbound) { return unbound.keys.empty(); });
  return hints;
}

}  // namespace minowell
