// This benchmark measures how strong the bots are. Everything is played with keys, on the real engine.
//   bot_bench attack [COMMAND]   alone over the protocol; `minowell bot` by default
//   bot_bench originals [LINES]  each tutorial game to 10,000 lines, and dos to its win
//   bot_bench levels [RULES [MINUTES]]  each level of the opponent, alone
//   bot_bench skills [GAMES [SKILL]]  each skill of a tuned bot up to that one, alone, in each style
//   bot_bench master [GAMES]     the bot that the player watches, from level 0 of master
//   bot_bench league [GAMES [POSITIONS]]  the bot that knows league against one that plays as under modern
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/resource.h>

#include <array>
#include <cmath>
#include <functional>

#include "bot/beam_brain.hpp"
#include "bot/bot_players.hpp"
#include "bot/strength.hpp"
#include "bot/win_rate.hpp"
#include "store/rule_library.hpp"

namespace minowell {
namespace {

Recorder recorded(const RuleSet& set, Mode mode, std::uint64_t seed, const bot::Bot& bot,
                  const std::function<bool(const Playfield&)>& enough) {
  Worker bot_worker;
  bot::BotPlayers bots(bot_worker);
  bots.add(Seat::first, bot);
  Recorder recorder({std::make_shared<const RuleSet>(set),
                     {{{.rules = set.rules, .mode = mode, .seed = seed, .handling = bot::handling}}}});
  while (!recorder.match().over() && !enough(recorder.match().game().field())) bots.step(recorder);
  return recorder;
}

template <class... Arguments>
Game played(const RuleSet& set, Mode mode, const Arguments&... rest) {
  return recorded(set, mode, rest...).match().game();
}

std::string_view verdict(const Game& game) {
  if (!game.over()) return "still playing";
  return is_win(*game.field().ending()) ? "won" : "LOST";
}

void measure_attack(const std::string& command) {
  const RuleSet weightless =
      read_rule_set(RuleLibrary("").open({"", "", "extends = 'modern'\ntimers.fall_us = [600000000]"}));
  constexpr int games = 5;
  double sum = 0;
  double squares = 0;
  for (int seed = 1; seed <= games; ++seed) {
    const Game game = played(weightless, {}, seed, bot::outside_bot(command, bot::default_thinking_time),
                             [](const Playfield& field) { return field.stats().pieces >= 1000; });
    const Stats& stats = game.field().stats();
    const double rate = static_cast<double>(stats.attack) / std::max(1, stats.pieces);
    fmt::print("seed {}  {} pieces  {:.3f} attack per piece  {}\n", seed, stats.pieces, rate, verdict(game));
    sum += rate;
    squares += rate * rate;
  }
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  fmt::print("mean {:.3f}, standard deviation {:.3f}; peak memory {} MiB\n", sum / games,
             std::sqrt((squares - sum * sum / games) / (games - 1)), usage.ru_maxrss / 1024);
}

void measure_tutorial_games(int rows) {
  const Catalogue catalogue = RuleLibrary("").catalogue();
  for (const auto& listed : catalogue.sets) {
    const RuleSet& set = *listed;
    if (set.group != RuleSet::Group::tutorials) continue;
    const Game game = played(set, {}, 1, bot::bot_to_watch(*set.rules),
                             [&](const Playfield& field) { return field.score().lines() >= rows; });
    fmt::print("{:<6} {} rows, {} pieces, level {}: {}\n", set.name, game.field().score().lines(),
               game.field().stats().pieces, game.field().score().level(), verdict(game));
    std::fflush(stdout);
  }
}

void measure_levels(const std::string& rules, int minutes) {
  const RuleSet set = RuleLibrary("").load(rules);
  for (int level = 1; level <= bot::highest_level; ++level) {
    const int games = level <= 2 ? 20 : 1;
    MatchStats all;
    int lost = 0;
    for (int seed = 1; seed <= games; ++seed) {
      const Game game =
          played(set, {Mode::Kind::ultra, 60 * minutes}, seed, bot::bot_of_level(*set.rules, level, seed),
                 [](const Playfield&) { return false; });
      all.add(game);
      lost += is_win(*game.field().ending()) ? 0 : 1;
    }
    const double seconds = std::chrono::duration<double>(all.time).count();
    fmt::print(
        "level {}  {:.2f} pieces a second, {:.1f} attack a minute; lost {} of {} by itself within {} "
        "minutes; mean {:.0f} s\n",
        level, all.stats.pieces / seconds, 60 * all.stats.attack / seconds, lost, games, minutes,
        seconds / games);
    std::fflush(stdout);
  }
}

/// Prints a row of the table in src/bot/strength.cpp, and the figures behind it.
void measure_skills_under(const char* style, const std::string& rule_file, int most_games, int last_skill) {
  const RuleSet set = read_rule_set(RuleLibrary("").open({"", "", rule_file}));
  constexpr int speed = 15;
  // The attack of league begins to grow after this time.
  constexpr int length_in_seconds = 180;
  // This is long enough that a busy machine cuts no search short.
  constexpr Millis thinking_time{300};
  std::vector<int> row;
  for (int skill = 1; skill <= last_skill; ++skill) {
    // The two highest skills search far longer, and their games differ less.
    constexpr std::array<int, bot::highest_skill> fewer{1, 1, 1, 1, 1, 1, 4, 10};
    const int games = std::max(1, most_games / fewer.at(skill - 1));
    MatchStats all;
    int lost = 0;
    for (int seed = 1; seed <= games; ++seed) {
      const Game game = played(set, {Mode::Kind::ultra, length_in_seconds}, seed,
                               bot::opponent(*set.rules, bot::player_of({skill, speed}), seed, thinking_time),
                               [](const Playfield&) { return false; });
      all.add(game);
      lost += is_win(*game.field().ending()) ? 0 : 1;
    }
    const double pieces = all.stats.pieces;
    row.push_back(static_cast<int>(std::lround(1000 * all.stats.attack / pieces)));
    fmt::print(
        "{} skill {}  {:.3f} attack per piece, {:.2f} PPS; in 100 pieces {:.1f} quads and {:.1f} spins; "
        "lost {} of {} by itself\n",
        style, skill, all.stats.attack / pieces, pieces / std::chrono::duration<double>(all.time).count(),
        100 * all.stats.clears.back() / pieces, 100 * all.stats.spins / pieces, lost, games);
    std::fflush(stdout);
  }
  fmt::print("{}_attack{{{}}}\n", style, fmt::join(row, ", "));
}

void measure_skills(int games, int last_skill) {
  measure_skills_under("t_spin", "extends = 'modern'", games, last_skill);
  measure_skills_under("all_spin", "extends = 'league'", games, last_skill);
  measure_skills_under("stacking", "extends = 'modern'\npieces.T.spins = false", games, last_skill);
  measure_skills_under("greedy", "extends = 'modern'\ndealer.previews = 0", games, last_skill);
}

void measure_master(int games) {
  const RuleSet master = RuleLibrary("").load("master");
  const Rules& rules = *master.rules;
  int won = 0;
  for (int seed = 1; seed <= games; ++seed) {
    const auto began = std::chrono::steady_clock::now();
    const Game game =
        played(master, {}, seed, bot::bot_to_watch(rules), [](const Playfield&) { return false; });
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - began;
    const Playfield& field = game.field();
    won += is_win(*field.ending()) ? 1 : 0;
    fmt::print("seed {}  level {}, grade {}, {} points in {} s; {:.2f} ms of work a piece\n", seed,
               field.score().level(), rules.grades.names[field.score().grade(rules)], field.score().points(),
               whole_millis(game.now()).count() / 1000, taken.count() / field.stats().pieces);
    std::fflush(stdout);
  }
  fmt::print("reached level {} in {} of {} games\n", rules.levels.last, won, games);
}

/// An `AsUnderModern` brain takes any game for one of the modern rules, whose pieces must be in the same
/// order.
class AsUnderModern : public bot::BeamBrain {
 public:
  using BeamBrain::BeamBrain;

