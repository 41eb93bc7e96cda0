#include "scenario/scenario.hpp"

#include "store/rule_library.hpp"

/// A script runs, or stops with an InputError.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace minowell;
  static const Catalogue catalogue = RuleLibrary("").catalogue();
  Scenario scenario("fuzz", [](const std::string& name) {
    const auto found = std::ranges::find(catalogue.sets, name, [](const auto& set) { return set->name; });
    if (found == catalogue.sets.end()) throw InputError("no such rules");
    return **found;
  });
  try {
    for (const std::string_view line : split({data, size}, '\n')) scenario.run(line);
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
