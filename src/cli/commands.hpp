#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/stack.hpp"
#include "store/replay_file.hpp"
#include "store/rule_library.hpp"

// Each subcommand has a function here, which returns its exit status or throws an InputError for wrong input.

namespace minowell {
struct RoomRequest;
}  // namespace minowell

namespace minowell::cli {

inline constexpr int exit_failure = 1;
inline constexpr int exit_wrong_input = 2;

/// Runs the program with its arguments, not counting its own name, and returns the exit status.
int run(const std::vector<std::string>& arguments);

/// Prints a line on standard error, with the program's name before it.
void print_error(std::string_view message);

struct FrontEndOptions {
  std::optional<std::string> language;
  bool window = false;
  bool terminal = false;
};

struct GameOptions {
  std::string rules;
  std::optional<int> level;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> mode;
  std::optional<std::string> goal;
  bool by_bot = false;
  bool practice = false;
  bool inside = false;
  std::optional<std::string> fumen;
  std::optional<unsigned> page;
  std::optional<std::string> queue;
};

struct VersusOptions {
  std::string rules = default_rules_name;
  std::optional<int> opponents;
  std::optional<int> level;
  std::optional<int> skill;
  std::optional<std::string> pps;
  std::optional<std::string> command;
  bool two_players = false;
  std::optional<int> first_to;
  std::optional<int> thinking_ms;
  std::optional<std::uint64_t> seed;
};

int show_menu(const FrontEndOptions& front_end);
int play(const RuleLibrary& library, const FrontEndOptions& front_end, const GameOptions& game);
int play_versus(const RuleLibrary& library, const FrontEndOptions& front_end, const VersusOptions& versus);
/// Continues the latest unfinished game. If `rules` is not empty, only games of that rule set count.
int continue_game(const FrontEndOptions& front_end, const std::string& rules);
int watch_replay(const FrontEndOptions& front_end, Playback playback);
int open_file(const std::string& file);

struct ServeOptions {
  std::string address = "127.0.0.1";
  std::optional<int> port;
  std::optional<std::string> page;
  std::vector<std::string> origins;
  bool behind_proxy = false;
  std::optional<int> per_address;
  std::optional<int> grace_seconds;
};

int serve_rooms(const ServeOptions& options);

struct JoinOptions {
  std::string link;
  std::optional<std::string> name;
  bool watch = false;
  bool create = false;
  std::optional<std::string> rules;
  std::optional<std::string> mode;
  std::optional<std::string> goal;
  std::optional<int> first_to;
  std::optional<int> players;
  std::optional<std::string> bot;
  bool json = false;
};

int join_room(const FrontEndOptions& front_end, const JoinOptions& options);
/// Opens the window or the terminal at a room.
int show_room(const FrontEndOptions& front_end, const RoomRequest& request);

int list_rules(const RuleLibrary& library);
int show_rules(const RuleLibrary& library, const std::string& reference);
int check_rules(const RuleLibrary& library, const std::string& reference);

/// Reads standard input if `file` is empty or "-".
int simulate(const RuleLibrary& library, const std::string& file);

struct PerftOptions {
  std::string queue;
  std::optional<unsigned> depth;
  std::string board;
};

int count_placements(const PerftOptions& options);
/// Reads the rows that `--board` was given.
movegen::Stack read_stack(std::string_view board);

struct SolveOptions {
  std::string queue;
  std::optional<std::string> board;
  std::optional<std::string> fumen;
  std::optional<unsigned> page;
  std::optional<std::string> hold;
  std::optional<int> rows;
  std::optional<unsigned> threads;
  bool all = false;
  bool json = false;
};

int solve(const SolveOptions& options);
int serve_as_bot();

struct MatchOptions {
  std::string rules = default_rules_name;
  std::array<std::string, 2> bots;
  std::optional<int> games;
  std::optional<int> thinking_ms;
  std::optional<std::uint64_t> seed;
};

int play_match(const RuleLibrary& library, const MatchOptions& options);
Millis thinking_time_of(std::optional<int> milliseconds, bool with_outside_bot);
/// Returns the built-in bot that a name stands for: a level such as "3", or a skill and a speed such as
/// "4@1.5". Any other name is an outside bot's command.
std::optional<Player> built_in_bot_named(const std::string& name);
/// Reads pieces per second, such as "1.5", as a bot's speed in tenths. `what` names the text in an error.
int read_speed(std::string_view pps, std::string_view what);

struct ScoreOptions {
  bool json = false;
  bool csv = false;
  std::optional<unsigned> limit;
};

int print_scores(const ScoreOptions& options);

int back_up(const std::string& file);
int restore(const std::string& file);

/// A number is a game's id, unless there is a file of that name.
Playback find_replay(const std::string& file_or_id, Viewpoint viewpoint = Viewpoint::own_seat);
int export_replay(const std::string& file_or_id, const std::string& file, bool as_fumen);
int review_replay(const std::string& file_or_id, unsigned player, bool json);
int verify_replay(const std::string& file_or_id);

}  // namespace minowell::cli
