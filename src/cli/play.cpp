#include <fmt/ranges.h>

#include <random>

#include "app/app.hpp"
#include "bot/modern.hpp"
#include "bot/outsider.hpp"
#include "cli/commands.hpp"
#include "cli/records.hpp"
#include "formats/modes.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "terminal/terminal.hpp"
#include "window/window.hpp"

namespace minowell::cli {
namespace {

Order order_from(const RuleLibrary& library, const GameOptions& options) {
  auto set = std::make_shared<const RuleSet>(library.load(options.rules));
  if (options.level) check_starting_level(*set, *options.level);
  Mode mode = usual_mode(*set);
  if (options.mode || options.goal) mode = read_mode(*set, options.mode.value_or("marathon"), options.goal);
  if (!mode.level_rises() && options.level.value_or(set->rules->levels.first) != set->rules->levels.first) {
    throw Fault("only marathon has a choice of level");
  }
  return Order{std::move(set), options.level, options.seed, mode, options.by_bot};
}

std::string offered_rules(const RuleLibrary& library) {
  constexpr std::size_t most = 20;
  std::vector<std::string> names = library.names();
  if (names.size() > most) {
    names.resize(most);
    names.emplace_back("any other that `minowell rules` lists");
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

PracticeOrder practice_from(const Order& order, const GameOptions& options) {
  if (options.by_bot || options.mode || options.goal)
    throw Fault("practice takes no --bot, --mode or --goal");
  PracticeOrder practice{order.set, order.level, order.seed};
  if (!options.fumen) return practice;
  fumen::check_width(order.set->rules->well.width);
  practice.pages = fumen::read(*options.fumen);
  practice.page = fumen::index_of_page(practice.pages, options.page.value_or(1));
  practice.diagram = Diagram::of_page(practice.pages, practice.page);
  practice.diagram.check(*order.set->rules);
  return practice;
}

std::optional<Language> language_from(const FrontEndOptions& options) {
  if (!options.language) return std::nullopt;
  const std::optional<Language> language = language_of_locale(*options.language);
  if (!language) throw Fault("--lang takes en, zh or vi, not " + cited(*options.language));
  return language;
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uint64_t{device()} << 32U | device();
}

int run_front_end(App& app, const FrontEndOptions& options) {
  if (!options.terminal && window::run(app)) return 0;
  if (options.window) throw Fault("there is no display to open a window on, or this build has no window");
  return terminal::run(app);
}

int run_app(const RuleLibrary& library, const FrontEndOptions& options, Archive& archive, Opening opening,
            const VersusOptions& versus = {}) {
  if (options.window && options.terminal) throw Fault("--window and --terminal exclude each other");
  Worker thinker;
  FileWorker files;
  App app({.catalogue = CatalogueCache(library, files),
           .live_settings = LiveSettings(platform::config_folder() / "settings.toml", files),
           .diagrams = DiagramFolder(platform::data_folder() / "setups"),
           .archive = archive,
           .files = files,
           .thinker = thinker,
           .fresh_seed = fresh_seed,
           .clock = [] { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); },
           .system_language = system_language(platform::environment, platform::desktop_locale()),
           .asked_language = language_from(options),
           .outside_bot = versus.command.value_or(""),
           .thinking_time = thinking_time_of(versus.thinking_ms, versus.command.has_value())},
          std::move(opening));
  const int status = run_front_end(app, options);
  for (const std::string& warning : app.close()) complain(warning);
  return status;
}

int run_app(const RuleLibrary& library, const FrontEndOptions& options, Opening opening) {
  Archive archive(platform::data_folder());
  return run_app(library, options, archive, std::move(opening));
}

}  // namespace

int show_menu(const RuleLibrary& library, const FrontEndOptions& front_end) {
  return run_app(library, front_end, {});
}

int play(const RuleLibrary& library, const FrontEndOptions& front_end, const GameOptions& game) {
  if (game.rules.empty())
    throw Fault(fmt::format("play needs a rule set: {}, or the path of a rule file", offered_rules(library)));
  if (game.page && !game.fumen) throw Fault("--page needs --fumen");
  const Order order = order_from(library, game);
  return run_app(library, front_end,
                 game.practice || game.fumen ? Opening(practice_from(order, game)) : Opening(order));
}

int play_versus(const RuleLibrary& library, const FrontEndOptions& front_end, const VersusOptions& versus) {
  if (std::ranges::count(std::array{versus.level.has_value(), versus.command.has_value(), versus.two_players},
                         true) > 1) {
    throw Fault("--level, --bot and --two-players exclude each other");
  }
  if (versus.command && trimmed(*versus.command).empty()) throw Fault("--bot needs a command");
  Order order{.set = bot::modern_rules(), .seed = versus.seed, .mode = usual_mode(Mode::Kind::versus)};
  order.mode.goal = versus.first_to.value_or(order.mode.goal);
  if (versus.command) {
    bot::check_bot_command(*versus.command);
    order.opponent = {Opponent::Kind::outside_bot};
  } else if (!versus.two_players) {
    order.opponent = {Opponent::Kind::own_bot, versus.level.value_or(1)};
  }
  Archive archive(platform::data_folder());
  return run_app(library, front_end, archive, order, versus);
}

int watch_replay(const RuleLibrary& library, const FrontEndOptions& front_end, Playback playback) {
  return run_app(library, front_end, std::move(playback));
}

int open_file(const RuleLibrary& library, const std::string& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(path_of(file), ignored))
    throw Fault({file}, "no such file; see minowell --help");
  return run_app(library, {}, DroppedFile{path_of(file)});
}

int continue_game(const RuleLibrary& library, const FrontEndOptions& front_end, const std::string& rules) {
  Archive archive(platform::data_folder());
  const std::vector<ShelvedGame> games = archive.unfinished().wait();
  for (const ShelvedGame& game : games) {
    if (!rules.empty() && lower_case(game.summary.set->name) != lower_case(rules)) continue;
    if (std::optional<TakenGame> taken = archive.take(game).wait())
      return run_app(library, front_end, archive, std::move(*taken));
  }
  print_troubles(archive.take_troubles());
  throw Fault(rules.empty() ? "there is no unfinished game to continue"
                            : "there is no unfinished game of " + cited(rules));
}

}  // namespace minowell::cli
