// These functions do in a browser what `minowell sim`, `replay verify` and `replay review --json` do on the
// desktop.
#include <emscripten/bind.h>

#include "analysis/coach.hpp"
#include "scenario/scenario.hpp"
#include "store/player_files.hpp"
#include "store/replay_file.hpp"
#include "store/rule_library.hpp"

namespace minowell::test {
namespace {

std::string simulate(const std::string& file) {
  Scenario scenario(file, [](const std::string& reference) { return RuleLibrary("/rules").load(reference); });
  const std::string text = read_text_file(file);
  std::string answers;
  for (const std::string_view line : split(text, '\n')) {
    if (const std::optional<std::string> answer = scenario.run(line)) answers += *answer + '\n';
  }
  return answers;
}

/// Opening a replay plays it to its end, and throws unless every hash and the result are as recorded.
std::string verify(const std::string& file) {
  return open_replay(file).replay().outcome().figures();
}

std::string review(const std::string& file) {
  const Playback playback = open_replay(file);
  std::atomic<int> judged;
  return coach::review_json(coach::review_of(playback.replay(), Seat::first, {}, judged).run()) + '\n';
}

}  // namespace

// NOLINTNEXTLINE: the macro defines a global, whose constructor makes the functions known to the test.
EMSCRIPTEN_BINDINGS(conformance) {
  emscripten::function("simulate", &simulate);
  emscripten::function("verify", &verify);
  emscripten::function("review", &review);
}

}  // namespace minowell::test
