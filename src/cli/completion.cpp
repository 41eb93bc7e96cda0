#include "cli/completion.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/language.hpp"
#include "rules/mode_choice.hpp"

namespace minowell::cli {
namespace {

void offer(std::string_view word, std::string_view meaning = "") {
  fmt::print("{}\t{}\n", word, meaning);
}

/// Returns the values that an option accepts. Numbers and files are left to the shell, which completes them
/// better.
void offer_values(const CLI::App& command, const CLI::Option& option, const RuleLibrary& library) {
  if (option.get_name() == "--lang") {
    for (const Language language : language_codes.values())
      offer(language_codes[language], language_names[language]);
  } else if (option.get_name() == "--mode") {
    for (const Mode::Kind mode : solo_modes) offer(mode_names[mode]);
  } else if (option.get_name() == "RULES" || option.get_name() == "--rules") {
    const bool online = command.get_name() == "join";
    for (const auto& set : (online ? library.built_in_catalogue() : library.catalogue()).sets) {
      if (online || option.get_positional() || set->has_versus()) offer(set->name, set->summary);
    }
  }
}

/// A position is the point in the command line that the words so far have reached.
struct Position {
  const CLI::App* command;
  /// The next word is the value of this option.
  const CLI::Option* open_option = nullptr;
  std::size_t arguments = 0;

  void advance(const std::string& word) {
    if (std::exchange(open_option, nullptr) != nullptr) return;
    const auto named =
        command->get_subcommands([&](const CLI::App* inner) { return inner->check_name(word); });
    if (!named.empty()) {
      *this = {named.front()};
    } else if (!word.starts_with('-')) {
      ++arguments;
    } else if (const CLI::Option* const option = command->get_option_no_throw(word)) {
      if (option->get_items_expected_max() > 0) open_option = option;
    }
  }
};

}  // namespace

int print_completions(const CLI::App& program, const RuleLibrary& library,
                      std::span<const std::string> words) {
  Position at{&program};
  for (const std::string& word : words) at.advance(word);
  if (at.open_option != nullptr) {
    offer_values(*at.command, *at.open_option, library);
    return 0;
  }
  for (const CLI::App* const inner : at.command->get_subcommands({}))
    offer(inner->get_name(), inner->get_description());
  for (std::size_t place = 0; const CLI::Option* const option : at.command->get_options()) {
    if (!option->get_positional()) {
      offer(option->get_name(), option->get_description());
    } else if (place++ == at.arguments) {
      offer_values(*at.command, *option, library);
    }
  }
  return 0;
}

}  // namespace minowell::cli
