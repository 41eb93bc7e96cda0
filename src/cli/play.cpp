#include <fmt/ranges.h>

#include <future>

#include "app/app.hpp"
#include "app/practice_extras.hpp"
#include "bot/strength.hpp"
#include "bot/tbp_brain.hpp"
#include "cli/commands.hpp"
#include "cli/records.hpp"
#include "network/system_network.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "rules/mode_choice.hpp"
#include "terminal/terminal.hpp"
#include "window/window.hpp"

namespace minowell::cli {
namespace {

GameRequest request_from(const RuleLibrary& library, const GameOptions& options) {
  auto set = std::make_shared<const RuleSet>(library.load(options.rules));
  if (options.level) refuse_if(problem_with_level(*set->rules, *options.level));
  Mode mode = default_mode(*set);
  if (options.mode || options.goal) mode = read_mode(*set, options.mode.value_or("marathon"), options.goal);
  if (!mode.level_rises() && options.level.value_or(set->rules->levels.first) != set->rules->levels.first) {
    throw InputError("only marathon has a choice of level");
  }
  return GameRequest{std::move(set), options.level, options.seed, mode, options.by_bot};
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

PracticeRequest practice_from(const GameRequest& request, const GameOptions& options) {
  if (options.by_bot || options.mode || options.goal)
    throw InputError(
        "practice takes no --bot, --mode or --goal, and --inside, --fumen and --queue all start practice");
  PracticeRequest practice{
      .set = request.set, .level = request.level, .seed = request.seed, .inside = options.inside};
  if (options.queue) check_pattern(*options.queue, *request.set->rules);
  practice.pattern = options.queue.value_or("");
  if (options.fumen) practice.start_from_fumen(*options.fumen, options.page.value_or(1));
  return practice;
}

/// Returns the preset that --level names, or a tuned bot if --skill or --pps changes anything about it.
Player built_in_bot_from(const VersusOptions& options) {
  Player preset{Player::Kind::built_in_bot, options.level.value_or(1)};
  if (!options.skill && !options.pps) return preset;
  const bot::Strength base = options.level ? bot::strength_of(preset) : bot::Strength{};
  return bot::player_of(
      {options.skill.value_or(base.skill), options.pps ? read_speed(*options.pps, "--pps") : base.speed});
}

std::optional<Language> language_from(const FrontEndOptions& options) {
  if (!options.language) return std::nullopt;
  const std::optional<Language> language = language_of_locale(*options.language);
  if (!language) throw InputError("--lang takes en, zh or vi, not " + in_quotes(*options.language));
  return language;
}

int run_front_end(const std::function<App&()>& open_app, const FrontEndOptions& options) {
  if (!options.terminal && window::run(open_app)) return 0;
  App& app = open_app();
  if (options.window)
    throw InputError("there is no display to open a window on, or this build has no window");
  return terminal::run(app);
}

int run_app(const FrontEndOptions& options, GameStore& store, const std::function<Opening()>& opening,
            const VersusOptions& versus = {}) {
  if (options.window && options.terminal) throw InputError("--window and --terminal exclude each other");
  Worker bot_worker;
  FileWorker files;
  network::SystemNetwork network;
  Services services = real_services(PlayerFolders::of_this_user(), store, files, bot_worker, network);
  services.system_language = system_language(platform::environment, platform::desktop_locale());
  services.asked_language = language_from(options);
  services.outside_bot = versus.command.value_or("");
  services.thinking_time = thinking_time_of(versus.thinking_ms, versus.command.has_value());
  // The rules are read while the window system starts.
  const std::shared_future<std::unique_ptr<App>> app =
      std::async(options.terminal ? std::launch::deferred : std::launch::async,
                 [&] { return std::make_unique<App>(std::move(services), opening()); });
  const int status = run_front_end([&]() -> App& { return *app.get(); }, options);
  for (const std::string& warning : app.get()->close()) print_error(warning);
  return status;
}

int run_app(const FrontEndOptions& options, Opening opening) {
  GameStore store(platform::data_folder());
  return run_app(options, store, [&] { return std::move(opening); });
}

GameRequest versus_from(const RuleLibrary& library, const VersusOptions& versus) {
  if (std::ranges::count(std::array{versus.level.has_value(), versus.command.has_value(), versus.two_players},
                         true) > 1) {
    throw InputError("--level, --bot and --two-players exclude each other");
  }
  if ((versus.skill || versus.pps) && (versus.command || versus.two_players))
    throw InputError("--skill and --pps are for the built-in bot, so they exclude --bot and --two-players");
  if (versus.command && trimmed(*versus.command).empty()) throw InputError("--bot needs a command");
  const int opponents = versus.opponents.value_or(1);
  if (opponents > 1 && (versus.command || versus.two_players))
    throw InputError("--opponents is for the built-in bot, so it excludes --bot and --two-players");
  GameRequest request{.set = std::make_shared<const RuleSet>(library.load(versus.rules)),
                      .seed = versus.seed,
                      .mode = default_match(opponents),
                      .opponents = opponents};
  check_versus(*request.set);
  request.mode.goal = versus.first_to.value_or(request.mode.goal);
  if (versus.command) {
    refuse_if(bot::problem_with_outside_bot(*request.set->rules));
    bot::check_bot_command(*versus.command);
    request.opponent = {Player::Kind::outside_bot};
  } else if (!versus.two_players) {
    request.opponent = built_in_bot_from(versus);
  }
  return request;
}

Opening opening_from(const RuleLibrary& library, const GameOptions& game) {
  GameRequest request = request_from(library, game);
  if (game.practice || game.inside || game.fumen || game.queue) return practice_from(request, game);
  if (!request.set->only_versus() || game.by_bot) return request;
  VersusOptions versus;
  versus.rules = game.rules;
  versus.seed = game.seed;
  return versus_from(library, versus);
}

}  // namespace

int show_menu(const FrontEndOptions& front_end) {
  return run_app(front_end, {});
}

int play(const RuleLibrary& library, const FrontEndOptions& front_end, const GameOptions& game) {
  if (game.rules.empty())
    throw InputError(
        fmt::format("play needs a rule set: {}, or the path of a rule file", offered_rules(library)));
  if (game.page && !game.fumen) throw InputError("--page needs --fumen");
  GameStore store(platform::data_folder());
  return run_app(front_end, store, [&] { return opening_from(library, game); });
}

int play_versus(const RuleLibrary& library, const FrontEndOptions& front_end, const VersusOptions& versus) {
  GameRequest request = versus_from(library, versus);
  GameStore store(platform::data_folder());
  return run_app(front_end, store, [&] { return std::move(request); }, versus);
}

int show_room(const FrontEndOptions& front_end, const RoomRequest& request) {
  return run_app(front_end, request);
}

int watch_replay(const FrontEndOptions& front_end, Playback playback) {
  return run_app(front_end, std::move(playback));
}

int open_file(const std::string& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(path_of(file), ignored))
    throw InputError({file}, "no such file; see minowell --help");
  return run_app(FrontEndOptions{}, DroppedFile{path_of(file)});
}

int continue_game(const FrontEndOptions& front_end, const std::string& rules) {
  GameStore store(platform::data_folder());
  const std::vector<SavedGame> games = store.unfinished().wait();
  for (const SavedGame& game : games) {
    if (!rules.empty() && lower_case(game.summary.set->name) != lower_case(rules)) continue;
    if (std::optional<OpenGame> taken = store.claim(game).wait())
      return run_app(front_end, store, [&] { return std::move(*taken); });
  }
  print_warnings(store.take_warnings());
  throw InputError(rules.empty() ? "there is no unfinished game to continue"
                                 : "there is no unfinished game of " + in_quotes(rules));
}

}  // namespace minowell::cli
