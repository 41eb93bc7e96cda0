// This is a complete falling-block game for a POSIX terminal. It uses only the engine and the rule loader.
// docs/guide.md walks through it.
//
//   cmake --preset release && cmake --build build --target minimal
//   build/minimal [RULES [SEED]]        RULES is a built-in name, such as pivot, or the path of a rule file
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <random>
#include <sstream>

#include "base/text.hpp"
#include "engine/game.hpp"
#include "rules/rule_set.hpp"

using namespace minowell;

namespace {

/// Finds a built-in rule set by its name, or else reads a file. A path is relative to the file that names it.
RuleSource find_rules(const std::string& name, const RuleSource& from) {
  if (const std::optional<RuleSource> built_in = built_in_rule_source(name)) return *built_in;
  const std::filesystem::path path =
      (std::filesystem::path(from.file).parent_path() / name).lexically_normal();
  if (!std::filesystem::is_regular_file(path))
    throw InputError("there is no rule set or file named " + in_quotes(name));
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return {path.stem(), path, text.str()};
}

/// While a `RawTerminal` lives, each key arrives at once and is not echoed, and the game has a screen to
/// itself.
class RawTerminal {
 public:
  explicit RawTerminal(int lines) {
    if (tcgetattr(STDIN_FILENO, &before_) != 0) throw InputError("this game needs a terminal");
    if (winsize size{}; ioctl(STDIN_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row < lines)
      throw InputError("this game needs " + std::to_string(lines) + " lines, so make the terminal taller");
    termios raw = before_;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    std::cout << "\x1b[?1049h\x1b[?25l";  // These switch to the second screen, and hide the cursor.
  }
  RawTerminal(const RawTerminal&) = delete;
  RawTerminal& operator=(const RawTerminal&) = delete;
  ~RawTerminal() {
    std::cout << "\x1b[?25h\x1b[?1049l" << std::flush;
    tcsetattr(STDIN_FILENO, TCSANOW, &before_);
  }

 private:
  termios before_{};
};

/// Waits up to that long for a key. A terminal that has gone away counts as the key q.
std::optional<char> read_key(Millis longest) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, static_cast<int>(longest.count())) <= 0) return std::nullopt;
  char key = 0;
  return read(STDIN_FILENO, &key, 1) == 1 ? key : 'q';
}

std::optional<Action> action_for(char key) {
  // An arrow key arrives as three bytes, of which the last is A, B, C or D.
  static const std::map<char, Action> actions{
      {'D', Action::move_left}, {'C', Action::move_right}, {'B', Action::soft_drop},
      {'A', Action::rotate_cw}, {'z', Action::rotate_ccw}, {'a', Action::rotate_180},
      {' ', Action::hard_drop}, {'c', Action::hold},       {'e', Action::morph}};
  const auto found = actions.find(key);
  return found != actions.end() ? std::optional(found->second) : std::nullopt;
}

/// Returns the lines of text that stand beside the board.
std::vector<std::string> panel_of(const RuleSet& set, const Playfield& field) {
  std::string next;
  for (const QueuedPiece queued : field.previews()) next += field.rules().letter(queued.kind);
  if (field.held_kind()) next += std::string("  Hold ") + field.rules().letter(*field.held_kind());
  std::string keys = "Space drops";
  if (field.rules().allows(Action::hold)) keys += ", c holds";
  if (field.rules().allows(Action::morph)) keys += ", e morphs";
  return {set.title + ": arrows move and rotate", keys + ", q quits",
          "Score " + std::to_string(field.score().points()), "Lines " + std::to_string(field.score().lines()),
          "Next  " + next};
}

/// Returns the screen as text: the board from its top row down, with the falling piece drawn over it.
std::string picture_of(const RuleSet& set, const Playfield& field) {
  const Rules& rules = field.rules();
  const std::vector<Cell> falling = field.piece() ? rules.cells(*field.piece()) : std::vector<Cell>{};
  const std::vector<std::string> panel = panel_of(set, field);
  const int rows = rules.board.height + set.look.hidden_rows_shown;
  std::string picture = "\x1b[H";  // This moves the cursor to the top left.
  for (int line = 0; line < rows; ++line) {
    picture += '|';
    for (int x = 0; x < rules.board.width; ++x) {
      const Cell cell{x, rows - 1 - line};
      if (std::ranges::count(falling, cell) > 0) {
        picture += "[]";
      } else {
        picture += field.board().blocked(cell) ? "##" : " .";
      }
    }
    picture += "|  " + (line < std::ssize(panel) ? panel[line] : "") + "\x1b[K\n";
  }
  return picture + '+' + std::string(static_cast<std::size_t>(2) * rules.board.width, '-') + '+';
}

/// This is the game loop: draw, wait for a key or for the game's next timer, catch up with the clock, and
/// act.
void play(const RuleSet& set, Game& game) {
  const RawTerminal terminal(set.rules->board.height + set.look.hidden_rows_shown + 1);
  const auto start = std::chrono::steady_clock::now();
  while (!game.over()) {
    std::cout << picture_of(set, game.field()) << std::flush;
    const std::optional<char> key = read_key(std::chrono::ceil<Millis>(game.deadline() - game.now()));
    game.advance_to(std::chrono::floor<Millis>(std::chrono::steady_clock::now() - start));
    if (key == 'q' || key == '\x03') return;  // The second is Ctrl-C.
    if (const std::optional<Action> action = action_for(key.value_or(0))) game.tap(*action);
  }
}

}  // namespace

// A `try` may stand for the whole body of a function, as it does here.
int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const std::optional<std::uint64_t> seed =
      arguments.size() > 1 ? whole_number<std::uint64_t>(arguments[1]) : std::random_device()();
  if (!seed || arguments.size() > 2)
    throw InputError("the arguments are [RULES [SEED]], and a seed is a whole number");

  const RuleSet set =
      read_rule_set({find_rules(arguments.empty() ? "modern" : arguments[0], {}), find_rules});
  Game game({.rules = set.rules, .seed = *seed});
  play(set, game);

  const Playfield& field = game.field();
  if (field.ending()) std::cout << (is_win(*field.ending()) ? "You won. " : "Game over. ");
  std::cout << "Score " << field.score().points() << ", lines " << field.score().lines() << ".\n";
} catch (const std::exception& error) {
  std::cerr << "minimal: " << error.what() << '\n';
  return 2;
}
