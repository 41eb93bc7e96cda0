#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <span>

#include "bot/strength.hpp"
#include "cli/commands.hpp"
#include "cli/completion.hpp"
#include "fumen/fumen.hpp"
#include "platform/system.hpp"
#include "rules/mode_choice.hpp"
#include "store/player_files.hpp"

namespace minowell::cli {
namespace {

/// Adds an option that takes a whole number in a range. CLI11 itself would take "-1" for a huge unsigned
/// number, and "010" for eight.
template <class Number>
void add_number(CLI::App& command, const char* name, std::optional<Number>& number, const std::string& help,
                std::type_identity_t<Number> lowest = 0,
                std::type_identity_t<Number> highest = std::numeric_limits<Number>::max()) {
  const auto read = [name, &number, lowest, highest](const CLI::results_t& words) {
    const std::string& text = words.front();
    number = whole_number<Number>(text);
    if (!number || *number < lowest || *number > highest)
      throw InputError(fmt::format("{} needs a whole number from {} to {}, not {}", name, lowest, highest,
                                   in_quotes(text)));
    return true;
  };
  command.add_option(name, CLI::callback_t(read), help)->type_name("N");
}

/// Returns whether a word has a dot or a slash in it, as no subcommand or option does.
bool names_a_file(const std::string& word) {
  return !word.starts_with('-') && word.find_first_of("./\\") != std::string::npos;
}

/// `CommandLine` declares every subcommand and option, reads the arguments, and runs the chosen subcommand.
class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "minowell " MINOWELL_VERSION, "Print the version and exit");
    app_.require_subcommand(0, 1);
    app_.allow_windows_style_options(false);  // On Windows too, a path may begin with a slash.
    add_front_end_options(app_);
    add_games();
    add_serve();
    add_join();
    add_records();
    add_backups();
    add_bots();
    add_solve();
    add_rules();
    add_sim();
  }

  int run(std::vector<std::string> arguments) {
    if (!arguments.empty() && arguments.front() == "--complete")
      return print_completions(app_, library_, std::span(arguments).subspan(1));
    spell_out_play(arguments);
    if (!arguments.empty() && arguments.front().find("://") != std::string::npos)
      arguments.insert(arguments.begin(), "join");
    // A desktop starts the program like this when a file is double-clicked.
    if (arguments.size() == 1 && names_a_file(arguments.front())) return open_file(arguments.front());
    try {
      app_.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& asked) {
      return app_.exit(asked);
    } catch (const CLI::ParseError& error) {
      throw InputError(explained(error));
    }
    return chosen_ ? chosen_() : show_menu(front_end_);
  }

 private:
  using Work = std::function<int()>;

  static constexpr const char* about_rules = "A rule set's name, or the path of a rule file";
  static constexpr const char* about_versus_rules =
      "modern (the default), league, or any rule file that has attack";
  static constexpr int longest_thinking_ms = 5000;
  static constexpr const char* about_thinking =
      "Thinking time per piece in ms, for level 5 and outside bots (default 50; 200 with an outside bot)";

  /// Lets the name of a rule set, or a rule file, stand for `play` with it.
  void spell_out_play(std::vector<std::string>& arguments) const {
    const auto is_command = [&](const std::string& word) {
      return !app_.get_subcommands([&](const CLI::App* inner) { return inner->check_name(word); }).empty();
    };
    if (arguments.empty() || std::ranges::any_of(arguments, is_command)) return;
    const std::vector<std::string> names = library_.names();
    for (std::size_t at = 0; at < arguments.size(); at += arguments[at] == "--lang" ? 2 : 1) {
      const std::string word = lower_case(arguments[at]);
      const bool names_rules =
          word.ends_with(".toml") || word.starts_with("built-in:") || std::ranges::count(names, word) > 0;
      if (names_rules) arguments.insert(arguments.begin(), "play");
      // Any other first word is a mistaken subcommand, and is the one to blame.
      if (names_rules || (at == 0 && !word.starts_with('-'))) return;
    }
  }

  /// Finds a word that belongs after a subcommand: "check" gives "rules check", and "inside" gives "play
  /// --inside".
  std::string place_of_word(const std::string& word) const {
    for (const CLI::App* const command : app_.get_subcommands({})) {
      if (!command->get_subcommands([&](const CLI::App* inner) { return inner->check_name(word); }).empty())
        return command->get_name() + ' ' + word;
    }
    const bool is_flag = app_.get_subcommand("play")->get_option_no_throw("--" + word) != nullptr;
    return is_flag ? "play --" + word : "";
  }

  /// Returns the error's message with a suggestion of what was meant, or else a pointer to the right --help.
  std::string explained(const CLI::ParseError& error) const {
    std::string words = "minowell";
    const CLI::App* command = &app_;
    while (!command->get_subcommands().empty()) {
      command = command->get_subcommands().front();
      words += ' ' + command->get_name();
    }
    std::vector<std::string> known;
    for (const CLI::App* const inner : command->get_subcommands({})) known.push_back(inner->get_name());
    for (const CLI::Option* const option : command->get_options()) known.push_back(option->get_name());
    if (command == &app_) std::ranges::copy(library_.names(), std::back_inserter(known));
    const std::vector<std::string> strays = command->remaining();
    std::string advice = strays.empty() ? "" : suggestion(strays.front(), known);
    if (command == &app_ && !strays.empty()) {
      if (const std::string place = place_of_word(strays.front()); !place.empty())
        advice = "; did you mean " + in_quotes(place) + "?";
    }
    return error.what() + (advice.empty() ? "; see " + words + " --help" : advice);
  }

  /// Adds a subcommand. Where subcommands are nested, as in `rules show`, only the inner one does its work.
  CLI::App& add(CLI::App& parent, const char* name, const char* help, Work work) {
    return *parent.add_subcommand(name, help)
                ->require_subcommand(0, 1)
                ->preparse_callback([this, work = std::move(work)](std::size_t) { chosen_ = work; });
  }

  void add_front_end_options(CLI::App& command) {
    command.add_option("--lang", front_end_.language, "The language: en, zh or vi")->type_name("LANGUAGE");
    command.add_flag("--window", front_end_.window, "Play in a window (the default when there is a display)");
    command.add_flag("--terminal", front_end_.terminal,
                     "Play in the terminal (the default when there is no display)");
  }

  void add_games() {
    CLI::App& game = add(app_, "play", "Start a game without going through the menu",
                         [this] { return play(library_, front_end_, game_); });
    game.add_option("RULES", game_.rules, about_rules);
    game.add_option("--mode", game_.mode,
                    "marathon, sprint, ultra, dig or zen (for rule sets with modes, such as modern)")
        ->type_name("MODE");
    game.add_option("--goal", game_.goal, "The mode's goal in lines, or \"endless\" for marathon")
        ->type_name("N");
    add_number(game, "--level", game_.level, "The starting level", 0, 999);
    add_number(game, "--seed", game_.seed, "The randomizer's seed, for the same pieces every time");
    game.add_flag("--bot", game_.by_bot, "Watch the bot play");
    game.add_flag("--practice", game_.practice, "Practise, with undo and hints; nothing is recorded");
    game.add_flag("--inside", game_.inside,
                  "Practise with the Inside view open, which shows how the game works");
    game.add_option("--fumen", game_.fumen, "Practise from a position given as a fumen code or link")
        ->type_name("DATA");
    add_number(game, "--page", game_.page, "The page of that fumen; the first by default", 1,
               fumen::max_pages);
    game.add_option("--queue", game_.queue,
                    "Practise with these pieces first, or with a pattern such as T,*p7")
        ->type_name("PATTERN");
    add_front_end_options(game);

    CLI::App& versus = add(app_, "versus", "Play against up to seven bots, an outside bot or a second player",
                           [this] { return play_versus(library_, front_end_, versus_); });
    versus.add_option("--rules", versus_.rules, about_versus_rules)->type_name("RULES");
    add_number(versus, "--opponents", versus_.opponents,
               "How many bots to play a free-for-all against; 1 by default", 1, max_seats - 1);
    add_number(versus, "--level", versus_.level, "The bot's level, from 1 (the default) to 5", 1,
               bot::highest_level);
    add_number(versus, "--skill", versus_.skill,
               "How well the bot plays, from 1 to 8; that of --level, or else 3, by default", 1,
               bot::highest_skill);
    versus
        .add_option("--pps", versus_.pps,
                    "The bot's pieces per second, from 0.3 to 6; that of --level, or else 1, by default")
        ->type_name("PPS");
    versus.add_option("--bot", versus_.command, "A command that speaks the Tetris Bot Protocol")
        ->type_name("COMMAND");
    versus.add_flag("--two-players", versus_.two_players,
                    "Play against a second person, at one keyboard or with controllers");
    add_number(versus, "--first-to", versus_.first_to,
               "How many rounds win the match; 2 by default, and 1 in a free-for-all", 1,
               goals_of(Mode::Kind::versus).back());
    add_number(versus, "--think", versus_.thinking_ms, about_thinking, 1, longest_thinking_ms);
    add_number(versus, "--seed", versus_.seed, "The randomizer's seed, for the same pieces every time");
    add_front_end_options(versus);

    CLI::App& resume = add(app_, "continue", "Continue the latest unfinished game",
                           [this] { return continue_game(front_end_, subject_); });
    resume.add_option("RULES", subject_, "Continue only a game of this rule set");
    add_front_end_options(resume);
  }

  void add_serve() {
    CLI::App& serve = add(app_, "serve", "Run a server for online play, with the web page if there is one",
                          [this] { return serve_rooms(serve_); });
    serve
        .add_option("--listen", serve_.address,
                    "The IP address to listen on: 127.0.0.1 by default, and 0.0.0.0 for all")
        ->type_name("ADDRESS");
    add_number(serve, "--port", serve_.port, "The port: 8317 by default, and 0 for any free one", 0, 65535);
    serve
        .add_option("--page", serve_.page,
                    "The web page's folder; by default the one that was built or installed")
        ->type_name("FOLDER");
    serve
        .add_option("--origin", serve_.origins, "Also let the page at this address connect; may be repeated")
        ->type_name("URL")
        ->allow_extra_args(false);
    serve.add_flag("--behind-proxy", serve_.behind_proxy, "Take each player's address from X-Forwarded-For");
    add_number(serve, "--per-address", serve_.per_address,
               "How many players may share one address; 64 by default", 1, 5000);
    add_number(serve, "--grace", serve_.grace_seconds,
               "How many seconds running rounds get after SIGTERM; 60 by default", 0, 3600);
  }

  void add_join() {
    CLI::App& join = add(app_, "join", "Join a room on a server, or make one",
                         [this] { return join_room(front_end_, join_); });
    join.add_option("LINK", join_.link,
                    "The room's link, URL/CODE; with --create, the server's URL alone will do")
        ->required();
    join.add_option("--name", join_.name, "The name by which the others see you")->type_name("NAME");
    join.add_flag("--watch", join_.watch, "Watch, and do not play");
    join.add_flag("--create", join_.create, "Make the room");
    join.add_option("--rules", join_.rules,
                    "The new room's built-in rule set: modern by default; one with no attack is raced")
        ->type_name("RULES");
    join.add_option("--mode", join_.mode, "Race in this mode: marathon, sprint, ultra or dig")
        ->type_name("MODE");
    join.add_option("--goal", join_.goal, "The mode's goal in lines, or \"endless\" for marathon")
        ->type_name("N");
    add_number(join, "--first-to", join_.first_to, "How many rounds win a battle; 2 by default", 1,
               goals_of(Mode::Kind::versus).back());
    add_number(join, "--players", join_.players,
               "Start as soon as this many are ready; by default, when all are", 2, max_seats);
    join.add_option("--bot", join_.bot,
                    "Have the bot play one match with no screen, at a level from 1 to 5 or at SKILL@PPS")
        ->type_name("LEVEL");
    join.add_flag("--json", join_.json,
                  "With --bot or --watch, open no screen, and print the match's result as JSON");
    add_front_end_options(join);
  }

  void add_records() {
    CLI::App& scores = add(app_, "scores", "Print your best results and your latest games",
                           [this] { return print_scores(scores_); });
    scores.add_flag("--json", scores_.json, "Print all finished games as a JSON array, the newest first");
    scores.add_flag("--csv", scores_.csv, "Print all finished games as CSV, for a spreadsheet");
    add_number(scores, "--limit", scores_.limit, "How many of the latest games to print");

    constexpr const char* either = "A replay file, or a game's id from `minowell scores`";
    CLI::App& replay =
        *app_.add_subcommand("replay", "Export, watch, verify or review a replay")->require_subcommand(1);
    CLI::App& save = add(replay, "export", "Write a finished game to a file",
                         [this] { return export_replay(subject_, file_, as_fumen_); });
    save.add_option("REPLAY", subject_, either)->required();
    save.add_option("FILE", file_, "The file to write; such files end in .mwr")->required();
    save.add_flag("--fumen", as_fumen_, "Write a fumen code instead, with a page for each piece");
    CLI::App& review = add(replay, "review", "Have the coach name a game's five costliest mistakes",
                           [this] { return review_replay(subject_, player_.value_or(1), as_json_); });
    review.add_option("REPLAY", subject_, either)->required();
    add_number(review, "--player", player_, "Which player of a match to review; the first by default", 1,
               max_seats);
    review.add_flag("--json", as_json_, "Print JSON, with the cost of every move");
    CLI::App& watch = add(replay, "watch", "Show a replay",
                          [this] { return watch_replay(front_end_, find_replay(subject_)); });
    watch.add_option("REPLAY", subject_, either)->required();
    add_front_end_options(watch);
    add(replay, "verify", "Check that a replay is undamaged and gives its recorded result",
        [this] { return verify_replay(subject_); })
        .add_option("REPLAY", subject_, either)
        ->required();
  }

  void add_backups() {
    add(app_, "backup", "Save all your games, settings and files as one file",
        [this] { return back_up(file_); })
        .add_option("FILE", file_, "The file to write; such files end in .mwb")
        ->required();
    add(app_, "restore", "Add what a backup has to your games, settings and files",
        [this] { return restore(file_); })
        .add_option("FILE", file_, "A backup, from this machine, another one or the browser")
        ->required();
  }

  void add_bots() {
    add(app_, "bot", "Run the built-in bot for another program, over the Tetris Bot Protocol", serve_as_bot);

    CLI::App& match = add(app_, "match", "Play two bots against each other with no screen",
                          [this] { return play_match(library_, match_); });
    match
        .add_option("A", match_.bots[0],
                    "The first bot: a level from 1 to 5, \"bot\" for level 5, SKILL@PPS such as 4@1.5, "
                    "or an outside bot's command")
        ->required();
    match.add_option("B", match_.bots[1], "The second bot, given in the same way")->required();
    match.add_option("--rules", match_.rules, about_versus_rules)->type_name("RULES");
    add_number(match, "--games", match_.games, "How many games; 10 by default", 1, 1'000'000);
    add_number(match, "--think", match_.thinking_ms, about_thinking, 1, longest_thinking_ms);
    add_number(match, "--seed", match_.seed, "The first game's seed; 0 by default");

    CLI::App& perft = add(app_, "perft", "Count the ways to place some pieces under the modern rules",
                          [this] { return count_placements(perft_); });
    perft.add_option("--queue", perft_.queue, "The pieces in order, such as IOLJSZT")->required();
    add_number(perft, "--depth", perft_.depth, "How many of them to place; all by default");
    perft.add_option("--board", perft_.board,
                     "The starting stack: rows of letters and dots, the top row first");
  }

  void add_solve() {
    CLI::App& command = add(app_, "solve", "Count the queues with which a board has a perfect clear",
                            [this] { return solve(solve_); });
    command.add_option("--queue", solve_.queue, "The pieces, or a pattern such as T,*p3 or [^T]!")
        ->type_name("PATTERN")
        ->required();
    command
        .add_option("--board", solve_.board,
                    "The stack: rows of letters and dots, the top row first; empty by default")
        ->type_name("ROWS");
    command.add_option("--fumen", solve_.fumen, "The stack, as a fumen code or link")->type_name("DATA");
    add_number(command, "--page", solve_.page, "The page of that fumen; the first by default", 1,
               fumen::max_pages);
    command.add_option("--hold", solve_.hold, "The piece that is in hold")->type_name("PIECE");
    add_number(command, "--rows", solve_.rows,
               "How many rows to clear: 4 by default, and at most 6 that are not full", 1,
               movegen::Stack::rows);
    add_number(command, "--threads", solve_.threads, "How many threads to use; one for each core by default",
               1, 256);
    command.add_flag("--all", solve_.all, "Print all the solutions found, and all the queues that fail");
    command.add_flag("--json", solve_.json, "Print all that as one JSON object");
  }

  void add_rules() {
    CLI::App& rules = add(app_, "rules", "List the rule sets, or show or check one",
                          [this] { return list_rules(library_); });
    add(rules, "show", "Print a complete, commented rule file",
        [this] { return show_rules(library_, subject_); })
        .add_option("RULES", subject_, about_rules)
        ->required();
    add(rules, "check", "Check a rule file for mistakes", [this] { return check_rules(library_, subject_); })
        .add_option("FILE", subject_, "The rule file")
        ->required();
  }

  void add_sim() {
    add(app_, "sim", "Play a scenario with no screen, and print states as JSON", [this] {
      return simulate(library_, subject_);
    }).add_option("FILE", subject_, "The scenario; standard input if left out");
  }

  CLI::App app_{
      "A falling-block game. Run it with no arguments for the menu, or name a rule set or a replay file.",
      "minowell"};
  RuleLibrary library_{PlayerFolders::of_this_user().rules()};
  Work chosen_;
  FrontEndOptions front_end_;
  GameOptions game_;
  VersusOptions versus_;
  ServeOptions serve_;
  JoinOptions join_;
  MatchOptions match_;
  PerftOptions perft_;
  SolveOptions solve_;
  ScoreOptions scores_;
  std::optional<unsigned> player_;
  /// These hold the first and the second argument of the subcommands that have no options of their own.
  std::string subject_;
  std::string file_;
  bool as_fumen_ = false;
  bool as_json_ = false;
};

}  // namespace

void print_error(std::string_view message) {
  platform::report_error("minowell: " + std::string(message));
}

int run(const std::vector<std::string>& arguments) {
  return CommandLine().run(arguments);
}

}  // namespace minowell::cli
