#include <cstdlib>

#include "engine/game.hpp"
#include "present/thumbnail.hpp"
#include "rules/rule_set.hpp"

namespace minowell {
namespace {

RuleFile open_text(std::string text) {
  return {{"fuzz", "fuzz", std::move(text)}, [](const std::string& name, const RuleSource&) {
            const std::optional<RuleSource> source = built_in_rule_source(name);
            if (!source) throw InputError("no such rules");
            return *source;
          }};
}

}  // namespace
}  // namespace minowell

/// A file is refused with an InputError, or else it plays, and prints as the same rules.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minowell;
  std::string printed;
  RuleSet set;
  try {
    const RuleFile file = open_text({data, size});
    set = read_rule_set(file);
    printed = file.print();
  } catch (const InputError&) {
    return 0;
  }
  for (const std::string& text : {printed, set.text}) {
    if (*read_rule_set(open_text(text)).rules != *set.rules) std::abort();
  }
  thumbnail(sample_position(set.rules), Style(set.look, {}));
  Game game(GameConfig{.rules = set.rules});
  for (int round = 0; round < 8; ++round) {
    for (const Action action : all_actions) game.press(action);
    game.advance_to(game.now() + Millis{200});
  }
  return 0;
}
