#include "formats/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "formats/diagram.hpp"
#include "formats/modes.hpp"
#include "formats/state_json.hpp"

namespace minowell {
namespace {

constexpr std::int64_t longest_game_ms = 100'000'000'000;
constexpr auto set_up_commands =
    std::to_array<std::string_view>({"seed", "queue", "board", "fumen", "level", "mode", "handling"});

template <class Number>
Number read_number(std::string_view what, std::string_view word, Number lowest, Number highest) {
  const std::optional<Number> number = whole_number<Number>(word);
  if (!number || *number < lowest || *number > highest) {
    throw Fault(
        fmt::format("{} needs a whole number from {} to {}, not {}", what, lowest, highest, cited(word)));
  }
  return *number;
}

std::string_view only_argument(std::string_view command, std::span<const std::string_view> arguments) {
  if (arguments.size() != 1)
    throw Fault(fmt::format("{} takes one value, not {}", command, arguments.size()));
  return arguments.front();
}

Action read_action(std::string_view word) {
  if (const auto action = action_names.find(lower_case(word))) return *action;
  const std::vector<std::string> known(action_names.words.begin(), action_names.words.end());
  throw Fault("unknown action " + cited(word) + suggestion(lower_case(word), known));
}

/// Tells a row that begins with a filled cell, such as "#...######", from a comment such as "#important".
bool is_row_of(const Rules& rules, std::string_view word) {
  const auto is_cell = [&](char c) {
    return std::string_view(".#XG").find(c) != std::string_view::npos || rules.kind_with_letter(c);
  };
  return std::ssize(word) == rules.well.width && std::ranges::all_of(upper_case(word), is_cell);
}

/// Reads a piece's letter, and the number of its state if that follows.
Deal read_deal(const RuleSet& set, std::string_view word) {
  const std::optional<int> kind = set.rules->kind_with_letter(upper_case(word).front());
  const std::optional<int> state = word.size() == 1 ? 0 : whole_number<int>(word.substr(1));
  if (!kind || !state) throw Fault(fmt::format("{} has no piece {}", set.name, cited(word)));
  const int states = set.rules->kinds[*kind].state_count();
  if (*state < 0 || *state >= states)
    throw Fault(fmt::format("{}: this piece has the states 0 to {}", cited(word), states - 1));
  return {*kind, *state};
}

[[noreturn]] void refuse_command(std::string_view word) {
  std::vector<std::string> known{"rules", "press", "release", "garbage", "wait", "show"};
  known.insert(known.end(), set_up_commands.begin(), set_up_commands.end());
  known.insert(known.end(), action_names.words.begin(), action_names.words.end());
  throw Fault("unknown command " + cited(word) + suggestion(lower_case(word), known));
}

}  // namespace

std::optional<std::string> Scenario::run(std::string_view line) {
  ++place_.line;
  try {
    if (line.size() > max_text_bytes) throw Fault("longer than 1 MiB");
    // Not just on the first line: files are joined with their byte-order marks.
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    if (line.find('\0') != std::string_view::npos) throw Fault("not text; save the file as UTF-8");
    std::vector<std::string_view> words = words_of(line);
    const bool has_rows = rule_set_ && !words.empty() && lower_case(words.front()) == "board";
    const auto begins_comment = [&](std::string_view word) {
      return word.starts_with('#') && !(has_rows && is_row_of(*setup_.rules, word));
    };
    words.erase(std::ranges::find_if(words, begins_comment), words.end());
    return words.empty() ? std::nullopt : obey(words);
  } catch (const Fault& fault) {
    throw Fault(fmt::format("{}: line {}: {}", place_.file, place_.line, fault.what()));
  }
}

std::optional<std::string> Scenario::obey(Words words) {
  const std::string command = lower_case(words.front());
  const Words arguments = words.subspan(1);
  if (command == "rules") {
    if (arguments.empty()) throw Fault("rules needs a name or a path");
    rule_set_ = load_({arguments.front().begin(), arguments.back().end()});  // A path may hold spaces.
    setup_ = {.rules = rule_set_->rules};
    game_.reset();
  } else if (command == "show") {
    if (!arguments.empty()) throw Fault("show takes no value; a comment begins with #");
    return state_json(game());
  } else if (command == "wait") {
    const Millis span{
        read_number<std::int64_t>(command, only_argument(command, arguments), 0, 1'000'000'000)};
    if (game().now() + span > Millis{longest_game_ms}) throw Fault("the game is too long");
    game().advance_to(game().now() + span);
  } else if (command == "garbage") {
    if (arguments.size() != 2) throw Fault("garbage takes a number of rows and the column of their hole");
    const int rows = read_number("the rows of garbage", arguments[0], 1, 1000);
    const int hole = read_number("the column of the hole", arguments[1], 0, game().rules().well.width - 1);
    if (game().field().garbage_waiting() + rows > 10'000)
      throw Fault("up to 10,000 rows of garbage can wait");
    game().receive(rows, hole);
  } else if (command == "press") {
    game().press(read_action(only_argument(command, arguments)));
  } else if (command == "release") {
    game().release(read_action(only_argument(command, arguments)));
  } else if (action_names.find(command)) {
    for (const std::string_view word : words) game().tap(read_action(word));
  } else if (!set_up(command, arguments)) {
    refuse_command(words.front());
  }
  return std::nullopt;
}

bool Scenario::set_up(const std::string& command, Words arguments) {
  if (std::ranges::find(set_up_commands, command) == set_up_commands.end()) return false;
  if (!rule_set_) throw Fault(command + " must come after a rules line");
  if (game_) throw Fault(command + " must come before the game starts, straight after the rules line");
  if (arguments.empty()) throw Fault(command + " needs a value");
  if (command == "seed") {
    setup_.seed = read_number<std::uint64_t>(command, only_argument(command, arguments), 0,
                                             std::numeric_limits<std::uint64_t>::max());
  } else if (command == "level") {
    const LevelRules& levels = setup_.rules->levels;
    setup_.level =
        read_number(command, only_argument(command, arguments), levels.first, levels.highest_start);
  } else if (command == "mode") {
    if (arguments.size() > 2) throw Fault("mode takes a name, and perhaps a goal");
    setup_.mode = read_mode(*rule_set_, arguments[0],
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
    for (const auto* start = word.begin(); start != word.end();) {
      const auto* const next = std::find_if(start + 1, word.end(), is_letter);
      if (setup_.queue.size() == longest_queue) throw Fault("a queue holds up to 1,000,000 pieces");
      setup_.queue.push_back(read_deal(*rule_set_, {start, next}));
      start = next;
    }
  }
}

void Scenario::add_to_stack(Words rows) {
  const WellRules& well = setup_.rules->well;
  if (std::ssize(setup_.stack) + std::ssize(rows) > well.rows()) {
    throw Fault(fmt::format("the board has more rows than the well's {}", well.rows()));
  }
  for (const std::string_view word : rows) {
    const std::string row = read_row(word).value_or("");
    if (row.empty())
      throw Fault(
          fmt::format("board row {} may hold only letters and dots, or # for a filled cell", cited(word)));
    if (std::ssize(row) != well.width) {
      throw Fault(
          fmt::format("board row {} is {} wide, but the well is {}", cited(word), row.size(), well.width));
    }
    setup_.stack.push_back(row);
  }
}

void Scenario::take_fumen(Words arguments) {
  if (arguments.size() > 2) throw Fault("fumen takes a code or a link, and perhaps a page");
  fumen::check_width(setup_.rules->well.width);
  const std::vector<fumen::Page> pages = fumen::read(arguments[0]);
  const std::size_t page =
      arguments.size() > 1 ? read_number<std::size_t>("the page", arguments[1], 1, pages.size()) : 1;
  const Diagram diagram{pages[page - 1].stack};
  diagram.check(*setup_.rules);
  setup_.stack = diagram.stack;
}

void Scenario::set_handling(Words settings) {
  Handling& handling = setup_.handling;
  for (const std::string_view word : settings) {
    const std::string setting = lower_case(word);
    const std::string name = setting.substr(0, setting.find('='));
    const std::string value = setting.substr(std::min(name.size() + 1, setting.size()));
    const std::map<std::string, Millis*> times{{"das", &handling.das},
                                               {"arr", &handling.arr},
                                               {"das_cut", &handling.das_cut},
                                               {"drop_guard", &handling.drop_guard}};
    if (times.contains(name)) {
      *times.at(name) = Millis{read_number(name, value, 0, Handling::longest_ms)};
    } else if (name == "sdf") {
      handling.sdf = value == "max" ? Handling::instant
                                    : read_number("sdf, unless it is max,", value, 1, Handling::highest_sdf);
    } else {
      throw Fault("handling takes das=MS, arr=MS, sdf=FACTOR, das_cut=MS and drop_guard=MS, not " +
                  cited(word));
    }
  }
}

Game& Scenario::game() {
  if (!rule_set_) throw Fault("there is no game yet; begin with a line such as: rules modern");
  if (!game_) game_.emplace(setup_);
  return *game_;
}

}  // namespace minowell
