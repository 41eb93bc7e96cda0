#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/rules.hpp"
#include "formats/key.hpp"
#include "formats/look.hpp"
#include "formats/rule_file.hpp"

namespace minowell {

/// All that a rule file says: the rules for the engine, and how to present them.
struct RuleSet {
  enum class Group : std::uint8_t { today, originals, own };

  std::string name;
  std::string title;
  std::string summary;
  Group group = Group::own;
  std::shared_ptr<const Rules> rules;
  bool has_modes = false;
  Look look;
  std::map<Action, std::vector<Key>> keys;
  /// A whole rule file that gives all of the above, for a replay to carry.
  std::string text;
  /// As `RuleFile::variant`.
  std::uint32_t variant = 0;
};

/// Throws a Fault for any value that the engine could not play.
RuleSet read_rule_set(const RuleFile& file);

/// Throws a Fault unless the player may start at `level`.
void check_starting_level(const RuleSet& set, std::int64_t level);

}  // namespace minowell
