#include "app/bindings.hpp"

#include <algorithm>

namespace minowell {
namespace {

struct UsualKey {
  Key key;
  Command command;
};

// Where a key stands twice, it goes to the first command that the rules allow.
constexpr auto usual_keys = std::to_array<UsualKey>({
    {"Left", Command::left},
    {"Right", Command::right},
    {"Down", Command::down},
    {"Space", Command::drop},
    {"Up", Command::cw},
    {"X", Command::cw},
    {"Z", Command::ccw},
    {"A", Command::flip},
    {"C", Command::hold},
    {"Shift", Command::hold},
    {"Right Shift", Command::hold},
    {"C", Command::morph},
    {"Shift", Command::morph},
    {"Right Shift", Command::morph},
    {"V", Command::morph},
    {"P", Command::pause},
    {"R", Command::restart},
    {"Esc", Command::leave},
});

}  // namespace

Bindings::Bindings(const RuleSet& set) {
  for (const auto& [action, keys] : set.keys) {
    for (const Key key : keys) bind(*set.rules, {key, command_for(action), true});
  }
  for (const auto& [key, command] : usual_keys) bind(*set.rules, {key, command});
}

void Bindings::bind(const Rules& rules, const Binding& binding) {
  const std::optional<Action> action = action_of(binding.command);
  if (!command(binding.key) && (!action || rules.allows(*action))) bindings_.push_back(binding);
}

std::optional<Command> Bindings::command(Key key) const {
  const auto found = std::ranges::find(bindings_, key, &Binding::key);
  return found != bindings_.end() ? std::optional(found->command) : std::nullopt;
}

std::vector<Key> Bindings::main_keys(Command command) const {
  std::vector<Key> keys;
  for (const bool from_rules : {false, true}) {
    const auto found = std::ranges::find_if(
        bindings_, [&](const Binding& b) { return b.command == command && b.from_rules == from_rules; });
    if (found != bindings_.end()) keys.push_back(found->key);
  }
  return keys;
}

}  // namespace minowell
