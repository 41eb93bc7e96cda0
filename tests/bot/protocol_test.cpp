#include "bot/protocol.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "bot/tbp_brain.hpp"
#include "bot/tbp_channel.hpp"
#include "support/script.hpp"
#include "support/scripted_channel.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

std::string start_line(const std::vector<std::string>& rows_from_the_floor, const Json& queue) {
  Json board(40, Json(10, nullptr));
  for (std::size_t y = 0; y < rows_from_the_floor.size(); ++y) {
    for (std::size_t x = 0; x < 10; ++x) board[y][x] = rows_from_the_floor[y][x] == '.' ? Json() : Json("G");
  }
  return Json{{"type", "start"}, {"hold", nullptr},       {"queue", queue},
              {"combo", 0},      {"back_to_back", false}, {"board", board}}
             .dump() +
         '\n';
}

struct Conversation {
  explicit Conversation(const std::string& input) {
    std::string output;
    bot::LineChannel channel(std::make_unique<ScriptedChannel>(input, output));
    bot::serve(channel, "1.2", [&](const std::string& cause) { complaints.push_back(cause); });
    for (const std::string_view line : split(trimmed(output), '\n')) answers.push_back(Json::parse(line));
  }

  std::vector<Json> answers;
  std::vector<std::string> complaints;
};

constexpr const char* suggest_line = "{\"type\":\"suggest\"}\r\n";

TEST(AsABot, GreetsGetsReadyAndIgnoresWhatItDoesNotKnow) {
  const Conversation talk(
      "\n{\"type\":\"weather\"}\n{\"type\":\"rules\",\"x\":1}\n{\"type\":\"quit\"}\n{\"type\":\"rules\"}\n");
  EXPECT_THAT(
      talk.answers,
      testing::ElementsAre(
          R"({"type":"info","name":"minowell","version":"1.2","author":"minowell","features":[]})"_json,
          R"({"type":"ready"})"_json));
  EXPECT_THAT(talk.complaints, testing::IsEmpty());
}

TEST(AsABot, SuggestsASpinInTheProtocolsTermsAndGoesOnFromIt) {
  const Json spin = R"({"location":{"type":"T","orientation":"south","x":2,"y":1},"spin":"full"})"_json;
  const Conversation talk(start_line({"XX.XXXXXXX", "X...XXXXXX", "XX........"}, {"T"}) + suggest_line +
                          Json{{"type", "play"}, {"move", spin}}.dump() + '\n' + suggest_line +
                          R"({"type":"new_piece","piece":"O"})"
                          "\n" +
                          suggest_line);
  ASSERT_EQ(talk.answers.size(), 4);
  EXPECT_THAT(talk.answers[1]["moves"], testing::Contains(spin));
  EXPECT_EQ(talk.answers[2]["moves"], Json::array());
  EXPECT_EQ(talk.answers[3]["moves"].size(), 9);
  EXPECT_LE(talk.answers[3]["moves"][0]["location"]["y"], 2);
}

TEST(AsABot, NamesTheLineAndTheCauseOfAWrongMessageAndGoesOn) {
  const std::string start = start_line({"XXXX.XXXXX"}, {"T", "O"});
  const auto play = [](const char* type, int x, int y) {
    return Json{{"type", "play"},
                {"move", {{"location", {{"type", type}, {"orientation", "north"}, {"x", x}, {"y", y}}}}}}
               .dump() +
           '\n';
  };
  const Conversation talk("oops\n" + play("T", 4, 1) + start + play("S", 4, 1) + start + play("T", 4, 0) +
                          play("T", 0, 1) + start_line({}, {"Q"}) + suggest_line);
  EXPECT_THAT(talk.complaints, testing::ElementsAre(HasSubstr("line 1: \"oops\" is not"),
                                                    HasSubstr("after start"), HasSubstr("S is neither"),
                                                    HasSubstr("overlaps"), HasSubstr("outside the board"),
                                                    HasSubstr("line 8: \"Q\" is not a piece")));
  EXPECT_EQ(talk.answers.back()["moves"], Json::array());
}

