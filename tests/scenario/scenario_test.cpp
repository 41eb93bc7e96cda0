#include <gmock/gmock.h>

#include "support/script.hpp"

namespace minowell::test {
namespace {

std::string answers_to(const std::string& text) {
  Scenario scenario("test", rule_set);
  std::string answers;
  for (const std::string_view line : split(text, '\n')) answers += scenario.run(line).value_or("");
  return answers;
}

TEST(Scenario, ShowsTheWholeState) {
  EXPECT_EQ(answers_to("rules modern\nqueue T O I S Z J L\nboard xxxx..xxx.\nhold\nwait 1500\nshow"),
            R"({"status":"playing","time_ms":1500,"piece":"O","cells":[[4,19],[5,19],[4,18],[5,18]],)"
            R"("board":["XXXX..XXX."],"next":["I","S","Z","J","L"],"hold":"T","score":0,"lines":0,"level":1,)"
            R"("spin":"none","attack":0,"garbage":0,"parts":[],"grade":null,"pieces":0,)"
            R"("mode":"marathon","rows_to_go":null,"fumen":"v115@bhD8BeC8KeAgH"})");
}

TEST(Scenario, ShowsNoPieceBetweenPieces) {
  EXPECT_THAT(answers_to("rules classic\nqueue O\npress down\nwait 700\nshow"),
              testing::HasSubstr(R"("piece":null,"cells":[])"));
}

TEST(Scenario, IgnoresCaseBlanksCommentsCrlfAndAByteOrderMark) {
  EXPECT_EQ(
      answers_to(
          "\xEF\xBB\xBFRULES Tower\r\n\r\n\tQueue t2  i # two\r\nHANDLING SDF=MAX\r\nCW Left\r\nShow\r\n"),
      answers_to("rules tower\nqueue T2 I\ncw left\nshow"));
}

TEST(Scenario, AQueueMayBeOneWordAndARowMayBeginWithAHash) {
  EXPECT_EQ(answers_to("rules tower\nqueue T2io1\nshow"), answers_to("rules tower\nqueue T2 I O1\nshow"));
  EXPECT_EQ(answers_to("rules dos\nboard #t......## #important #.........\nshow"),
            answers_to("rules dos\nboard XT......XX\nshow"));
}

TEST(Scenario, ARulesLineForgetsTheLastSetup) {
  EXPECT_EQ(answers_to("rules dos\nseed 9\nlevel 2\nqueue I\ndrop\nrules dos\nshow"),
            answers_to("rules dos\nseed 0\nshow"));
}

TEST(Scenario, AnErrorNamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"show", "line 1: there is no game yet"},
      {"seed 1", "line 1: seed must come after a rules line"},
      {"rules", "line 1: rules needs a name"},
      {"rules modren", R"(line 1: no rule set is called "modren"; did you mean "modern"?)"},
      {"rules dos\n\nlfet", R"(line 3: unknown command "lfet"; did you mean "left"?)"},
      {"rules dos\nleft jump", R"(line 2: unknown action "jump"; expected one of left, )"},
      {"rules dos\nleft show", R"(line 2: "show" is not an action, and needs a line of its own)"},
      {"rules = dos", "line 1: a scenario has no = after a command"},
      {"rules dos\nhandling das 100", "line 2: das needs its value after an equals sign"},
      {"rules dos\nleft\nqueue T", "line 3: queue must come before the game starts"},
      {"rules dos\nqueue W", R"(line 2: dos has no piece "W")"},
      {"rules paper\nqueue I2", "this piece has the states 0 to 1"},
      {"rules dos\nboard XXX", "is 3 wide, but the board is 10"},
      {"rules dos\nboard XXXXX?XXXX", "only letters and dots"},
      {"rules dos\nboard " + times(23, "X........."), "is 23 rows high, and the board only 22"},
      {"rules dos\nlevel 3", "from 1 to 2"},
      {"rules dos\nseed -1", "seed needs a whole number"},
      {"rules dos\nwait 1.5", "wait needs a whole number"},
      {"rules dos\nwait 99999999999999999999", "wait needs a whole number"},
      {"rules dos\npress left right", "press takes one value"},
      {"rules dos\nhandling sdf=0", "from 1 to"},
      {"rules dos\nhandling speed=1", "handling takes das=MS"},
      {"rules dos\n\x1b[2J", R"(unknown command "?[2J")"},
      {std::string(max_text_bytes + 1, ' '), "line 1: longer than 1 MiB"},
  };
  for (const auto& entry : cases) {
    EXPECT_THAT(error_of([&] { answers_to(entry.first); }), testing::HasSubstr(entry.second));
  }
}

TEST(ScenarioState, ShowsLinesSentAndWaiting) {
  Scenario scenario("test", rule_set);
  for (const char* line :
       {"rules modern", "queue I", "board XXX....XXX", "garbage 3 0", "drop", "GARBAGE 2 9"})
    scenario.run(line);
  EXPECT_THAT(*scenario.run("show"), testing::HasSubstr(R"("attack":7,"garbage":2)"));
}

}  // namespace
}  // namespace minowell::test
