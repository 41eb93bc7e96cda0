// Measures the frames of a quad with full effects, in a real window of 1280 x 800 under Xvfb, which is drawn
// in software. A frame is the application's view, its painting, and its transfer to the X server.
#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>

#include "harness/desktop.hpp"
#include "stopwatch.hpp"
#include "support/player.hpp"
#include "window/display.hpp"

namespace minowell::test {
namespace {

void measure() {
  constexpr int quads = 40;
  constexpr int frame_ms = 16;
  const Desktop desktop;
  setenv("DISPLAY", desktop.name().c_str(), 1);  // NOLINT(concurrency-mt-unsafe): no thread has started.
  const window::Subsystem video(SDL_INIT_VIDEO);
  window::Display display({.width = 1280, .height = 800});
  Player player;
  // The stack is high, because each tile that is left has to be drawn.
  const Setup setup{std::vector<std::string>(16, "JJLLOOSSZ."), "IT"};
  player.open(PracticeRequest{.set = std::make_shared<const RuleSet>(rule_set("modern")), .setup = setup});

  std::vector<double> frames;
  for (int quad = 0; quad < quads; ++quad) {
    display.show(player.keys("R Up Right Right Right Right Right").app().view());
    player.keys("Space");
    if (player.figure("Lines") != "4") throw std::runtime_error("there was no quad");
    for (int ms = 0; ms < 900; ms += frame_ms, player.wait(frame_ms)) {
      frames.push_back(milliseconds_for([&] { display.show(player.app().view()); }));
    }
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("{} frames: median {:.2f} ms, 99th percentile {:.2f} ms, slowest {:.2f} ms\n", frames.size(),
             median_of(frames), percentile_of(frames, 99), std::ranges::max(frames));
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-union-access): the C library keeps it in a union.
  fmt::print("peak memory {:.1f} MiB\n", static_cast<double>(usage.ru_maxrss) / 1024);
}

}  // namespace
}  // namespace minowell::test

int main() try { minowell::test::measure(); } catch (const std::exception& error) {
  std::fprintf(stderr, "frame_bench: %s\n", error.what());
  return 1;
}
