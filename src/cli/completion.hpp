#pragma once

#include <CLI/CLI.hpp>
#include <span>
#include <string>

#include "store/rule_library.hpp"

namespace minowell::cli {

/// Prints the words that may follow `words` on a command line, one to a line, each with a tab and its
/// meaning. The shells' completion scripts call this, so they know every option and the player's own rule
/// sets.
int print_completions(const CLI::App& program, const RuleLibrary& library,
                      std::span<const std::string> words);

}  // namespace minowell::cli
