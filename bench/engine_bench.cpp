// How fast the engine plays, through the same calls as a front end makes.
#include <benchmark/benchmark.h>

#include <atomic>
#include <cstdlib>
#include <limits>
#include <new>

#include "engine/game.hpp"
#include "store/rule_library.hpp"

namespace minowell {
namespace {

std::atomic<std::int64_t>& allocations() {
  static std::atomic<std::int64_t> count;
  return count;
}

/// Turns, shifts and a drop, a few milliseconds apart.
struct Placement {
  int turns = 0;
  int shifts = 0;

  void play(Game& game, Reporter report = {}) const {
    const auto strike = [&](Action action) {
      game.advance_to(game.now() + Millis{2}, report);
      game.tap(action, report);
    };
    for (int i = 0; i < turns; ++i) strike(Action::cw);
    for (int i = 0; i < std::abs(shifts); ++i) strike(shifts < 0 ? Action::left : Action::right);
    strike(Action::drop);
  }
};

int badness(const Game& game) {
  const Board& board = game.field().board();
  int cost = game.over() ? 1'000'000 : 0;
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.columns(); ++x) {
      const bool filled = board.blocked({x, y});
      cost += filled ? y + 1 : 0;
      cost += filled && !board.blocked({x, y - 1}) ? 25 : 0;
      cost += filled != board.blocked({x + 1, y}) ? 3 : 0;
    }
  }
  return cost;
}

/// A real game, with clears, worked out beforehand so that only the engine is timed.
std::vector<Placement> plan(Game game, std::size_t pieces) {
  std::vector<Placement> placements;
  while (placements.size() < pieces && !game.over()) {
    std::pair<int, Placement> best{std::numeric_limits<int>::max(), {}};
    for (int turns = 0; turns < 4; ++turns) {
      for (const int shifts : {0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5}) {
        Game tried = game;
        Placement{turns, shifts}.play(tried);
        if (const int cost = badness(tried); cost < best.first) best = {cost, {turns, shifts}};
      }
    }
    placements.push_back(best.second);
    best.second.play(game);
  }
  return placements;
}

void modern_pieces(benchmark::State& state) {
  const Game start(Setup{.rules = RuleLibrary("").load("modern").rules, .seed = 1});
  const std::vector<Placement> placements = plan(start, 350);
  std::vector<Event> events;
  events.reserve(64);
  Game game = start;
  std::int64_t pieces = 0;
  const std::int64_t allocated_before = allocations();
  for ([[maybe_unused]] auto iteration : state) {
    game = start;
    for (const Placement& placement : placements) {
      events.clear();
      placement.play(game, Reporter(events));
    }
    pieces += game.field().tally().pieces;
  }
  const auto allocated = static_cast<double>(allocations() - allocated_before);
  state.counters["allocations"] = allocated;
  state.counters["pieces"] = {static_cast<double>(pieces), benchmark::Counter::kIsRate};
  state.counters["rows a game"] = game.field().score().lines();
  state.counters["keys a piece"] = static_cast<double>(game.presses()) / game.field().tally().pieces;
}

BENCHMARK(modern_pieces);  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace
}  // namespace minowell

// NOLINTBEGIN(cppcoreguidelines-no-malloc): this is how allocations are counted.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++minowell::allocations();
  void* const memory = std::malloc(size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)
