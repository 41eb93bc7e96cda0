// These tests check what becomes of a database that is damaged, and of one that only looks so.
#include <gmock/gmock.h>

#include "replay/codec.hpp"
#include "store/replay_file.hpp"
#include "support/store_on_disk.hpp"

namespace minowell::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class DamagedRecords : public GameStoreOnDisk {
 protected:
  static constexpr std::size_t page_size = 4096;
  static constexpr int games = 100;

  void SetUp() override {
    const Recorder game = won_sprint(100);
    Warnings ignored;
    DatabaseFile(home.path() / "records.db", {})
        .write(
            [&](Database& database) {
              for (int number = 1; number <= games; ++number)
                database.add(std::to_string(number), Record::of(game.replay(), game.match()),
                             encode_replay(game.replay()));
            },
            ignored);
    sound = home.read("records.db");
  }

  /// Returns where the page begins that holds that leaf of a table, or its root if it has only one page.
  std::size_t leaf_of(const std::string& table, int leaf) const {
    return page_size * (sqlite::Connection(home.path() / "records.db", {})
                            .number("SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY "
                                    "path LIMIT 1 OFFSET ?",
                                    {table, leaf})
                            .value() -
                        1);
  }
  void zero(std::size_t start, std::size_t count = 1) {
    home.write("records.db", home.read("records.db").replace(start, count, count, '\0'));
  }
  bool was_set_aside() const { return std::filesystem::exists(home.path() / "records.db.unreadable-1"); }

  std::vector<std::int64_t> games_with_no_replay() {
    return query([](Database& database) {
      std::vector<std::int64_t> ids;
      for (const Record& game : database.history(0, -1)) {
        if (error_of([&] { open_replay(database, game.id); }) != "no error") ids.push_back(game.id);
      }
      return ids;
    });
  }

  std::string sound;
};

TEST_F(DamagedRecords, RowsWithValuesFromANewerVersionAreLeftAloneAndTheRestAreListed) {
  run_sql(
      "UPDATE games SET ending = 'future' WHERE id = 1; UPDATE games SET opponent = 'future' WHERE id = 2");
  EXPECT_EQ(history().size(), games - 2);
  EXPECT_EQ(query(&Database::summaries).at(0).best->id, 3);
  run_sql("UPDATE categories SET mode = 'future'");
  finish(won_sprint(100));
  EXPECT_EQ(history().size(), 1);
  EXPECT_EQ(query(&Database::summaries).size(), 1);
  EXPECT_EQ(query(&Database::games_of_newer_versions), games);
  EXPECT_FALSE(was_set_aside());
}

TEST_F(DamagedRecords, ColumnsThatThePlayerAddedChangeNothing) {
  run_sql(
      "ALTER TABLE games ADD title TEXT; ALTER TABLE games ADD mode TEXT; ALTER TABLE categories ADD score "
      "INTEGER");
  finish(won_sprint(100));
  EXPECT_EQ(history().size(), games + 1);
  EXPECT_TRUE(query(&Database::summaries).at(0).best);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(DamagedRecords, AMissingColumnIsReportedButIsNoDamage) {
  run_sql("ALTER TABLE games RENAME seed TO mine");
  EXPECT_THAT(history(), IsEmpty());
  EXPECT_THAT(warnings, ElementsAre(WarningKind::records_unreadable));
  EXPECT_FALSE(was_set_aside());
}

TEST_F(DamagedRecords, ADamagedPageOfReplaysCostsOnlyThose) {
  zero(leaf_of("replays", 5));
  EXPECT_THAT(games_with_no_replay(), testing::SizeIs(testing::AllOf(testing::Ge(1), testing::Le(4))));
  EXPECT_EQ(history().size(), games);
  EXPECT_FALSE(was_set_aside());
}

TEST_F(DamagedRecords, GamesWhoseRowsAreLostAreWorkedOutFromTheirReplays) {
  for (const auto& [table, leaf] : {std::pair{"games", 1}, {"categories", 0}, {"games_by_date", 0}}) {
    std::filesystem::remove(home.path() / "records.db.unreadable-1");
    home.write("records.db", sound);
    zero(leaf_of(table, leaf));
    const std::string damaged = home.read("records.db");
    const std::vector<Record> rescued = history();
    EXPECT_THAT(warnings, ElementsAre(WarningKind::records_kept_aside)) << table;
    EXPECT_EQ(games_rescued, games);
    EXPECT_EQ(rescued.size(), games);
    EXPECT_EQ(rescued.at(0).id, games) << "they keep their ids";
    EXPECT_EQ(query(&Database::summaries).at(0).totals.lines, 20 * games);
    EXPECT_THAT(games_with_no_replay(), IsEmpty());
    EXPECT_TRUE(home.read("records.db.unreadable-1") == damaged);
  }
}

TEST_F(DamagedRecords, NoGameIsLostWithTheFirstPage) {
  for (const auto& [start, count] : {std::pair<std::size_t, std::size_t>{0, 16}, {100, 1}, {0, page_size}}) {
    home.write("records.db", sound);
    zero(start, count);
    EXPECT_EQ(history().size(), games) << start << ' ' << count;
    EXPECT_THAT(games_with_no_replay(), IsEmpty());
  }
}

TEST_F(DamagedRecords, RowsBeyondTheDamageAreRescuedWithOrWithoutTheirReplays) {
  const std::array pages{leaf_of("replays", 5), leaf_of("games_by_date", 0)};
  for (const std::size_t page : pages) zero(page, page_size);
  EXPECT_EQ(history().size(), games);
  EXPECT_THAT(games_with_no_replay(), testing::SizeIs(testing::AllOf(testing::Ge(1), testing::Le(4))));
}

TEST_F(DamagedRecords, AFileThatIsCutShortOrIsNoDatabaseIsSetAsideWhole) {
  for (int number = 0; const auto& [bytes, least] :
                       {std::pair<std::string, int>{"these are no records, but they are the player's", 0},
                        {sound.substr(0, sound.size() * 3 / 4), games / 2},
                        {sound.substr(0, page_size) + std::string(sound.size() - page_size, 'x'), 0}}) {
    home.write("records.db", bytes);
    finish(won_sprint(100));
    EXPECT_THAT(warnings, ElementsAre(WarningKind::records_kept_aside));
    EXPECT_GE(games_rescued, least);
    EXPECT_TRUE(home.read("records.db.unreadable-" + std::to_string(++number)) == bytes);
    EXPECT_EQ(history().size(), games_rescued + 1);
  }
}

TEST_F(DamagedRecords, ARescueThatWasCutOffIsTakenUpAndAddsNothingTwice) {
  home.write("records.db.damaged", sound);
  EXPECT_EQ(history().size(), games);
  EXPECT_TRUE(was_set_aside());
}

TEST_F(DamagedRecords, AnEmptiedFileIsWarnedOfOnce) {
  home.write("records.db", "");
  EXPECT_THAT(history(), IsEmpty());
  EXPECT_THAT(warnings, ElementsAre(WarningKind::records_emptied));
  finish(won_sprint(100));
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(DamagedRecords, TheHistoryGoesOnFromAnyGameWhateverIsAddedMeanwhile) {
  const std::int64_t last = query([](Database& database) { return database.history(0, 10); }).back().id;
  finish(won_sprint(100));
  EXPECT_EQ(query([&](Database& database) { return database.history_after(last, 1000); }).size(), games - 10);
}

}  // namespace
}  // namespace minowell::test
