#include "store/backup.hpp"

#include <gmock/gmock.h>

#include "platform/paths.hpp"
#include "store/training_folder.hpp"
#include "support/store_on_disk.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;

/// A `Machine` has one player's folders.
struct Machine {
  TemporaryFolder home;
  PlayerFolders folders{home.path() / "config", home.path() / "data"};
  Warnings warnings;

  /// Writes the game's journal under that name. If the game is over, that puts it into the records.
  void keep(const std::string& name, const Recorder& game) {
    home.write("data/games/" + name + ".journal", encode_journal(game.replay(), {}));
    JournalImporter(folders.data).import_leftovers(warnings);
  }
  std::filesystem::path backup() {
    JournalImporter records(folders.data);
    save_backup(home.path() / "all.mwb", folders, records, warnings);
    return home.path() / "all.mwb";
  }
  Restored restore(const std::filesystem::path& file) {
    JournalImporter records(folders.data);
    return restore_backup(file, folders, records, warnings);
  }
  std::vector<Record> games() {
    std::vector<Record> all;
    JournalImporter(folders.data).read([&](Database& database) { all = database.history(0, -1); }, warnings);
    return all;
  }
  std::vector<int> unfinished_pieces() {
    std::vector<int> pieces;
    for (const SavedGame& game : JournalFolder(folders.data / "games").scan(warnings).unfinished)
      pieces.push_back(game.summary.outcome().pieces);
    std::ranges::sort(pieces);
    return pieces;
  }
};

