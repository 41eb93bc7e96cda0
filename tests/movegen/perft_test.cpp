#include "movegen/perft.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "movegen/pictures.hpp"
#include "support/rule_sets.hpp"

namespace minowell::movegen {
namespace {

void expect_counts(const Stack& stack, const std::string& letters, const std::vector<std::uint64_t>& counts) {
  for (const Kernel& kernel : kernels()) {
    for (std::size_t depth = 1; depth <= counts.size(); ++depth) {
      // The longest counts are left to the fastest kernel.
      if (counts[depth - 1] > 1'000'000 && &kernel != kernels().data()) continue;
      const std::string queue = letters.substr(0, depth);
      EXPECT_EQ(perft(stack, queue_from(queue), kernel), counts[depth - 1])
          << kernel.name << ", " << queue << '\n'
          << picture_of(stack);
    }
  }
}

TEST(Perft, CountsOneWayToPlaceNothing) {
  EXPECT_EQ(perft({}, {}), 1U);
}

TEST(Perft, GivesTheKnownCountsForTheEmptyBoard) {
  expect_counts({}, "IOLJS", {17, 153, 5266, 188374, 3497187});
}

TEST(Perft, GivesTheKnownCountsForOtherStacks) {
  const auto cases = nlohmann::json::parse(std::ifstream(test::source_path("tests/data/perft.json")));
  ASSERT_FALSE(cases.empty());
  for (const nlohmann::json& known : cases)
    expect_counts(stack_from(known.at("board")), known.at("queue"), known.at("counts"));
}

}  // namespace
}  // namespace minowell::movegen