  Job<std::vector<Landing>> think(const bot::Observation& observation, const std::stop_token& stop) override {
    bot::Observation mistaken = observation;
    mistaken.rules = bot::modern_rules()->rules;
    co_return co_await BeamBrain::think(mistaken, stop);
  }
};

/// Plays one round between two bots, and returns the match as it ended.
Match duel(const RuleSet& set, std::uint64_t seed, const bot::Bot& first, const bot::Bot& second) {
  Worker bot_worker;
  bot::BotPlayers bots(bot_worker);
  bots.add(Seat::first, first);
  bots.add(Seat::second, second);
  const GameConfig config{
      .rules = set.rules, .mode = {Mode::Kind::versus, 1}, .seed = seed, .handling = bot::handling};
  Recorder recorder({std::make_shared<const RuleSet>(set), {{config}, {config}}});
  while (!recorder.match().over()) bots.step(recorder);
  return recorder.match();
}

void measure_league(int games, int positions) {
  const RuleSet league = RuleLibrary("").load("league");
  const bot::BeamBrain::Effort effort{positions, std::chrono::hours{1}};
  bot::Bot knowing = bot::bot_of_level(*league.rules, 4, 0);
  bot::Bot unknowing = knowing;
  knowing.brain = std::make_shared<bot::BeamBrain>(effort, bot::BeamBrain::Judges::at_its_best);
  unknowing.brain = std::make_shared<AsUnderModern>(effort, bot::BeamBrain::Judges::at_its_best);
  int won = 0;
  MatchStats own;
  MatchStats other;
  for (int seed = 1; seed <= games; ++seed) {
    const bool swapped = seed % 2 == 0;
    const Match match =
        swapped ? duel(league, seed, unknowing, knowing) : duel(league, seed, knowing, unknowing);
    won += match.at(swapped ? Seat::second : Seat::first).wins();
    own.add(match.game(swapped ? Seat::second : Seat::first));
    other.add(match.game(swapped ? Seat::first : Seat::second));
  }
  const bot::WinRate rate(won, games);
  fmt::print(
      "the bot that knows the rules won {} of {} (95% interval {:.0f}% to {:.0f}%); a game took {:.0f} s\n",
      won, games, 100 * rate.low, 100 * rate.high, std::chrono::duration<double>(own.time).count() / games);
  for (const auto& [name, totals] : {std::pair{"knowing", own}, std::pair{"as under modern", other}}) {
    fmt::print("{:<16} {:.3f} attack per piece, {:.2f} pieces a second\n", name,
               static_cast<double>(totals.stats.attack) / totals.stats.pieces,
               totals.stats.pieces / std::chrono::duration<double>(totals.time).count());
  }
}

}  // namespace
}  // namespace minowell

int main(int argc, char** argv) try {
  const std::string_view what = argc > 1 ? argv[1] : "";
  const auto number = [&](int index, int otherwise) {
    return argc > index ? std::stoi(argv[index]) : otherwise;
  };
  if (what == "attack") {
    minowell::measure_attack(argc > 2 ? argv[2] : "exec '" MINOWELL_PROGRAM "' bot");
  } else if (what == "originals") {
    minowell::measure_tutorial_games(number(2, 10'000));
  } else if (what == "levels") {
    minowell::measure_levels(argc > 2 ? argv[2] : "modern", number(3, 5));
  } else if (what == "skills") {
    minowell::measure_skills(number(2, 40), number(3, minowell::bot::highest_skill));
  } else if (what == "master") {
    minowell::measure_master(number(2, 10));
  } else if (what == "league") {
    minowell::measure_league(number(2, 100), number(3, 10'000));
  } else {
    throw std::runtime_error("say attack, originals, levels, skills, master or league");
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "bot_bench: %s\n", error.what());
  return 1;
}
