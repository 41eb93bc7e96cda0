#pragma once

#include <array>
#include <vector>

#include "engine/random.hpp"
#include "fumen/fumen.hpp"

// This header makes random fumen pages for the round-trip tests.

namespace minowell::test {

/// The pages have pieces in every orientation, full rows, comments in several scripts, and long runs of one
/// field.
inline std::vector<fumen::Page> random_pages(Random& random) {
  const std::array<std::string, 5> comments{"", "100% T-spin?", "井を開ける 🙂", "Xoáy chữ T",
                                            "a\\b\"c\n%41"};
  std::vector<fumen::Page> pages;
  for (int count = 1 + random.below(12); count > 0; --count) {
    fumen::Page page{std::vector(random.below(fumen::height + 1), std::string(fumen::width, 'X')),
                     {},
                     comments.at(random.below(5))};
    for (std::string& row : page.stack) {
      for (int x = 1; x < fumen::width; ++x) row[x] = "IOTSZJLX..."[random.below(11)];
    }
    if (random.below(3) > 0) {
      const auto pick = [&](int lowest, int choices) {
        return static_cast<std::uint8_t>(lowest + random.below(choices));
      };
      page.piece = {static_cast<movegen::Tetromino>(pick(0, 7)), pick(0, 4), pick(2, 6), pick(2, 19)};
    }
    page.locks = random.below(4) > 0;
    pages.insert(pages.end(), random.below(8) == 0 ? 70 : 1, page);
  }
  return pages;
}

}  // namespace minowell::test
