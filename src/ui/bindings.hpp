#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "rules/rule_set.hpp"
#include "settings/settings.hpp"

namespace minowell {

/// `Bindings` maps keys and controller buttons to commands under one rule set. It merges the player's own
/// bindings, the keys that the rule set asks for and the defaults, and leaves out actions that the rules do
/// not allow.
class Bindings {
 public:
  /// Binds the keys of `keyboard`, which is the whole keyboard or one player's side of it, and the
  /// controller's buttons. The keys that choose a target stay free unless there is one to choose.
  Bindings(const RuleSet& set, const Settings& settings, KeySet keyboard = KeySet::keyboard,
           bool with_target = false);

  std::optional<Command> command(Key key) const;
  std::optional<Action> action(Key key) const;
  /// Returns whether a screen may give the key a meaning of its own. The key for Restart counts as free.
  bool is_free(Key key) const { return command(key).value_or(Command::restart) == Command::restart; }
  /// Returns the actions that have a key or a button on the device.
  ActionSet actions_on(Device device) const;
  /// Returns the keys that a prompt shows for the command: the first from each source, and at most two.
  std::vector<Key> main_keys(Command command, Device device) const;

 private:
  /// If two sources bind the same key, the one that is listed first here wins.
  enum class Source : std::uint8_t { player, rules, defaults };

  struct Binding {
    Key key;
    Command command;
    Source source;
  };

  using Wishes = std::multimap<Source, std::pair<Key, Command>>;
  /// Returns every key that any source wants for a command, in the order in which they win.
  static Wishes wanted_by(const RuleSet& set, const Settings& settings, KeySet keyboard);

  std::vector<Binding> bindings_;
  /// An unbound key normally acts as its `equivalent_key`. That is switched off for two players, since the
  /// equivalent key may belong to the other one.
  bool uses_equivalents_;
};

}  // namespace minowell
