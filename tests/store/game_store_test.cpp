#include "store/game_store.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "bot/strength.hpp"
#include "replay/codec.hpp"
#include "store/player_files.hpp"
#include "store/record_export.hpp"
#include "store/replay_file.hpp"
#include "store/schema.hpp"
#include "support/lock_holder.hpp"
#include "support/store_on_disk.hpp"

namespace minowell::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(GameStoreOnDisk, LookingCreatesNothing) {
  EXPECT_THAT(history(), IsEmpty());
  EXPECT_THAT(unfinished_pieces(), IsEmpty());
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

TEST_F(GameStoreOnDisk, AFinishedGameIsKeptWithItsFiguresAndItsReplay) {
  const Recorder game = won_sprint(100);
  finish(game);
  EXPECT_THAT(journals(), IsEmpty());
  Record expected = Record::of(game.replay(), game.match());
  expected.id = 1;
  expected.finesse = Finesse{};
  EXPECT_EQ(records_json(history()), records_json({&expected, 1}));
  EXPECT_EQ(expected.time, Millis{2000});
  EXPECT_EQ(query([](Database& database) { return open_replay(database, 1).replay().seats.front().log; }),
            game.replay().seats.front().log);
}

TEST_F(GameStoreOnDisk, OnlyFinishedSprintsWithNoBotOrChosenSeedAreRanked) {
  Recorder seeded = won_sprint(10);
  Recorder helped = seeded;
  Recorder continued = won_sprint(200);
  Recorder lost = new_game(four_wide(), {Mode::Kind::sprint, 20});
  seeded.marks().chosen_seed = helped.marks().bot = continued.marks().continued = true;
  lost.apply(Seat::first, {GameInput::Kind::retire});
  for (const Recorder& game : {won_sprint(300), seeded, helped, continued, lost}) finish(game);
  const std::vector<CategorySummary> summaries = query(&Database::summaries);
  ASSERT_EQ(summaries.size(), 1);
  EXPECT_EQ(summaries[0].best->time, Millis{4000});
  EXPECT_EQ(summaries[0].totals.games, 4) << "the bot's game is not the player's";
  EXPECT_EQ(summaries[0].totals.lines, 60);
  EXPECT_EQ(query([&](Database& database) { return database.progress(summaries[0].category, 9); }).size(), 2);
}

TEST(Categories, ChangedRulesGetTheirOwnCategoryButAChangedLookDoesNot) {
  const auto variant = [](const std::string& more) { return four_wide(more).variant; };
  EXPECT_EQ(rule_set("modern").variant, 0);
  EXPECT_NE(variant(""), 0);
  EXPECT_NE(variant(""), variant("timers.lock_delay_ms = 900"));
  EXPECT_EQ(variant(""),
            variant("# mine\nlook.skin = 'neon'\npieces.I.colour = '#ffffff'\nabout.title = 'x'"));
  const RuleSource namesake{"modern", "modern.toml", std::string(built_in_rule_source("modern")->text)};
  EXPECT_NE(RuleLibrary("").open(namesake).variant(), 0);
}

TEST_F(GameStoreOnDisk, EveryUnfinishedGameIsKeptTheLatestFirst) {
  leave("modern", {Mode::Kind::sprint, 40}, 1, 10);
  leave("tower", {}, 2, 20);
  leave("modern", {Mode::Kind::zen}, 3, 5);
  leave("modern", {Mode::Kind::sprint, 20}, 4, 30);
  leave("tower", {}, 0, 40);
  EXPECT_THAT(unfinished_pieces(), ElementsAre(0, 4, 2, 1, 3));
  EXPECT_EQ(journals().size(), 5);
}

TEST_F(GameStoreOnDisk, TwoCopiesCannotBothTakeAGame) {
  leave("tower", {}, 2, 0);
  GameStore first(home.path());
  GameStore second(home.path());
  const SavedGame game = second.unfinished().wait().at(0);
  const std::optional<OpenGame> taken = first.claim(game).wait();
  ASSERT_TRUE(taken);
  EXPECT_FALSE(second.claim(game).wait());
  EXPECT_FALSE(second.latest_unfinished().wait());
  first.keep_for_later(taken->journal);
  first.wait();
  EXPECT_TRUE(second.claim(game).wait());
}

TEST_F(GameStoreOnDisk, AGameBlockedByADatabaseLockIsStoredByALaterRunAndOnlyOnce) {
  {
    const LockHolder other(home.path());
    finish(won_sprint(100));
  }
  EXPECT_THAT(warnings, Contains(WarningKind::game_not_recorded));
  const std::string name = "games/" + journals().at(0).filename().string();
  const std::string journal = home.read(name);
  EXPECT_THAT(unfinished_pieces(), IsEmpty());
  EXPECT_EQ(history().size(), 1);
  // The journal is put back, as if the run had been killed before it could remove it.
  home.write(name, journal);
  EXPECT_EQ(history().size(), 1);
  EXPECT_THAT(journals(), IsEmpty());
}

TEST_F(GameStoreOnDisk, NewerFilesAreLeftAsTheyAre) {
  home.write("records.db", "");
  run_sql("PRAGMA user_version = " + std::to_string(schema_version() + 1));
  const std::string database = home.read("records.db");
  home.write("games/new.journal", std::string("MWJOURNL") + static_cast<char>(journal_format + 1));
  finish(won_sprint(100));
  EXPECT_THAT(history(), IsEmpty());
  EXPECT_THAT(warnings,
              testing::IsSupersetOf({WarningKind::game_not_continued, WarningKind::game_not_recorded,
                                     WarningKind::records_unreadable}));
  EXPECT_TRUE(home.read("records.db") == database);
  EXPECT_EQ(journals().size(), 2);
}

TEST_F(GameStoreOnDisk, AWholeJournalWithRulesOfANewerVersionIsNotSetAside) {
  RuleSet set = rule_set("tower");
  set.text += "[future]\nwarp = true\n";
  run([&](GameStore& store) { store.keep_for_later(write(store, new_game(set))); });
  EXPECT_THAT(unfinished_pieces(), IsEmpty());
  EXPECT_THAT(warnings, ElementsAre(WarningKind::game_not_continued));
  EXPECT_EQ(journals().size(), 1);
}

TEST_F(GameStoreOnDisk, AJournalFromABackupThatEndsDifferentlyIsAnotherGame) {
  for (const int ms_per_line : {100, 200, 200}) {
    Recorder game = won_sprint(ms_per_line);
    game.stamp(Date{Millis{ms_per_line}});
    home.write("games/same.journal", encode_journal(game.replay(), {}));
    history();
  }
  EXPECT_EQ(history().size(), 2);
}

TEST_F(GameStoreOnDisk, AScoreStopsAtItsCeilingAndIsKept) {
  Recorder game = new_game(rule_set(source_path("tests/data/score-overflow.toml").string()));
  for (int second = 0; second < 20 && game.match().game().field().score().points() < highest_score; ++second)
    game.advance(Millis{1000});
  game.advance(Millis{10});
  game.apply(Seat::first, {GameInput::Kind::retire});
  game.stamp({});
  home.write("games/a.journal", encode_journal(game.replay(), {}));
  EXPECT_EQ(history().at(0).score, highest_score);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(GameStoreOnDisk, ADamagedJournalIsKept) {
  leave("tower", {}, 2, 0);
  const std::string name = "games/" + journals().at(0).filename().string();
  const std::string damaged = home.read(name) + std::string(40, '\0');
  home.write(name, damaged);
  home.write("games/other.journal", "nonsense");
  run([](GameStore& store) { EXPECT_EQ(take_latest(store)->recorder.match().pieces(), 2); });
  EXPECT_THAT(warnings, ElementsAre(WarningKind::game_damaged, WarningKind::game_damaged));
  EXPECT_EQ(home.read("games/other.journal.unreadable-1"), "nonsense");
  EXPECT_TRUE(home.read(name + ".unreadable-1") == damaged);
  run([](GameStore& store) { EXPECT_TRUE(take_latest(store)); });
  EXPECT_THAT(warnings, IsEmpty()) << "once is enough";
}

TEST(Records, RankByGradeThenLevelThenSpeed) {
  const auto rank = [](int grade, int level, int seconds) {
    return Record{.category = {},
                  .score = 1,
                  .time = std::chrono::seconds{seconds},
                  .level = level,
                  .grade = "any",
                  .grade_rank = grade}
        .rank_value()
        .value();
  };
  EXPECT_GT(rank(3, 0, 300'000), rank(2, 999, 1));
  EXPECT_GT(rank(3, 301, 300'000), rank(3, 300, 1));
  EXPECT_GT(rank(3, 300, 10), rank(3, 300, 11));
}

TEST_F(GameStoreOnDisk, MatchesAreTalliedByOpponentAndSeats) {
  using Opponent = minowell::Player;
  const auto play = [this](const Opponent& opponent, int seats, Seat leaver) {
    Recorder game = new_match(rule_set("modern"), seats, 1);
    game.player(Seat::second) = opponent;
    game.advance(Millis{1000});
    game.apply(leaver, {GameInput::Kind::retire});
    game.stamp({});
    finish(game);
  };
  const Opponent tuned = bot::player_of({4, 15});
  const Opponent preset{Opponent::Kind::built_in_bot, 4};
  finish(won_sprint(100));
  for (const Seat leaver : {Seat::first, Seat::second, Seat::second}) play(tuned, 2, leaver);
  for (int game = 0; game < 2; ++game) play(preset, 2, Seat::first);
  play(tuned, 3, Seat::first);
  play(bot::player_of({4, 16}), 2, Seat::first);
  // The fifth game is made to look like one that an older version stored.
  run_sql("UPDATE games SET attack = 7; UPDATE games SET seats = 0 WHERE id = 5");

  const auto tally = [](const Opponent& opponent, int seats, int won, int lost) {
    return testing::FieldsAre(opponent, seats, won, lost, 7 * (won + lost), Millis{1000} * (won + lost));
  };
  EXPECT_THAT(query(&Database::opponents),
              ElementsAre(tally(tuned, 2, 2, 1), tally(preset, 2, 0, 2),
                          tally(bot::player_of({4, 16}), 2, 0, 1), tally(tuned, 3, 0, 1)));
  const auto games = nlohmann::json::parse(records_json(history()));
  EXPECT_EQ(games[1]["opponent"], "own-bot");
  EXPECT_EQ(games[1]["opponent_level"], 0);
  EXPECT_EQ(games[1]["opponent_skill"], 4);
  EXPECT_EQ(games[1]["opponent_speed"], 16);
  EXPECT_TRUE(games[3]["opponent_skill"].is_null()) << "a preset has none";
}

class KeptRecords : public GameStoreOnDisk, public testing::WithParamInterface<std::string> {};

INSTANTIATE_TEST_SUITE_P(Schemas, KeptRecords,
                         testing::Values("records-1", "records-3", "records-4", "records-5", "records-6"));

TEST_P(KeptRecords, StillOpenWhole) {
  const std::string sample = source_path("tests/data/formats/" + GetParam()).string();
  std::filesystem::copy_file(sample + ".db", home.path() / "records.db");
  home.write("games/a.journal", read_text_file(source_path("tests/data/formats/game-1.journal")));
  const auto now = nlohmann::json::parse(records_json(history()));
  const auto then = nlohmann::json::parse(read_text_file(sample + ".json"));
  ASSERT_EQ(now.size(), then.size());
  for (std::size_t game = 0; game < then.size(); ++game) {
    for (const auto& field : then[game].items()) EXPECT_EQ(now[game][field.key()], field.value());
    EXPECT_EQ(query([&](Database& database) {
                return open_replay(database, then[game]["id"]).replay().outcome().score;
              }),
              then[game]["score"]);
  }
  run([](GameStore& store) { EXPECT_EQ(take_latest(store)->recorder.match().pieces(), 5); });
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(GameStoreOnDisk, AKeptJournalOfFormatTwoGoesOn) {
  home.write("games/a.journal",
             platform::read_file(source_path("tests/data/formats/game-2.journal"), max_journal_bytes));
  run([](GameStore& store) {
    const Match match = take_latest(store)->recorder.match();
    EXPECT_EQ(match.seat_count(), 3);
    EXPECT_EQ(match.at(Seat::first).pieces(), 2);
    EXPECT_EQ(match.target_of(Seat::first), Seat{2});
  });
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(GameStoreOnDisk, ANameStaysTextInSqlAndInCsv) {
  RuleSet set = four_wide();
  set.name = "=cmd|'a\",b'; +1); DROP TABLE games;--表";
  Recorder game = new_game(set);
  game.apply(Seat::first, {GameInput::Kind::retire});
  finish(game);
  EXPECT_EQ(history().at(0).category.rules, set.name);
  EXPECT_THAT(exported(write_records_csv, history()),
              testing::AllOf(testing::StartsWith("\xEF\xBB\xBFid,date,rules,"),
                             testing::HasSubstr(",\"'=cmd|'a\"\",b';' +1); DROP TABLE games;'--表\",")));
}

}  // namespace
}  // namespace minowell::test
