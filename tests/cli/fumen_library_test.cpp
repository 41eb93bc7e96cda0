// These tests need the npm library tetris-fumen, which `./test --full` installs.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "analysis/moves.hpp"
#include "harness/process.hpp"
#include "store/player_files.hpp"
#include "store/replay_file.hpp"
#include "support/fumen_pages.hpp"
#include "support/rule_sets.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

constexpr const char* read_back = R"(
  const code = require('fs').readFileSync(process.argv[1], 'utf8');
  console.log(JSON.stringify(require('tetris-fumen').decoder.decode(code).map(page => [
    page.field.str({garbage: false, separator: ''}).replaceAll('_', '.'),
    page.comment,
    page.operation ? [page.operation.type, ['spawn', 'right', 'reverse', 'left'].indexOf(page.operation.rotation),
                      page.operation.x, page.operation.y] : null])));
)";

void expect_read_back(const std::string& code, const std::vector<fumen::Page>& pages) {
  nlohmann::json wanted;
  for (const fumen::Page& page : pages) {
    std::string cells;
    for (const std::string& row : page.stack) cells += row;
    nlohmann::json piece;
    if (page.piece)
      piece = {std::string(1, letter_of(page.piece->piece)), page.piece->orientation, page.piece->x,
               page.piece->y};
    wanted.push_back({cells, page.comment, piece});
  }
  const TemporaryFolder folder;
  const Finished node = run({"node", "-e", read_back, folder.write("code", code)},
                            {{"NODE_PATH", source_path("build/fumen/node_modules")}});
  ASSERT_EQ(node.status, 0) << node.err;
  EXPECT_EQ(nlohmann::json::parse(node.out), wanted);
}

TEST(FumenLibrary, ReadsBackWhatWeWrite) {
  Random random(2, Random::Stream::pieces);
  for (int round = 0; round < 25; ++round) {
    const std::vector<fumen::Page> pages = random_pages(random);
    expect_read_back(fumen::write(pages), pages);
  }
}

TEST(FumenLibrary, ReadsOldVersionsLongRunsAndQuizzesAsWeDo) {
  for (const char* code :
       {"v110@neD3vbAcG", "v110@7eCxcIzhBNeB", "v115@bhD8QeAgH", "v115@IhD8IeI8AeF8JeAgHvhDOkf2pfGqBAAA",
        "v115@vhCTJYYAFLDmClcJSAVjiSAVG88AYe88A5sbMCVwBAAA"})
    expect_read_back(code, fumen::read(code));
}

TEST(FumenLibrary, ReadsExportedGamesAsWeDo) {
  for (const char* name : {"modern-sprint", "modern-dig", "classic", "pivot", "morph", "dos"}) {
    const std::string code =
        fumen_of(open_replay(source_path(std::string("tests/data/replays/") + name + ".mwr")).replay());
    expect_read_back(code, fumen::read(code));
  }
}

}  // namespace
}  // namespace minowell::test
