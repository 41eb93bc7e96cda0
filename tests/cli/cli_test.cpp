#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "fumen/fumen.hpp"
#include "harness/process.hpp"
#include "store/player_files.hpp"
#include "support/rule_sets.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test {
 protected:
  Finished minowell(Arguments arguments, const std::string& input = "") const {
    arguments.insert(arguments.begin(), MINOWELL_PROGRAM);
    return run(arguments, {{"HOME", home.path()}}, input);
  }

  /// Returns the words that shell completion offers after `words`.
  Arguments offers(Arguments words) const {
    words.insert(words.begin(), "--complete");
    const std::string lines = minowell(words).out;
    Arguments found;
    for (const std::string_view line : split(lines, '\n')) {
      if (!line.empty()) found.emplace_back(line.substr(0, line.find('\t')));
    }
    return found;
  }

  TemporaryFolder home;
};

TEST_F(CommandLine, HasHelpAndAVersion) {
  EXPECT_THAT(minowell({"--version"}).out, testing::MatchesRegex("minowell [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  const Finished help = minowell({"--help"});
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.out, HasSubstr("sim"));
}

TEST_F(CommandLine, WrongInputIsOneLineAndStatusTwo) {
  const std::vector<std::pair<Arguments, std::string>> cases{
      {{"--wat"}, "--wat"},
      {{"scroes"}, "did you mean \"scores\""},
      {{"none.mwr"}, "none.mwr: no such file"},
      {{"play"}, "play needs a rule set: modern, league, tower, pivot, paper, morph, dos, classic, master"},
      {{"towr"}, "did you mean \"tower\""},
      {{"check", "none.toml"}, "did you mean \"rules check\""},
      {{"inside", "pivot"}, "did you mean \"play --inside\""},
      {{"none.toml"}, "none.toml: cannot be read"},
      {{"match", "1", "./no-such-bot"}, "could not be started: /bin/sh: 1: ./no-such-bot: not found"},
      {{"versus", "--bot", "no-such-bot"}, "could not be started"},
      {{"play", "towr"}, "did you mean \"tower\""},
      {{"play", "dos", "--level", "3"}, "from 1 to 2"},
      {{"play", "dos", "--seed", "-1"}, "--seed needs a whole number from 0 to 18446744073709551615"},
      {{"play", "dos", "--mode", "sprint"}, "dos has no modes"},
      {{"play", "modern", "--mode", "race"}, "marathon, sprint"},
      {{"play", "modern", "--mode", "sprint", "--goal", "7"}, "20, 40 or 100"},
      {{"play", "modern", "--mode", "zen", "--level", "7"}, "only marathon"},
      {{"--lang", "fr"}, "en, zh or vi"},
      {{"--window", "--terminal"}, "exclude"},
      {{"play", "dos", "--window"}, "no display"},
      {{"rules", "show", "none"}, "no rule set"},
      {{"rules", "check", "none.toml"}, "none.toml: cannot be read"},
      {{"sim", "none.scenario"}, "none.scenario: cannot be read"},
      {{"solve", "--queue", "*p9"}, "character 3"},
      {{"solve", "--queue", "*!", "--hold", "IO"}, "--hold needs one"},
      {{"solve", "--queue", "*!", "--board", "XX", "--fumen", "v115@vhAAgH"}, "exclude each other"},
      {{"solve", "--queue", "***********"}, "too large"},
      {{"play", "modern", "--queue", "[]"}, "the set is empty"},
      {{"perft", "--queue", "IQ"}, "only the letters"},
      {{"perft", "--queue", "I", "--depth", "2"}, "only 1 piece\n"},
      {{"perft", "--queue", "I", "--board", "XX"}, "10 letters and dots"},
      {{"versus", "--level", "6"}, "from 1 to 5"},
      {{"versus", "--level", "2", "--two-players"}, "exclude"},
      {{"versus", "--skill", "9"}, "--skill needs a whole number from 1 to 8"},
      {{"versus", "--pps", "0.2"}, "--pps needs a number from 0.3 to 6.0 in steps of 0.1, not \"0.2\""},
      {{"versus", "--pps", "6.1"}, "from 0.3 to 6.0"},
      {{"versus", "--pps", "0.25"}, "in steps of 0.1"},
      {{"versus", "--pps", "1,5"}, "--pps needs"},
      {{"versus", "--pps", "fast"}, "--pps needs"},
      {{"versus", "--pps", "1", "--two-players"}, "exclude --bot and --two-players"},
      {{"versus", "--skill", "1", "--bot", "true"}, "exclude --bot and --two-players"},
      {{"match", "9@1", "1"}, "skill is from 1 to 8"},
      {{"match", "1", "4@"}, "PPS needs a number from 0.3 to 6.0"},
      {{"play", "modern", "--mode", "versus"}, "minowell versus"},
      {{"versus", "--rules", "tower"}, "tower has no attack"},
      {{"match", "1", "2", "--rules", "master"}, "master has no attack"},
      {{"versus", "--opponents", "8"}, "from 1 to 7"},
      {{"versus", "--opponents", "2", "--two-players"}, "excludes"},
      {{"play", "league", "--mode", "sprint"}, "league has no modes"},
      {{"play", "master", "--level", "50"}, "in steps of 100"},
      {{"match", "1", "0"}, "from 1 to 5"},
      {{"match", "1", "2", "--games", "0"}, "--games"},
      {{"play", "modern", "--fumen", "v105@7eAA4G"}, "older version 105"},
      {{"play", "modern", "--fumen", "v115@vhAAgH", "--page", "2"}, "pages 1 to 1"},
      {{"play", "tower", "--fumen", "v115@vhAAgH"}, "10 wide"},
      {{"continue"}, "no unfinished game"},
      {{"scores", "--json", "--csv"}, "exclude"},
      {{"replay"}, "subcommand"},
      {{"replay", "verify", "none.mwr"}, "none.mwr: No such file"},
      {{"replay", "verify", "/dev/zero"}, "not a minowell replay"},
      {{"replay", "watch", "7"}, "no game 7"},
      {{"replay", "export", "x", "x.mwr"}, "x: No such file"},
      {{"sim", "/"}, "folder"},
      {{"sim", "/dev/zero"}, "line 1"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Finished finished = minowell(arguments);
    EXPECT_EQ(finished.status, 2) << cause;
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1) << finished.err;
  }
}

TEST_F(CommandLine, AShownRuleFileChecksAndPlaysTheSameByPath) {
  const std::string path = home.write("my tower.toml", minowell({"rules", "show", "tower"}).out);
  EXPECT_EQ(minowell({"rules", "check", path}).status, 0);
  const std::string moves = "\nseed 5\ncw drop left drop\nwait 3000\nshow\n";
  const Finished by_name = minowell({"sim"}, "rules tower" + moves);
  EXPECT_THAT(by_name.out, HasSubstr(R"("pieces":2)"));
  EXPECT_EQ(minowell({"sim"}, "rules " + path + moves).out, by_name.out);
}

TEST_F(CommandLine, RulesListsThePlayersFilesAndReportsWrongOnes) {
  home.write(".config/minowell/rules/wide.toml", "extends = 'modern'\nwell.width = 20");
  const std::string wrong =
      home.write(".config/minowell/rules/wrong.toml", "extends = 'modern'\n\nspeed = 9");
  const Finished listed = minowell({"rules"});
  EXPECT_EQ(listed.status, 0);
  EXPECT_THAT(listed.out, testing::ContainsRegex("wide +20 x 20"));
  EXPECT_THAT(listed.err, HasSubstr("wrong.toml:3: unknown key"));
  EXPECT_EQ(minowell({"rules", "check", wrong}).status, 2);
}

TEST_F(CommandLine, CompletionKnowsCommandsOptionsAndThePlayersRules) {
  using testing::Contains;
  home.write(".config/minowell/rules/mine.toml", "extends = 'dos'");
  EXPECT_THAT(offers({}), testing::IsSupersetOf({"play", "replay", "--lang"}));
  EXPECT_THAT(offers({"versus", "--rules"}), testing::ElementsAre("modern", "league"));
  EXPECT_THAT(offers({"versus", "--pps", "1.5"}), Contains("--skill"));
  EXPECT_THAT(offers({"--lang"}), testing::ElementsAre("en", "zh", "vi"));
  EXPECT_THAT(offers({"--lang", "zh", "replay"}), Contains("verify"));
  EXPECT_THAT(offers({"play", "--level", "3", "--bot"}), testing::IsSupersetOf({"tower", "mine", "--seed"}));
  EXPECT_THAT(offers({"play", "modern"}), testing::Not(Contains("tower")));
  EXPECT_THAT(offers({"play", "modern", "--mode"}), Contains("sprint"));
  EXPECT_THAT(offers({"play", "--seed"}), testing::IsEmpty());
}

TEST_F(CommandLine, TheManPageNamesEveryCommandAndOption) {
  std::string page = read_text_file(source_path("packaging/linux/minowell.6"));
  std::erase(page, '\\');
  const Arguments rule_sets = offers({"play"});
  std::vector<Arguments> commands{{}};
  for (std::size_t next = 0; next < commands.size(); ++next) {
    for (const std::string& word : offers(commands[next])) {
      Arguments longer = commands[next];
      longer.push_back(word);
      const bool is_command = std::ranges::count(rule_sets, word) == 0 && !word.starts_with('-');
      if (is_command) commands.push_back(longer);
      EXPECT_THAT(page, HasSubstr(is_command ? fmt::format("{}", fmt::join(longer, " ")) : word));
    }
  }
  EXPECT_GE(commands.size(), 17);
}

TEST_F(CommandLine, PerftPrintsItsCountFirst) {
  EXPECT_THAT(minowell({"perft", "--queue", "IOLJSZT", "--depth", "4"}).out, testing::StartsWith("188374 "));
  EXPECT_THAT(
      minowell({"perft", "--queue", "tiol", "--depth", "2", "--board", "GG........ G...GGGGGG GG.GGGGGGG"})
          .out,
      testing::StartsWith("649 "));
}

TEST_F(CommandLine, TheBotBeatsItsWeakestLevelOverTheProtocolAndWritesNoFile) {
  const std::string command = fmt::format("echo thinking >&2; '{}' bot </dev/stdin", MINOWELL_PROGRAM);
  const Finished match = minowell({"match", command, "1", "--games", "2", "--think", "2"});
  EXPECT_THAT(match.out, HasSubstr("A  minowell: wins 2, forfeits 0"));
  EXPECT_THAT(match.out, HasSubstr("100.0% (95% confidence interval 34.2% to 100.0%)"));
  EXPECT_THAT(match.err, testing::AllOf(HasSubstr("] 2/2"), HasSubstr("thinking")));
  EXPECT_THAT(minowell({"match", "1", "exit", "--games", "1"}).err, HasSubstr("game 1: \"exit\" forfeits"));
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

TEST_F(CommandLine, AMatchNamesATunedBotByItsSkillAndSpeed) {
  EXPECT_THAT(minowell({"match", "5@2", "1@.50", "--games", "2"}).out,
              testing::AllOf(HasSubstr("A  skill 5 at 2.0 PPS: wins 2"), HasSubstr("B  skill 1 at 0.5 PPS")));
}

TEST_F(CommandLine, AHungOutsideBotEndsWithTheProgramHoweverThatEnds) {
  const std::string hung = "echo $$ >" + (home.path() / "pid").string() + "; exec sleep 600";
  const Process match({MINOWELL_PROGRAM, "match", "1", hung}, {}, silence_output);
  ASSERT_TRUE(eventually([&] { return home.read("pid").ends_with('\n'); }));
  const std::string program = "/proc/" + std::to_string(std::stoi(home.read("pid"))) + "/exe";
  ASSERT_TRUE(std::filesystem::exists(program));
  match.signal(SIGKILL);
  EXPECT_TRUE(eventually([&] { return !std::filesystem::exists(program); }));
}

TEST_F(CommandLine, AReplayIsReviewedAndWrittenAsFumen) {
  const std::string replay = source_path("tests/data/replays/dos.mwr");
  const auto review = nlohmann::json::parse(minowell({"replay", "review", replay, "--json"}).out);
  EXPECT_EQ(review["costs"].size(), 40);
  EXPECT_THAT(minowell({"replay", "review", replay, "--player", "2"}).err, HasSubstr("only 1 player"));
  EXPECT_THAT(minowell({"replay", "review", replay}).out,
              HasSubstr("Piece " + review["costliest"][0]["number"].dump() + ", at "));
  EXPECT_EQ(minowell({"replay", "export", replay, home.path() / "game.txt", "--fumen"}).status, 0);
  EXPECT_EQ(fumen::read(home.read("game.txt")).size(), 41);
}

TEST_F(CommandLine, SolvePrintsCountsSolutionsAndFailures) {
  Arguments job{"solve",   "--board", "XXXXX..... XXXXXX.... XXXXXXX... XXXXXX....", "--hold", "i",
                "--queue", "*p4"};
  EXPECT_THAT(minowell(job).out,
              testing::AllOf(testing::StartsWith("711 of 840 queues can clear the board: 84.64%"),
                             HasSubstr("v115@"), HasSubstr("129 failing queues")));
  job.emplace_back("--json");
  const auto result = nlohmann::json::parse(minowell(job).out);
  EXPECT_EQ(result["solved"], 711);
  EXPECT_EQ(result["solutions"].back()["total"], 711);
  EXPECT_THAT(result["failed"], testing::Contains("IJLOS"));
}

TEST_F(CommandLine, SimAnswersUpToAnErrorAndWritesNoFile) {
  const Finished finished = minowell({"sim"}, "rules dos\nshow\njump\nshow\n");
  EXPECT_EQ(finished.status, 2);
  EXPECT_EQ(std::ranges::count(finished.out, '\n'), 1);
  EXPECT_THAT(finished.err, HasSubstr("line 3"));
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

TEST_F(CommandLine, SimCountsInputLinesWithAnyLineEnding) {
  EXPECT_THAT(minowell({"sim"}, "rules dos\r# old\r\r\nleft\njump").err, HasSubstr("line 5:"));
}

TEST_F(CommandLine, SimAnswersWhileItsInputIsStillOpen) {
  const Pipe in;
  const Pipe out;
  const Process sim({MINOWELL_PROGRAM, "sim"}, {}, [&] {
    dup2(in.reader.get(), STDIN_FILENO);
    dup2(out.writer.get(), STDOUT_FILENO);
  });
  write_all(in.writer.get(), "rules dos\nshow\n");
  EXPECT_THAT(read_some(out.reader.get(), std::chrono::seconds{15}), HasSubstr("playing"));
}

}  // namespace
}  // namespace minowell::test
