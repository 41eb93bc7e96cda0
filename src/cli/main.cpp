#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>

#include "cli/commands.hpp"
#include "platform/system.hpp"

namespace minowell::cli {
namespace {

/// CLI11 would take "-1" for a huge unsigned number, and "010" for eight.
template <class Number>
void add_number(CLI::App& command, const char* name, std::optional<Number>& number, const std::string& help) {
  const auto read = [name, &number](const std::string& text) {
    number = whole_number<Number>(text);
    if (!number) throw Fault(fmt::format("{} needs a whole number in its range, not {}", name, cited(text)));
  };
  command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void add_front_end_options(CLI::App& command, PlayOptions& options) {
  command.add_option("--lang", options.language, "The language: en, zh or vi");
  command.add_flag("--window", options.window, "Play in a window, as it does where there is a display");
  command.add_flag("--terminal", options.terminal, "Play in this terminal, as it does where there is none");
}

int run(int argc, char** argv) {
  CLI::App app("A falling-block game. With no subcommand, it opens the menu.", "minowell");
  app.set_version_flag("--version", "minowell " MINOWELL_VERSION, "Print the version and exit");
  app.require_subcommand(0, 1);
  PlayOptions options;
  add_front_end_options(app, options);

  CLI::App& play_command = *app.add_subcommand("play", "Go straight into a game");
  play_command.add_option("RULES", options.rules, "A rule set's name, or the path of a rule file")
      ->required();
  play_command.add_option("--mode", options.mode,
                          "marathon, sprint, ultra, dig or zen, where the rules have modes");
  play_command.add_option("--goal", options.goal, "The mode's rows, or \"endless\" for marathon");
  add_number(play_command, "--level", options.level, "The starting level");
  add_number(play_command, "--seed", options.seed, "The dealer's seed, for the same pieces every time");
  add_front_end_options(play_command, options);

  std::string argument;
  CLI::App& rules = *app.add_subcommand("rules", "List the rule sets, or show or check one");
  rules.require_subcommand(0, 1);
  CLI::App& show = *rules.add_subcommand("show", "Print a complete, commented rule file");
  show.add_option("NAME", argument, "A rule set's name, or the path of a rule file")->required();
  CLI::App& check = *rules.add_subcommand("check", "Say whether a rule file is right");
  check.add_option("FILE", argument, "The rule file")->required();

  CLI::App& sim = *app.add_subcommand("sim", "Play a scenario with no screen, and print states as JSON");
  sim.add_option("FILE", argument, "The scenario; standard input if left out");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked) {
    return app.exit(asked);
  } catch (const CLI::ParseError& error) {
    throw Fault(fmt::format("{}; see minowell --help", error.what()));
  }

  const RuleLibrary library(platform::config_folder() / "rules");
  if (show.parsed()) return show_rules(library, argument);
  if (check.parsed()) return check_rules(library, argument);
  if (rules.parsed()) return list_rules(library);
  if (sim.parsed()) return simulate(library, argument);
  return play(library, options);
}

int complain(const char* message, int status) noexcept {
  std::fprintf(stderr, "minowell: %s\n", message);
  return status;
}

}  // namespace
}  // namespace minowell::cli

int main(int argc, char** argv) {
  using namespace minowell::cli;
  try {
    const int status = run(argc, argv);
    const bool written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    return written ? status : complain("cannot write to standard output", exit_failure);
  } catch (const minowell::Fault& fault) {
    return complain(fault.what(), exit_wrong_input);
  } catch (const std::exception& error) {
    return complain(error.what(), exit_failure);
  }
}
