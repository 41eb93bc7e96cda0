// Plays tests/data/scenarios, where each `show` has the wanted keys as JSON in its comment.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "store/player_files.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

/// Cells may come in any order, and any letter stands for a filled cell.
nlohmann::json comparable(const std::string& key, nlohmann::json value) {
  if (key == "cells") std::sort(value.begin(), value.end());
  if (key == "board") {
    for (nlohmann::json& row : value) {
      std::ranges::replace_if(row.get_ref<std::string&>(), [](char c) { return c != '.'; }, 'X');
    }
  }
  return value;
}

void play_scenarios(const std::string& name, const Scenario::Loader& load) {
  const std::string text = read_text_file(source_path("tests/data/scenarios/" + name + ".scenario"));
  Scenario scenario(name, load);
  int number = 0;
  int checked = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    const auto answer = scenario.run(line);
    if (!answer) continue;
    const auto state = nlohmann::json::parse(*answer);
    const auto wanted = nlohmann::json::parse(line.substr(line.find("# {") + 1));
    for (const auto& [key, value] : wanted.items()) {
      ASSERT_EQ(comparable(key, state.at(key)).dump(), comparable(key, value).dump())
          << name << ".scenario:" << number << ": " << key;
      ++checked;
    }
  }
  EXPECT_GT(checked, 0);
}

class Conformance : public testing::TestWithParam<std::string> {};

TEST_P(Conformance, Passes) {
  play_scenarios(GetParam(), rule_set);
}

TEST_P(Conformance, PassesWithWhatRulesShowPrints) {
  play_scenarios(GetParam(), [](const std::string& name) {
    return read_rule_set(rule_file(RuleLibrary("").open(name).print()));
  });
}

INSTANTIATE_TEST_SUITE_P(Scenarios, Conformance,
                         testing::Values("modern", "classic", "tower", "pivot", "paper", "morph", "dos",
                                         "edges", "fumen", "inputs", "league", "league-clock", "master"),
                         [](const auto& test) { return as_test_name(test.param); });

}  // namespace
}  // namespace minowell::test
