#include <random>

#include "app/app.hpp"
#include "cli/commands.hpp"
#include "formats/modes.hpp"
#include "platform/system.hpp"
#include "terminal/terminal.hpp"
#include "window/window.hpp"

namespace minowell::cli {
namespace {

std::optional<Order> order_from(const RuleLibrary& library, const PlayOptions& options) {
  if (!options.rules) return std::nullopt;
  auto set = std::make_shared<const RuleSet>(library.load(*options.rules));
  if (options.level) check_starting_level(*set, *options.level);
  Mode mode = usual_mode(*set);
  if (options.mode || options.goal) mode = read_mode(*set, options.mode.value_or("marathon"), options.goal);
  if (!mode.level_rises() && options.level.value_or(set->rules->levels.first) != set->rules->levels.first) {
    throw Fault("only marathon has a choice of level");
  }
  return Order{std::move(set), options.level, options.seed, mode};
}

std::optional<Language> language_from(const PlayOptions& options) {
  if (!options.language) return std::nullopt;
  const std::optional<Language> language = language_of_locale(*options.language);
  if (!language) throw Fault("--lang takes en, zh or vi, not " + cited(*options.language));
  return language;
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uint64_t{device()} << 32U | device();
}

int run_front_end(App& app, const PlayOptions& options) {
  if (!options.terminal && window::run(app)) return 0;
  if (options.window) throw Fault("there is no display to open a window on, or this build has no window");
  return terminal::run(app);
}

}  // namespace

int play(const RuleLibrary& library, const PlayOptions& options) {
  if (options.window && options.terminal) throw Fault("--window and --terminal exclude each other");
  App app({.library = library,
           .settings_file = SettingsFile(platform::config_folder() / "settings.toml"),
           .fresh_seed = fresh_seed,
           .system_language = system_language(platform::environment),
           .asked_language = language_from(options)},
          order_from(library, options));
  const int status = run_front_end(app, options);
  for (const std::string& warning : app.unread_warnings()) fmt::print(stderr, "minowell: {}\n", warning);
  return status;
}

}  // namespace minowell::cli
