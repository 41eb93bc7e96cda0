#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/rule_set.hpp"
#include "settings/settings.hpp"

namespace minowell {

/// Which key does what under one rule set.
class Bindings {
 public:
  /// With that set for the keyboard, and the buttons.
  Bindings(const RuleSet& set, const Settings& settings, KeySet keyboard = KeySet::keyboard);

  std::optional<Command> command(Key key) const;
  std::optional<Action> action(Key key) const;
  ActionSet actions_on(Device device) const;
  /// What a guide shows: the first key from each source that does this.
  std::vector<Key> main_keys(Command command, Device device) const;

 private:
  /// Where keys clash, the earlier source wins.
  enum class Source : std::uint8_t { player, rules, defaults };

  struct Binding {
    Key key;
    Command command;
    Source source;
  };

  std::vector<Binding> bindings_;
  /// Whether a key that is not bound does the job of its twin. With two players, the twin may be the other's.
  bool uses_equivalents_;
};

}  // namespace minowell