/// Returns the game after a tap of `first`, if that is given, and that many hard drops.
Recorder played_on(Recorder game, int drops, std::optional<Action> first = {}) {
  if (first) game.apply(Seat::first, {GameInput::Kind::tap, *first});
  for (; drops > 0 && !game.match().over(); --drops) {
    game.advance(Millis{10});
    game.apply(Seat::first, {GameInput::Kind::tap, Action::hard_drop});
  }
  game.stamp(Date{std::chrono::hours{495'000} + game.replay().length});
  return game;
}

class Backups : public testing::Test {
 protected:
  /// Each machine restores the other's backup, twice over.
  void exchange() {
    for (int round = 0; round < 2; ++round) {
      here.restore(there.backup());
      there.restore(here.backup());
    }
  }
  std::string refusal_of(const std::filesystem::path& file) try {
    here.restore(file);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }

  Machine here;
  Machine there;
  Recorder begun = played_on(new_game(rule_set("modern")), 2);
};

TEST_F(Backups, TheKeptSampleOfFormatOneRestoresWhole) {
  const Restored restored = here.restore(source_path("tests/data/formats/backup-1.mwb"));
  std::filesystem::copy(source_path("tests/data/release-0.1.0"), there.home.path(),
                        std::filesystem::copy_options::recursive);
  EXPECT_EQ(records_json(here.games()), records_json(there.games()));
  EXPECT_EQ(here.unfinished_pieces(), there.unfinished_pieces());
  EXPECT_EQ(restored.files, 3);
  EXPECT_EQ(here.home.read("config/rules/pentomino.toml"), there.home.read("config/rules/pentomino.toml"));
  EXPECT_NE(restored.settings.value(), Settings());
  EXPECT_THAT(here.warnings, testing::IsEmpty());
}

TEST_F(Backups, AGameThatWasPlayedOnInOnePlaceIsNotDoubled) {
  here.keep("a", begun);
  there.keep("a", played_on(begun, 1));
  exchange();
  EXPECT_THAT(here.unfinished_pieces(), testing::ElementsAre(3));
  here.keep("b", played_on(begun, 99));
  exchange();
  for (Machine* const machine : {&here, &there}) {
    EXPECT_THAT(machine->unfinished_pieces(), testing::IsEmpty());
    EXPECT_EQ(machine->games().size(), 1U);
  }
}

TEST_F(Backups, AGameThatWentTwoWaysIsKeptBothWays) {
  for (const int drops : {1, 99}) {
    here.keep("a" + std::to_string(drops),
              played_on(begun, drops, drops > 1 ? Action::hold : Action::move_left));
    there.keep("a" + std::to_string(drops),
               played_on(begun, drops + 1, drops > 1 ? Action::rotate_cw : Action::move_right));
  }
  exchange();
  for (Machine* const machine : {&here, &there}) {
    EXPECT_THAT(machine->unfinished_pieces(), testing::ElementsAre(3, 4));
    EXPECT_EQ(machine->games().size(), 2U);
  }
}

TEST_F(Backups, TwoFilesOfOneNameAreBothKeptAndTheLogIsNotAddedUp) {
  here.home.write("config/rules/井.toml", "ours");
  there.home.write("config/rules/井.toml", "theirs");
  TrainingFolder(here.folders.data).count("tki", Millis{900});
  for (int tries = 0; tries < 3; ++tries) TrainingFolder(there.folders.data).count("tki", {});
  exchange();
  EXPECT_EQ(here.home.read("config/rules/井.toml"), "ours");
  EXPECT_EQ(files_in(here.folders.rules(), ".toml").size(), 2U);
  EXPECT_EQ(files_in(there.folders.rules(), ".toml").size(), 2U);
  const ExerciseStats stats = TrainingFolder(here.folders.data).log().at("tki");
  EXPECT_EQ(std::pair(stats.tries, stats.best_streak), std::pair(3, 1));
}

TEST_F(Backups, NoNameInOneLeadsOutOfItsFolder) {
  const std::filesystem::path file = there.backup();
  sqlite::Connection(file, {}).run("INSERT INTO files VALUES ('rules/../../x.sh', 'a'), ('../y.toml', 'b')");
  EXPECT_EQ(here.restore(file).files, 1);
  EXPECT_EQ(here.home.read("config/rules/-..-..-x.sh.toml"), "a");
}

TEST_F(Backups, OneThatIsNewerDamagedOrSomethingElseIsRefusedWithNoChange) {
  there.keep("a", won_sprint(100));
  const std::filesystem::path file = there.backup();
  const std::string bytes = there.home.read("all.mwb");
  EXPECT_THAT(refusal_of(path_of(there.home.write("cut.mwb", bytes.substr(0, bytes.size() / 2)))),
              HasSubstr("cut.mwb: it is damaged"));
  EXPECT_THAT(refusal_of(there.folders.data / "records.db"), HasSubstr("not a minowell backup"));
  sqlite::Connection(file, {}).run("UPDATE backup SET format = 2");
  EXPECT_THAT(refusal_of(file), HasSubstr("all.mwb: backup format 2 needs a newer version"));
  sqlite::Connection(file, {}).run(
      "DROP TABLE backup; CREATE VIEW backup AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) "
      "SELECT max(i) AS format FROM n");
  EXPECT_THAT(refusal_of(file), HasSubstr("it is damaged"));
  EXPECT_TRUE(std::filesystem::is_empty(here.folders.data));
}

TEST_F(Backups, AreNotWrittenOverAnyOtherFile) {
  here.home.write("all.mwb", "a letter");
  EXPECT_THROW(here.backup(), InputError);
  EXPECT_EQ(here.home.read("all.mwb"), "a letter");
}

TEST(RestoredSettings, FillInOnlyWhatHasItsDefault) {
  Settings ours;
  Settings theirs;
  ours.set(Setting::das, 100);
  ours.bind(KeySet::keyboard, Command::hold, {"Q"});
  for (const Setting setting : {Setting::das, Setting::arr, Setting::window_width}) theirs.set(setting, 50);
  theirs.bind(KeySet::keyboard, Command::pause, {"Q"});
  theirs.bind(KeySet::controller, Command::pause, {"Pad LS"});
  Settings expected = ours;
  expected.set(Setting::arr, 50);
  expected.bind(KeySet::controller, Command::pause, {"Pad LS"});
  EXPECT_EQ(ours.filled_in_from(theirs), expected);
}

}  // namespace
}  // namespace minowell::test
