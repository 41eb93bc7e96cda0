#include <cstdlib>

#include "base/error.hpp"
#include "training/opener_randomizer.hpp"
#include "training/puzzle.hpp"
#include "training/training_log.hpp"

namespace {

template <class Work>
void unless_refused(Work work) try {
  work();
} catch (const minowell::InputError&) {
  return;
}

}  // namespace

/// A text is refused with an InputError, or else it is an opener that can be dealt, or a puzzle that reads
/// back the same, or a log.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minowell;
  const std::string_view text(data, size);
  unless_refused([&] {
    Opener opener = read_opener("opener", text);
    opener.perfect_clear = false;
    Random random(size, Random::Stream::pieces);
    if (!OpenerRandomizer(opener, {}).deal(random, false)) std::abort();
  });
  unless_refused([&] {
    const Puzzle puzzle = read_puzzle("puzzle", text);
    if (read_puzzle("puzzle", puzzle_text(puzzle)).setup != puzzle.setup) std::abort();
  });
  unless_refused([&] { read_training_log("log", text); });
  return 0;
}
