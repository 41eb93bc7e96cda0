// Measures any terminal game on a pty of 80 by 24, from the outside.
//   terminal_bench                          minowell play modern --terminal
//   terminal_bench ENTERS PROGRAM [ARG...]  another game, which starts after that many presses of Enter
#include <fmt/format.h>

#include <algorithm>

#include "engine/random.hpp"
#include "harness/process.hpp"
#include "harness/pty.hpp"
#include "stopwatch.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

using namespace std::chrono_literals;

class Run {
 public:
  explicit Run(const Arguments& command)
      : game_(command, {{"HOME", home_.path()}, {"TERM", "xterm-256color"}, {"LANG", "C.UTF-8"}},
              [this] { pty_.adopt(true); }) {}

  /// Sends keys, and returns the milliseconds until the first byte of the answer, and how many bytes follow
  /// without a gap.
  std::pair<double, double> answer_to(std::string_view keys) const {
    const auto began = std::chrono::steady_clock::now();
    write_all(pty_.master.get(), keys);
    std::size_t bytes = read_some(pty_.master.get(), 5s).size();
    const std::chrono::duration<double, std::milli> latency = std::chrono::steady_clock::now() - began;
    bytes += drain(5ms);
    return {latency.count(), bytes};
  }

  std::size_t drain(std::chrono::milliseconds time) const {
    std::size_t bytes = 0;
    const auto end = std::chrono::steady_clock::now() + time;
    while (std::chrono::steady_clock::now() < end) {
      bytes += read_some(pty_.master.get(),
                         std::chrono::ceil<std::chrono::milliseconds>(end - std::chrono::steady_clock::now()))
                   .size();
    }
    return bytes;
  }

  int wakes() const { return std::stoi(game_.status("voluntary_ctxt_switches")); }

 private:
  TemporaryFolder home_;
  Pty pty_{{80, 24}};
  Process game_;
};

void measure_terminal(int enter_presses, const Arguments& command) {
  std::vector<double> starts(11);
  for (double& start : starts) start = Run(command).answer_to("").first;

  const Run run(command);
  for (int i = 0; i < enter_presses; ++i) {
    run.drain(500ms);
    run.answer_to("\r");
  }
  run.drain(3s);
  std::vector<double> latencies;
  std::vector<double> sizes;
  // Jitter keeps the presses from falling in step with a game's clock.
  Random jitter(0, Random::Stream::pieces);
  for (int press = 0; press < 200; ++press) {
    run.drain(std::chrono::milliseconds{30 + jitter.below(40)});
    const auto [latency, size] = run.answer_to(press % 2 == 0 ? "\x1b[D" : "\x1b[C");
    latencies.push_back(latency);
    sizes.push_back(size);
  }
  run.answer_to("p");
  run.drain(500ms);
  const int wakes = run.wakes();
  run.drain(3s);
  fmt::print(
      "first output   {:.1f} ms\nkey to output  {:.3f} ms\nbytes a move   {}\npaused         {:.1f} wake-ups "
      "a second\n",
      median_of(starts), median_of(latencies), median_of(sizes), (run.wakes() - wakes) / 3.0);
}

}  // namespace
}  // namespace minowell::test

int main(int argc, char** argv) try {
  if (argc > 2) {
    minowell::test::measure_terminal(std::stoi(argv[1]), {argv + 2, argv + argc});
  } else {
    minowell::test::measure_terminal(0, {MINOWELL_PROGRAM, "play", "modern", "--terminal"});
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "terminal_bench: %s\n", error.what());
  return 1;
}