/// This fixture runs shell scripts as external bots, and asks them about an O over an empty board.
class AgainstAScript : public testing::Test {
 protected:
  static std::string answering(const std::string& locations) {
    return R"(echo '{"type":"info","name":"Mock"}'; while read -r line; do echo "$line" >>"$LOG"; case $line in
        *'"rules"'*) echo '{"type":"ready"}';; *'"suggest"'*) echo '{"type":"suggestion","moves":[)" +
           locations + "]}';; esac; done";
  }
  static std::string move(const char* type, int x, int y, const char* spin = "none") {
    return Json{{"location", {{"type", type}, {"orientation", "north"}, {"x", x}, {"y", y}}}, {"spin", spin}}
        .dump();
  }
  bot::TbpBrain brain(const std::string& script, Millis timeout = Millis{15'000}) const {
    return {"LOG=" + (home.path() / "log").string() + "; " + script, Millis{1},
            bot::TbpBrain::Errors::discarded, timeout};
  }
  std::optional<bot::Forfeit::Kind> forfeit_of(const std::string& script, Millis timeout = Millis{15'000}) {
    try {
      bot::TbpBrain bot = brain(script, timeout);
      bot.start({});
      bot.choose(bot::Observation(game.field()), {});
    } catch (const bot::Forfeit& forfeit) {
      return forfeit.kind();
    }
    return std::nullopt;
  }

  TemporaryFolder home;
  Script game{"rules modern; queue O O O"};
};

TEST_F(AgainstAScript, OneThatCrashesHangsBabblesOrCheatsForfeits) {
  using Kind = bot::Forfeit::Kind;
  EXPECT_EQ(forfeit_of("no-such-program"), Kind::exited);
  EXPECT_EQ(forfeit_of(R"(echo '{"type":"info"}'; read -r line; kill -9 $$)"), Kind::exited);
  EXPECT_EQ(forfeit_of("sleep 600", Millis{60}), Kind::timed_out);
  EXPECT_EQ(forfeit_of("yes '{}'", Millis{60}), Kind::timed_out);
  EXPECT_EQ(forfeit_of(R"(echo '{"type":"error","reason":"unsupported_rules"}')"), Kind::reported_error);
  EXPECT_EQ(forfeit_of("yes"), Kind::malformed_message);
  EXPECT_EQ(forfeit_of("cat /dev/zero"), Kind::malformed_message);
  for (const std::string& moves : {std::string(), move("O", 4, 5), move("T", 4, 0), move("O", 99, -1)}) {
    EXPECT_EQ(forfeit_of(answering(moves)), Kind::illegal_move) << moves;
  }
  EXPECT_EQ(forfeit_of(answering(move("O", 4, 5) + ',' + move("O", 4, 0))), std::nullopt)
      << "one legal move is enough";
}

TEST_F(AgainstAScript, ItIsToldOfItsMoveOrAfterGarbageOfTheWholePosition) {
  bot::TbpBrain bot = brain(answering(move("O", 4, 0) + ',' + move("O", 4, 2) + ',' + move("O", 4, 5)));
  EXPECT_EQ(bot.start({}), "Mock");
  for (const char* lines : {"", "drop", "garbage 1 0; drop"})
    EXPECT_EQ(bot.choose(bot::Observation(game(lines).field()), {}).size(), 1);
  bot.finish();
  std::string types;
  const std::string log = home.read("log");
  for (const std::string_view line : split(trimmed(log), '\n'))
    types += Json::parse(line)["type"].get<std::string>() + ' ';
  EXPECT_EQ(types, "rules start suggest new_piece play suggest stop start suggest stop quit ");
}

TEST_F(AgainstAScript, ItsFirstChoiceIsPlayedWhateverItCallsTheSpin) {
  bot::TbpBrain bot = brain(answering(move("O", 0, 0, "full") + ',' + move("O", 4, 0)));
  bot.start({});
  const Landing first = bot.choose(bot::Observation(game.field()), {}).at(0);
  EXPECT_THAT(game.field().rules().cells(first.piece), testing::Contains(Cell{0, 0}));
  EXPECT_EQ(first.spin, Spin::none);
}

TEST_F(AgainstAScript, UnderOtherRulesItsMoveGetsTheirSpin) {
  Script league("rules league; queue S O O; board X......... XXXX..XXXX XXX..XXXXX");
  bot::TbpBrain bot = brain(answering(move("S", 4, 0)));
  bot.start({});
  EXPECT_THAT(bot.choose(bot::Observation(league.field()), {}),
              testing::ElementsAre(testing::Field(&Landing::spin, Spin::mini)));
}

TEST_F(AgainstAScript, AMoveThatOnlyTheModernRulesAllowIsReplaced) {
  Script without_hold("rules mine; queue O T T", [](const std::string&) {
    return read_rule_set(rule_file("extends = 'modern'\nmoves.hold = false"));
  });
  bot::TbpBrain bot = brain(answering(move("T", 4, 0)));
  bot.start({});
  EXPECT_EQ(bot.choose(bot::Observation(without_hold.field()), {}).at(0).piece.kind,
            without_hold.field().piece()->kind);
}

TEST_F(AgainstAScript, ItMayGiveUpWhereTheModernRulesWouldHaveEndedTheGame) {
  Script league("rules league; queue O O O; board " + times(21, "....XX...."));
  bot::TbpBrain bot = brain(answering(""));
  bot.start({});
  EXPECT_THAT(bot.choose(bot::Observation(league.field()), {}), testing::Not(testing::IsEmpty()));
}

TEST(OutsideBots, NeedTheModernBoardAndPieces) {
  const auto problem = [](const std::string& changes) {
    const RuleSet set = read_rule_set(rule_file("extends = 'league'\n" + changes));
    return bot::problem_with_outside_bot(*set.rules).value_or("none");
  };
  EXPECT_EQ(problem(""), "none");
  EXPECT_EQ(problem("dealer.pieces = 'LJZSTOI'\nkicks.long.0-1 = [[0, 0]]"), "none");
  EXPECT_THAT(problem("well.width = 8"), testing::HasSubstr("10 by 20"));
  EXPECT_THAT(problem("dealer.pieces = 'IO'"), testing::HasSubstr("seven tetrominoes"));
  EXPECT_THAT(problem("pieces.T.shape = '.../###/.#.'"), testing::HasSubstr("seven tetrominoes"));
}

TEST_F(AgainstAScript, TimeForWhichThisProgramWasStoppedDoesNotCount) {
  const std::string stop_us = "kill -STOP $PPID; sleep 0.8; kill -CONT $PPID; sleep 0.1; ";
  EXPECT_EQ(forfeit_of(stop_us + answering(move("O", 4, 0)), Millis{700}), std::nullopt);
}

TEST_F(AgainstAScript, ItHasAMomentToExit) {
  bot::TbpBrain bot = brain(answering("") + R"(; sleep 0.2; echo saved >"$LOG")");
  bot.start({});
  bot.finish();
  EXPECT_EQ(home.read("log"), "saved\n");
}

TEST(ProtocolMessages, AStartCarriesTheBag) {
  const planner::Position position{.stack = {{1, 0, 5}},
                                   .queue = {movegen::Tetromino::s},
                                   .hold = movegen::Tetromino::l,
                                   .streaks = {.combo = 2, .chain = 1},
                                   .bag = 0b101};
  const std::string line = bot::message::write(bot::message::Start{position});
  EXPECT_EQ(Json::parse(line)["randomizer"], R"({"type":"seven_bag","bag_state":["I","T"]})"_json);
  EXPECT_TRUE(std::get<bot::message::Start>(*bot::message::read(line)).position == position);
}

}  // namespace
}  // namespace minowell::test
