#pragma once

#include <optional>
#include <vector>

#include "formats/command.hpp"
#include "formats/rule_set.hpp"

namespace minowell {

/// Which key does what under one rule set. Its letter keys beat the usual ones.
class Bindings {
 public:
  explicit Bindings(const RuleSet& set);

  std::optional<Command> command(Key key) const;
  /// What a guide shows: the first usual key that still does this, and the rule set's first.
  std::vector<Key> main_keys(Command command) const;

 private:
  struct Binding {
    Key key;
    Command command;
    bool from_rules = false;
  };

  void bind(const Rules& rules, const Binding& binding);

  std::vector<Binding> bindings_;
};

}  // namespace minowell
