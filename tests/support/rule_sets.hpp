#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "store/rule_library.hpp"

namespace minowell::test {

inline std::filesystem::path source_path(const std::string& relative) {
  return std::filesystem::path(MINOWELL_SOURCE_DIR) / relative;
}

/// A built-in rule set, or one of rules/examples.
inline RuleSet rule_set(const std::string& name) {
  return RuleLibrary(source_path("rules/examples")).load(name);
}

/// A rule file from its text; it may extend a built-in one.
inline RuleFile rule_file(const std::string& text) {
  return {{"mine", "mine.toml", text},
          [](const std::string& name, const RuleSource&) { return built_in_rule_source(name).value(); }};
}

/// The modern rules in a well so narrow that every dropped piece clears a row.
inline RuleSet four_wide(const std::string& more = "") {
  return read_rule_set(rule_file("extends = 'modern'\nwell.width = 4\ndealer.pieces = 'I'\n" + more));
}

inline constexpr std::array built_in_titles{"Modern", "Classic", "Tower", "Pivot", "Paper", "Morph", "DOS"};

inline std::vector<std::string> all_rule_names() {
  return {"modern", "classic", "tower", "pivot", "paper", "morph", "dos", "pentomino"};
}

/// The message of the Fault that `attempt` throws, or "no fault".
template <class Attempt>
std::string error_of(Attempt attempt) {
  try {
    attempt();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no fault";
}

}  // namespace minowell::test
