// These tests hold the guide, in each of its languages, to the source and to the real program.
#include <gmock/gmock.h>

#include <regex>
#include <utility>

#include "base/text.hpp"
#include "harness/terminal_game.hpp"
#include "support/rule_sets.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

struct GuideBlock {
  std::string language;
  std::string text;
  /// For C++, this is the last link before the block, which names the file that it quotes.
  std::string source;

  bool operator==(const GuideBlock&) const = default;
};

struct GuidePage {
  std::vector<GuideBlock> blocks;
  /// These are the relative links, without their anchors.
  std::vector<std::string> links;
};

std::string text_beside_guide(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(source_path("docs") / name).rdbuf();
  return text.str();
}

GuidePage read_guide(const std::string& name) {
  const std::regex link(R"(\]\(([^):#]+)[)#])");
  GuidePage page;
  bool fenced = false;
  std::istringstream lines(text_beside_guide(name));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      fenced = !fenced;
      const bool quotes = line == "```cpp" && !page.links.empty();
      if (fenced) page.blocks.push_back({line.substr(3), "", quotes ? page.links.back() : ""});
    } else if (fenced) {
      page.blocks.back().text += line + '\n';
    } else {
      page.links.insert(page.links.end(), std::sregex_token_iterator(line.begin(), line.end(), link, 1), {});
    }
  }
  return page;
}

/// Returns whether the excerpt's lines stand together in the source. A line of "// ..." allows a gap.
bool stands_in_source(const std::string& excerpt, const std::string& source) {
  std::string unindented = "\n";
  for (const std::string_view line : split(source, '\n')) unindented += std::string(trimmed(line)) + '\n';
  std::size_t at = 0;
  std::string part;
  for (const std::string_view line : split(trimmed(excerpt), '\n')) {
    if (trimmed(line) == "// ...") {
      at += std::exchange(part, "").size();
    } else {
      part += '\n' + std::string(trimmed(line));
      at = unindented.find(part + '\n', at);
      if (at == std::string::npos) return false;
    }
  }
  return !part.empty();
}

class Guide : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    for (const GuideBlock& block : blocks_of("toml")) {
      ASSERT_THAT(block.text, testing::ContainsRegex("^# [a-z-]+\\.toml\n"));
      rule_files.push_back(home.write(std::string(words_of(block.text)[1]), block.text));
    }
  }

  std::vector<GuideBlock> blocks_of(const std::string& language) const {
    std::vector<GuideBlock> found = page.blocks;
    std::erase_if(found, [&](const GuideBlock& block) { return block.language != language; });
    EXPECT_FALSE(found.empty()) << "there is no " << language << " block";
    return found;
  }

  /// Returns a script that runs the command beside the guide's rule files, with the program on the PATH.
  static std::string script_for(std::string_view command) {
    return R"(cd; PATH="${PROGRAM%/*}:$PATH"; )" + std::string(command);
  }

  GuidePage page = read_guide(GetParam());
  TemporaryFolder home;
  Environment environment{{"HOME", home.path()}, {"PROGRAM", MINOWELL_PROGRAM}};
  std::vector<std::string> rule_files;
};

TEST_P(Guide, QuotesTheSourceAsItIs) {
  for (const GuideBlock& block : blocks_of("cpp"))
    EXPECT_TRUE(stands_in_source(block.text, text_beside_guide(block.source))) << block.source << block.text;
}

TEST_P(Guide, HasRuleFilesThatPassWithNoWarning) {
  for (const std::string& file : rule_files) {
    const Finished check = run({MINOWELL_PROGRAM, "rules", "check", file}, environment);
    EXPECT_EQ(check.status, 0) << file;
    EXPECT_EQ(check.err, "") << file;
  }
}

TEST_P(Guide, ShowsWhatItsCommandsPrint) {
  for (const GuideBlock& block : blocks_of("console")) {
    std::string transcript;
    for (const std::string_view line : split(block.text, '\n')) {
      if (!line.starts_with("$ ")) continue;
      const Finished command = run({"/bin/sh", "-c", script_for(line.substr(2))}, environment);
      EXPECT_EQ(command.status, 0) << line;
      transcript += std::string(line) + '\n' + command.out + command.err;
    }
    EXPECT_EQ(transcript, block.text);
  }
}

TEST_P(Guide, OpensInside) {
  int opened = 0;
  for (const GuideBlock& block : blocks_of("sh")) {
    for (const std::string_view line : split(block.text, '\n')) {
      if (line.find("--inside") == std::string_view::npos) continue;
      TerminalGame game({"-c", script_for("exec " + std::string(line))}, environment, "/bin/sh");
      ASSERT_TRUE(game.shows("Inside") && game.shows("board[")) << line;
      ++opened;
    }
  }
  EXPECT_GT(opened, 0);
}

TEST_P(Guide, LinksToFilesThatExist) {
  EXPECT_FALSE(page.links.empty());
  for (const std::string& link : page.links)
    EXPECT_TRUE(std::filesystem::exists(source_path("docs") / link)) << link;
}

TEST_P(Guide, HasTheSameBlocksAsTheEnglishOne) {
  const std::vector<GuideBlock> english = read_guide("guide.md").blocks;
  ASSERT_EQ(page.blocks.size(), english.size());
  for (std::size_t i = 0; i < english.size(); ++i)
    EXPECT_TRUE(page.blocks[i] == english[i]) << page.blocks[i].text;
}

INSTANTIATE_TEST_SUITE_P(Languages, Guide, testing::Values("guide.md", "guide.zh.md", "guide.vi.md"));

}  // namespace
}  // namespace minowell::test
