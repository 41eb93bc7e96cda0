// Times the move generator on one thread.
//   perft_bench [PEER...]   perft with each piece last, by each kernel that this processor can run, and by
//                           other programs, which are run as `PEER QUEUE` and print the count
//   perft_bench heights     one list of placements, on stacks of several heights
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

#include "engine/random.hpp"
#include "harness/process.hpp"
#include "movegen/generator.hpp"
#include "movegen/perft.hpp"
#include "movegen/pictures.hpp"
#include "stopwatch.hpp"

namespace minowell::test {
namespace {

using movegen::Stack;
using movegen::Tetromino;

/// These queues end in each of the seven pieces.
constexpr std::array queues{"LJSZTI", "JSZTIO", "OLJSZT", "TIOLJS", "IOLJSZ", "ZTIOLJ", "SZTIOL"};
constexpr int rounds = 5;

struct Entrant {
  std::string name;
  /// Counts a queue once, and returns text that holds the count.
  std::function<std::string(const std::string& queue)> count;
};

/// Returns the user time of this process and its children. Unlike the wall clock, it stops while others run.
double user_seconds() {
  double seconds = 0;
  for (const auto whose : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(whose, &usage);
    seconds += static_cast<double>(usage.ru_utime.tv_sec) + static_cast<double>(usage.ru_utime.tv_usec) / 1e6;
  }
  return seconds;
}

std::string output_of(const std::string& peer, const std::string& queue) {
  Pipe pipe;
  Process process({peer, queue}, {}, [&] { dup2(pipe.writer.get(), STDOUT_FILENO); });
  pipe.writer = platform::Descriptor();
  std::string output;
  for (std::string more; !(more = read_some(pipe.reader.get(), std::chrono::minutes{10})).empty();)
    output += more;
  process.finish();
  return output;
}

std::vector<Entrant> entrants_with(const Arguments& peers) {
  std::vector<Entrant> entrants;
  for (const movegen::Kernel& kernel : movegen::kernels()) {
    entrants.push_back({std::string(kernel.name), [&](const std::string& queue) {
                          return std::to_string(perft({}, movegen::queue_from(queue), kernel));
                        }});
  }
  for (const std::string& peer : peers) entrants.push_back({peer, std::bind_front(output_of, peer)});
  return entrants;
}

void race(const std::vector<Entrant>& entrants) {
  for (const std::string queue : queues) {
    const std::string leaves = entrants.front().count(queue);
    std::vector<std::vector<double>> seconds(entrants.size());
    // The entrants alternate, so that a busy spell of the machine slows them all alike.
    for (int round = 0; round < rounds; ++round) {
      for (std::size_t i = 0; i < entrants.size(); ++i) {
        const double began = user_seconds();
        if (entrants[i].count(queue).find(leaves) == std::string::npos)
          throw std::runtime_error(
              fmt::format("{} did not count {} for {}", entrants[i].name, leaves, queue));
        seconds[i].push_back(user_seconds() - began);
      }
    }
    fmt::print("{}: {} placements\n", queue, leaves);
    for (std::size_t i = 0; i < entrants.size(); ++i)
      fmt::print("  {:6.3f} s  {}\n", median_of(seconds[i]), entrants[i].name);
  }
}

/// Returns eight pieces that are carelessly stacked, on as much garbage as brings them to that height.
Stack stack_of_height(int height, Random& random) {
  Stack stack;
  for (int piece = 0; piece < 8; ++piece) {
    std::vector<movegen::Placement> placements;
    generate(stack, static_cast<Tetromino>(random.below(7)), 20, false, placements);
    std::ranges::sort(placements, {},
                      [](movegen::Placement at) { return std::tuple(at.y, at.x, at.orientation); });
    stack.place(placements.at(random.below(8)));
  }
  if (stack.height() > height) return stack_of_height(height, random);
  while (stack.height() < height) {
    const int rows = std::min(1 + random.below(4), height - stack.height());
    stack.raise(rows, random.below(Stack::width));
  }
  return stack;
}

void measure_heights() {
  constexpr int stack_count = 2000;
  constexpr int repeats = 20;
  Random random(1, Random::Stream::garbage);
  std::vector<movegen::Placement> placements;
  for (const int height : {8, 12, 13, 16, 18, 19, 20, 22}) {
    std::vector<Stack> stacks(stack_count);
    std::ranges::generate(stacks, [&] { return stack_of_height(height, random); });
    const double began = user_seconds();
    for (int i = 0; i < 7 * repeats * stack_count; ++i) {
      placements.clear();
      generate(stacks[i / 7 % stack_count], static_cast<Tetromino>(i % 7), 20, true, placements);
    }
    fmt::print("{:2} rows  {:4.0f} ns a piece\n", height,
               (user_seconds() - began) * 1e9 / (7 * repeats * stack_count));
  }
}

}  // namespace
}  // namespace minowell::test

int main(int argc, char** argv) try {
  const minowell::test::Arguments arguments(argv + 1, argv + argc);
  if (arguments == minowell::test::Arguments{"heights"}) {
    minowell::test::measure_heights();
  } else {
    minowell::test::race(minowell::test::entrants_with(arguments));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "perft_bench: %s\n", error.what());
  return 1;
}
