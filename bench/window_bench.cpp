// Measures any game's window under Xvfb, from the outside.
//   window_bench                          minowell play modern
//   window_bench "KEYS" PROGRAM [ARG...]  another game; KEYS, by their X names, start it playing
#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "base/text.hpp"
#include "harness/desktop.hpp"
#include "stopwatch.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

double processor_share(const Process& game, const std::function<void()>& meanwhile) {
  const auto used = game.processor_time();
  const auto began = Clock::now();
  meanwhile();
  return 100 * std::chrono::duration<double>(game.processor_time() - used) / (Clock::now() - began);
}

void measure(const std::string& start_keys, const Arguments& command) {
  const TemporaryFolder home;
  const Desktop desktop;
  std::optional<Process> game;
  std::vector<double> first_frames;
  for (int launch = 0; launch < 11; ++launch) {
    game.reset();
    eventually([&] { return desktop.screenshot().pixels.empty(); });
    const auto began = Clock::now();
    game.emplace(
        command,
        Environment{{"DISPLAY", desktop.name()}, {"HOME", home.path()}, {"SDL_AUDIODRIVER", "dummy"}},
        silence_output);
    if (!eventually([&] { return desktop.has_drawn(); })) throw std::runtime_error("it drew nothing");
    first_frames.push_back(std::chrono::duration<double, std::milli>(Clock::now() - began).count());
  }

  desktop.focus(true);
  for (const std::string_view key : words_of(start_keys)) {
    std::this_thread::sleep_for(1s);
    desktop.tap(std::string(key));
  }
  const double playing = processor_share(*game, [&] {
    for (int press = 0; press < 25; ++press) {
      desktop.tap(std::array{"Left", "Up", "Right", "Right", "space"}.at(press % 5));
      std::this_thread::sleep_for(185ms);
    }
  });
  desktop.tap("p");
  std::this_thread::sleep_for(3s);
  const double paused = processor_share(*game, [] { std::this_thread::sleep_for(5s); });

  fmt::print("first frame   {:.1f} ms (median of 11; {:.1f} to {:.1f})\n", median_of(first_frames),
             std::ranges::min(first_frames), std::ranges::max(first_frames));
  fmt::print("peak memory   {:.1f} MiB\n", std::stod(game->status("VmHWM")) / 1024);
  fmt::print("CPU, playing  {:.2f}%\nCPU, paused   {:.3f}%\n", playing, paused);
}

}  // namespace
}  // namespace minowell::test

int main(int argc, char** argv) try {
  if (argc > 2) {
    minowell::test::measure(argv[1], {argv + 2, argv + argc});
  } else {
    minowell::test::measure("", {MINOWELL_PROGRAM, "play", "modern"});
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "window_bench: %s\n", error.what());
  return 1;
}
