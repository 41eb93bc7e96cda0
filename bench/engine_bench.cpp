// This benchmark measures how fast the engine plays, through the same calls as a front end makes.
#include <benchmark/benchmark.h>

#include <atomic>
#include <cstdlib>
#include <new>

#include "plan.hpp"
#include "store/rule_library.hpp"

namespace minowell {
namespace {

std::atomic<std::int64_t>& allocations() {
  static std::atomic<std::int64_t> count;
  return count;
}

void modern_pieces(benchmark::State& state) {
  const Game start(GameConfig{.rules = RuleLibrary("").load("modern").rules, .seed = 1});
  const std::vector<PlannedMove> moves = plan(start, 350);
  std::vector<Event> events;
  events.reserve(64);
  Game game = start;
  std::int64_t pieces = 0;
  const std::int64_t allocated_before = allocations();
  for ([[maybe_unused]] auto iteration : state) {
    game = start;
    for (const PlannedMove& move : moves) {
      events.clear();
      move.play(game, EventSink(events));
    }
    pieces += game.field().stats().pieces;
  }
  const auto allocated = static_cast<double>(allocations() - allocated_before);
  state.counters["allocations"] = allocated;
  state.counters["pieces"] = {static_cast<double>(pieces), benchmark::Counter::kIsRate};
  state.counters["lines a game"] = game.field().score().lines();
  state.counters["keys per piece"] = static_cast<double>(game.presses()) / game.field().stats().pieces;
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
