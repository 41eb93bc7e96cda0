#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "store/rule_library.hpp"

// One function for each subcommand. Each returns its exit status, or throws a Fault for wrong input.
namespace minowell::cli {

inline constexpr int exit_failure = 1;
inline constexpr int exit_wrong_input = 2;

struct PlayOptions {
  /// Nothing for the menu.
  std::optional<std::string> rules;
  std::optional<int> level;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> mode;
  std::optional<std::string> goal;
  std::optional<std::string> language;
  bool window = false;
  bool terminal = false;
};

int play(const RuleLibrary& library, const PlayOptions& options);

int list_rules(const RuleLibrary& library);
int show_rules(const RuleLibrary& library, const std::string& reference);
int check_rules(const RuleLibrary& library, const std::string& reference);

/// Reads standard input if `file` is empty or "-".
int simulate(const RuleLibrary& library, const std::string& file);

}  // namespace minowell::cli
