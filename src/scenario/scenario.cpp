#include "scenario/scenario.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "rules/mode_choice.hpp"
#include "scenario/setup.hpp"
#include "scenario/state_json.hpp"

namespace minowell {
namespace {

constexpr std::int64_t longest_scenario_ms = 100'000'000'000;
constexpr auto config_commands =
    std::to_array<std::string_view>({"seed", "queue", "board", "fumen", "level", "mode", "handling"});

template <class Number>
Number read_number(std::string_view what, std::string_view word, Number lowest, Number highest) {
  const std::optional<Number> number = whole_number<Number>(word);
  if (!number || *number < lowest || *number > highest) {
    throw InputError(
        fmt::format("{} needs a whole number from {} to {}, not {}", what, lowest, highest, in_quotes(word)));
  }
  return *number;
}

std::string_view only_argument(std::string_view command, std::span<const std::string_view> arguments) {
  if (arguments.size() != 1)
    throw InputError(fmt::format("{} takes one value, not {}", command, arguments.size()));
  return arguments.front();
}

std::vector<std::string> command_names() {
  std::vector<std::string> known{"rules", "press", "release", "garbage", "wait", "show"};
  known.insert(known.end(), config_commands.begin(), config_commands.end());
  return known;
}

/// Returns a suggestion if the word looks like a misspelling of one of `known`, and otherwise lists them.
std::string advice_for(std::string_view word, const std::vector<std::string>& known) {
  const std::string advice = suggestion(lower_case(word), known);
  return advice.empty() ? fmt::format("; expected one of {}", fmt::join(known, ", ")) : advice;
}

Action read_action(std::string_view word) {
  if (const auto action = action_names.find(lower_case(word))) return *action;
  if (std::ranges::count(command_names(), lower_case(word)) > 0)
    throw InputError(in_quotes(word) + " is not an action, and needs a line of its own");
  throw InputError("unknown action " + in_quotes(word) +
                   advice_for(word, {action_names.entries.begin(), action_names.entries.end()}));
}

/// Tells a row that begins with a filled cell, such as "#...######", from a comment such as "#important".
bool is_row_of(const Rules& rules, std::string_view word) {
  const auto is_cell = [&](char c) {
    return std::string_view(".#XG").find(c) != std::string_view::npos || rules.kind_with_letter(c);
  };
  return std::ssize(word) == rules.board.width && std::ranges::all_of(upper_case(word), is_cell);
}

/// Reads a piece's letter, and the number of its state if that follows.
QueuedPiece read_queued_piece(const RuleSet& set, std::string_view word) {
  const std::optional<PieceKind> kind = set.rules->kind_with_letter(upper_case(word).front());
  const std::optional<int> state = word.size() == 1 ? 0 : whole_number<int>(word.substr(1));
  if (!kind || !state) throw InputError(fmt::format("{} has no piece {}", set.name, in_quotes(word)));
  const int states = set.rules->piece(*kind).state_count();
  if (*state < 0 || *state >= states)
    throw InputError(fmt::format("{}: this piece has the states 0 to {}", in_quotes(word), states - 1));
  return {*kind, static_cast<RotationState>(*state)};
}

[[noreturn]] void refuse_command(std::string_view word) {
  std::vector<std::string> known = command_names();
  known.insert(known.end(), action_names.entries.begin(), action_names.entries.end());
  throw InputError("unknown command " + in_quotes(word) + advice_for(word, known));
}

}  // namespace

std::optional<std::string> Scenario::run(std::string_view line) {
  ++place_.line;
  try {
    if (line.size() > max_text_bytes) throw InputError("longer than 1 MiB");
    // A byte-order mark may begin any line, because joining files keeps the mark of each.
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    if (line.find('\0') != std::string_view::npos) throw InputError("not text; save the file as UTF-8");
    std::vector<std::string_view> words = words_of(line);
    const bool has_rows = rule_set_ && !words.empty() && lower_case(words.front()) == "board";
    const auto begins_comment = [&](std::string_view word) {
      return word.starts_with('#') && !(has_rows && is_row_of(*config_.rules, word));
    };
    words.erase(std::ranges::find_if(words, begins_comment), words.end());
    return words.empty() ? std::nullopt : run_command(words);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: line {}: {}", place_.file, place_.line, error.what()));
  }
}

std::optional<std::string> Scenario::run_command(Words words) {
  const std::string command = lower_case(words.front());
  const Words arguments = words.subspan(1);
  if (!arguments.empty() && arguments.front() == "=")
    throw InputError(
        "a scenario has no = after a command, as a rule file does; a line is like this: rules modern");
  if (command == "rules") {
    if (arguments.empty()) throw InputError("rules needs a name or a path");
    rule_set_ = load_({arguments.front().begin(), arguments.back().end()});  // A path may hold spaces.
    config_ = {.rules = rule_set_->rules};
    game_.reset();
  } else if (command == "show") {
    if (!arguments.empty()) throw InputError("show takes no value; a comment begins with #");
    return state_json(game());
  } else if (command == "wait") {
    const Millis span{
        read_number<std::int64_t>(command, only_argument(command, arguments), 0, 1'000'000'000)};
    if (game().now() + span > Millis{longest_scenario_ms}) throw InputError("the game is too long");
    game().advance_to(game().now() + span);
  } else if (command == "garbage") {
    if (arguments.size() != 2)
      throw InputError("garbage takes a number of lines and the column of their hole");
    const int lines = read_number("the lines of garbage", arguments[0], 1, 1000);
    const int hole = read_number("the column of the hole", arguments[1], 0, game().rules().board.width - 1);
    if (game().field().garbage_waiting() + lines > 10'000)
      throw InputError("up to 10,000 lines of garbage can wait");
    game().receive_garbage(lines, hole);
  } else if (command == "press") {
    game().press(read_action(only_argument(command, arguments)));
  } else if (command == "release") {
    game().release(read_action(only_argument(command, arguments)));
  } else if (action_names.find(command)) {
    for (const std::string_view word : words) game().tap(read_action(word));
  } else if (!configure(command, arguments)) {
    refuse_command(words.front());
  }
  return std::nullopt;
}

bool Scenario::configure(const std::string& command, Words arguments) {
  if (std::ranges::find(config_commands, command) == config_commands.end()) return false;
  if (!rule_set_) throw InputError(command + " must come after a rules line");
  if (game_) throw InputError(command + " must come before the game starts, straight after the rules line");
  if (arguments.empty()) throw InputError(command + " needs a value");
  if (command == "seed") {
    config_.seed = read_number<std::uint64_t>(command, only_argument(command, arguments), 0,
                                              std::numeric_limits<std::uint64_t>::max());
  } else if (command == "level") {
    const LevelRules& levels = config_.rules->levels;
    config_.level =
        read_number(command, only_argument(command, arguments), levels.first, levels.highest_start);
    refuse_if(problem_with_level(*config_.rules, *config_.level));
  } else if (command == "mode") {
    if (arguments.size() > 2) throw InputError("mode takes a name, and perhaps a goal");
    config_.mode = read_mode(*rule_set_, arguments[0],
                             arguments.size() > 1 ? std::optional(arguments[1]) : std::nullopt);
  } else if (command == "queue") {
    add_to_queue(arguments);
  } else if (command == "fumen") {
    take_fumen(arguments);
  } else if (command == "board") {
    add_to_stack(arguments);
  } else {
    set_handling(arguments);
  }
  return true;
}

void Scenario::add_to_queue(Words pieces) {
  const auto is_letter = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); };
  for (const std::string_view word : pieces) {
    for (auto start = word.begin(); start != word.end();) {
      const auto next = std::find_if(start + 1, word.end(), is_letter);
      if (config_.queue.size() == longest_queue) throw InputError("a queue holds up to 1,000,000 pieces");
      config_.queue.push_back(read_queued_piece(*rule_set_, {start, next}));
      start = next;
    }
  }
}

void Scenario::add_to_stack(Words rows) {
  for (const std::string_view word : rows) {
    const std::optional<std::string> row = read_row(word);
    if (!row)
      throw InputError(fmt::format("board row {} may hold only letters and dots, or # for a filled cell",
                                   in_quotes(word)));
    config_.stack.push_back(*row);
    refuse_if(problem_with_stack(*config_.rules, config_.stack));
  }
}

void Scenario::take_fumen(Words arguments) {
  if (arguments.size() > 2) throw InputError("fumen takes a code or a link, and perhaps a page");
  fumen::check_width(config_.rules->board.width);
  const std::vector<fumen::Page> pages = fumen::read(arguments[0]);
  const std::size_t page =
      arguments.size() > 1 ? read_number<std::size_t>("the page", arguments[1], 1, pages.size()) : 1;
  config_.stack = pages[page - 1].stack;
  refuse_if(problem_with_stack(*config_.rules, config_.stack));
}

void Scenario::set_handling(Words settings) {
  Handling& handling = config_.handling;
  for (const std::string_view word : settings) {
    const std::string setting = lower_case(word);
    const std::string name = setting.substr(0, setting.find('='));
    const std::string value = setting.substr(std::min(name.size() + 1, setting.size()));
    const std::map<std::string, Millis*> times{{"das", &handling.das},
                                               {"arr", &handling.arr},
                                               {"das_cut", &handling.das_cut},
                                               {"drop_guard", &handling.drop_guard}};
    const std::map<std::string, bool*> flags{{"irs", &handling.initial_rotation},
                                             {"ihs", &handling.initial_hold},
                                             {"soft_drop_first", &handling.soft_drop_first}};
    if (name == setting && (flags.contains(name) || times.contains(name) || name == "sdf"))
      throw InputError(
          fmt::format("{0} needs its value after an equals sign, with no spaces: {0}=VALUE", name));
    if (flags.contains(name)) {
      if (value != "on" && value != "off") throw InputError(name + " is on or off, not " + in_quotes(value));
      *flags.at(name) = value == "on";
    } else if (times.contains(name)) {
      *times.at(name) = Millis{read_number(name, value, 0, Handling::longest_ms)};
    } else if (name == "sdf") {
      handling.sdf = value == "max" ? Handling::instant
                                    : read_number("sdf, unless it is max,", value, 1, Handling::highest_sdf);
    } else {
      throw InputError(
          "handling takes das=MS, arr=MS, sdf=FACTOR, das_cut=MS, drop_guard=MS, irs=on, ihs=on and "
          "soft_drop_first=on, not " +
          in_quotes(word));
    }
  }
}

Game& Scenario::game() {
  if (!rule_set_) throw InputError("there is no game yet; begin with a line such as: rules modern");
  if (!game_) game_.emplace(config_);
  return *game_;
}

}  // namespace minowell
