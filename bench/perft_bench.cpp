// Counts IOLJSZT to depth 7 with each kernel that this processor can run, on one thread.
//   perft_bench         the kernels alone
//   perft_bench PEER    in turn with another program, which is run as `PEER IOLJSZT` and prints the count
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

#include "harness/process.hpp"
#include "movegen/generator.hpp"
#include "movegen/pictures.hpp"

namespace minowell::test {
namespace {

constexpr const char* letters = "IOLJSZT";
constexpr std::uint64_t leaves = 2'647'076'135;
constexpr int rounds = 5;

struct Entrant {
  std::string name;
  /// Counts once, and says whether it got the right answer.
  std::function<bool()> count;
  std::vector<double> seconds;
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

std::string output_of(const std::string& peer) {
  Pipe pipe;
  Process process({peer, letters}, {}, [&] { dup2(pipe.writer.get(), STDOUT_FILENO); });
  pipe.writer = platform::Descriptor();
  std::string output;
  for (std::string more; !(more = read_some(pipe.reader.get(), std::chrono::minutes{10})).empty();)
    output += more;
  process.finish();
  return output;
}

std::vector<Entrant> entrants_with(const Arguments& peers) {
  std::vector<Entrant> entrants;
  for (const movegen::Kernel& kernel : movegen::kernels())
    entrants.push_back({std::string(kernel.name()),
                        [&] { return perft({}, movegen::queue_from(letters), kernel) == leaves; }});
  for (const std::string& peer : peers)
    entrants.push_back(
        {peer, [=] { return output_of(peer).find(std::to_string(leaves)) != std::string::npos; }});
  return entrants;
}

void race(std::vector<Entrant> entrants) {
  // The entrants alternate, so that a busy spell of the machine slows them all alike.
  for (int round = 0; round < rounds; ++round) {
    for (Entrant& entrant : entrants) {
      const double began = user_seconds();
      if (!entrant.count())
        throw std::runtime_error(fmt::format("{} did not count {}", entrant.name, leaves));
      entrant.seconds.push_back(user_seconds() - began);
    }
  }
  fmt::print("median    fastest   slowest   million leaves a second\n");
  for (auto& [name, count, seconds] : entrants) {
    std::ranges::sort(seconds);
    const double median = seconds[rounds / 2];
    fmt::print("{:5.2f} s   {:5.2f} s   {:5.2f} s   {:4.0f}  {}\n", median, seconds.front(), seconds.back(),
               leaves / median / 1e6, name);
  }
}

}  // namespace
}  // namespace minowell::test

int main(int argc, char** argv) try {
  minowell::test::race(minowell::test::entrants_with({argv + 1, argv + argc}));
} catch (const std::exception& error) {
  std::fprintf(stderr, "perft_bench: %s\n", error.what());
  return 1;
}
