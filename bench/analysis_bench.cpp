// This benchmark measures the solver and the coach, on one thread.
//   analysis_bench solve             the heavy jobs of tests/data/solve.json
//   analysis_bench hints             the perfect-clear hint of practice
//   analysis_bench blunders [GAMES]  how often the coach finds a planted blunder
//   analysis_bench silence [PIECES]  how much of the strongest bot's play it calls mistakes
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "analysis/clear_hint.hpp"
#include "analysis/coach.hpp"
#include "analysis/solver.hpp"
#include "bot/beam_brain.hpp"
#include "bot/bot_players.hpp"
#include "movegen/conversion.hpp"
#include "stopwatch.hpp"
#include "store/rule_library.hpp"
#include "support/bot_games.hpp"

namespace minowell::test {
namespace {

void measure_solver() {
  const auto jobs = nlohmann::json::parse(std::ifstream(MINOWELL_SOURCE_DIR "/tests/data/solve.json"));
  for (const auto& job : jobs["heavy"]) {
    SolverResult result;
    std::vector<double> times(11);
    for (double& time : times) {
      time = milliseconds_for([&] {
        Solver solver(movegen::stack_from(job["board"]), job["rows"],
                      Pattern(job["queue"].get<std::string>()));
        solver.run();
        result = solver.result();
      });
    }
    fmt::print("{:<20} {} of {}, median {:.1f} ms\n", job["queue"].get<std::string>(), result.solved,
               result.queues, median_of(times));
  }
}

/// Asks for hints on low stacks of three to six random pieces, with the seven pieces that a player knows.
void measure_hints(const std::string& rules) {
  const RuleSet set = RuleLibrary("").load(rules);
  const Reach reach(set.rules);
  Random random(1, Random::Stream::pieces);
  std::vector<double> times;
  int found = 0;
  while (times.size() < 2000) {
    const Queue queue = Pattern("*!*!").any(random);
    const std::span<const movegen::Tetromino> placed = std::span(queue).first(3 + times.size() % 4);
    movegen::Stack stack;
    std::vector<movegen::Placement> places;
    for (const movegen::Tetromino piece : placed) {
      reach.generate(stack, piece, false, places);
      stack.place(places.at(random.below(static_cast<int>(places.size()))));
    }
    if (stack.height() > 4) continue;
    const auto known = std::span(queue).subspan(placed.size(), 7);
    const Playfield field({.rules = set.rules, .stack = Blueprint(stack).picture()});
    times.push_back(milliseconds_for([&] {
      found += ClearFinder(set.rules).with({{known.begin(), known.end()}}, field).line.empty() ? 0 : 1;
    }));
  }
  fmt::print("{:<7} {} hints, {} with a clear: median {:.2f} ms, slowest {:.1f} ms\n", rules, times.size(),
             found, median_of(times), std::ranges::max(times));
}

struct Kind {
  const char* label;
  const char* rules;
  Mode mode;
};

constexpr auto kinds = std::to_array<Kind>({{"marathon", "modern", {Mode::Kind::marathon, 150}},
                                            {"sprint", "modern", {Mode::Kind::sprint, 40}},
                                            {"ultra", "modern", {Mode::Kind::ultra, 120}},
                                            {"dig", "modern", {Mode::Kind::dig, 100}},
                                            {"versus", "modern", {Mode::Kind::versus, 1}},
                                            {"league", "league", {Mode::Kind::versus, 1}},
                                            {"classic", "classic", {}},
                                            {"tower", "tower", {}},
                                            {"paper", "paper", {}},
                                            {"morph", "morph", {}}});

Recorder start(const Kind& kind, std::uint64_t seed) {
  const auto set = std::make_shared<const RuleSet>(RuleLibrary("").load(kind.rules));
  const GameConfig config{.rules = set->rules, .mode = kind.mode, .seed = seed, .handling = bot::handling};
  return Recorder({set, std::vector<RecordedSeat>(kind.mode.versus() ? 2 : 1, {config})});
}

coach::Review reviewed(const Recorder& game, Seat seat = Seat::first) {
  std::atomic<int> judged;
  return coach::review_of(game.replay(), seat, {}, judged).run();
}

/// Level 3 plays, so that the blunder has to stand out among the lesser mistakes of a fair player.
void measure_blunders(int games) {
  constexpr int pieces = 40;
  int found = 0;
  int judged = 0;
  double time = 0;
  for (int seed = 0; seed < games; ++seed) {
    const Kind& kind = kinds.at(seed % kinds.size());
    Recorder game = start(kind, seed);
    const std::shared_ptr<bot::Brain> brain = bot::bot_of_level(*game.replay().set->rules, 3, seed).brain;
    const auto choose = [&](const bot::Observation& observation) { return brain->choose(observation, {}); };
    const int planted = 4 + Random(seed, Random::Stream::bot).below(pieces - 10);
    for (int piece = 0; piece < pieces && game.match().in_play(); ++piece) {
      place(game, [&](const auto& observation) {
        return piece == planted ? worst_tenth(choose(observation)) : choose(observation);
      });
      if (kind.mode.versus()) place(game, choose, Seat::second);
    }
    coach::Review review;
    time += milliseconds_for([&] { review = reviewed(game); });
    judged += static_cast<int>(review.verdicts.size());
    if (std::ranges::count(review.costliest(3), planted) > 0) {
      ++found;
    } else {
      fmt::print("missed piece {} of {}, seed {}, at a cost of {}\n", planted + 1, kind.label, seed,
                 planted < std::ssize(review.verdicts) ? review.verdicts[planted].cost : 0);
    }
  }
  fmt::print("in the top three in {} of {} games; {:.1f} ms a piece\n", found, games, time / judged);
}

void measure_silence(int pieces) {
  for (const Kind& kind : kinds) {
    int judged = 0;
    int mistakes = 0;
    int dug = 0;
    for (std::uint64_t seed = 1; judged < pieces; ++seed) {
      Recorder game = start(kind, seed);
      Worker worker;
      bot::BotPlayers bots(worker);
      for (const Seat seat : game.match().seats())
        bots.add(seat, bot::bot_of_level(*game.replay().set->rules, bot::highest_level, seed));
      while (!game.match().over() && judged + game.match().pieces() < pieces) bots.step(game);
      for (const Seat seat : game.match().seats()) {
        const coach::Review review = reviewed(game, seat);
        judged += static_cast<int>(review.verdicts.size());
        mistakes += review.mistakes();
        dug += review.lines_dug;
      }
    }
    fmt::print("{:<9} {} of {} pieces{}\n", kind.label, mistakes, judged,
               dug > 0 ? fmt::format(", {:.2f} for each line dug", static_cast<double>(judged) / dug) : "");
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace minowell::test

int main(int argc, char** argv) try {
  using namespace minowell::test;
  const std::string_view what = argc > 1 ? argv[1] : "";
  if (what == "solve") {
    measure_solver();
  } else if (what == "hints") {
    for (const char* const rules : {"modern", "league"}) measure_hints(rules);
  } else if (what == "blunders") {
    measure_blunders(argc > 2 ? std::stoi(argv[2]) : 100);
  } else if (what == "silence") {
    measure_silence(argc > 2 ? std::stoi(argv[2]) : 300);
  } else {
    throw std::runtime_error("say solve, hints, blunders or silence");
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "analysis_bench: %s\n", error.what());
  return 1;
}
