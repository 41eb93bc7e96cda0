// These tests need full disks, permissions, links and pipes, which only POSIX lets a test make.
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/posix/full_disk.hpp"
#include "support/settings_on_disk.hpp"
#include "support/store_on_disk.hpp"

namespace minowell::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(GameStoreOnDisk, WhereverTheDiskFillsNoFinishedGameIsLost) {
  std::size_t games = 0;
  int failures = 0;
  for (rlim_t room = 0; room < 56'000; room += 2731) {
    run([&](GameStore& store) {
      const FullDisk disk(room);
      finish(store, won_sprint(10));
      store.wait();
      failures += store.take_warnings().empty() ? 0 : 1;
    });

    ASSERT_EQ(history().size(), ++games) << room;
    EXPECT_THAT(warnings, IsEmpty());
  }
  EXPECT_GT(failures, 10);
}

TEST_F(GameStoreOnDisk, AJournalCatchesUpWhenThereIsRoomAgain) {
  run([&](GameStore& store) {
    Recorder game = new_game(rule_set("modern"), {Mode::Kind::zen});
    const auto journal = store.new_journal();
    std::optional<FullDisk> disk(std::in_place, game.replay().set->text.size() + 200);
    for (WriteProgress written; game.match().pieces() < 20;) {
      game.apply(Seat::first, {GameInput::Kind::tap, Action::hard_drop});
      game.stamp({});
      store.append(journal, encode_journal(game.replay(),
                                           std::exchange(written, WriteProgress::all_of(game.replay()))));
    }
    store.wait();
    disk.reset();
    EXPECT_TRUE(store.failing());
    store.keep_for_later(journal);
  });
  EXPECT_THAT(warnings, IsEmpty()) << "it has come out well";
  EXPECT_THAT(unfinished_pieces(), ElementsAre(20));
}

TEST_F(GameStoreOnDisk, AReadOnlyFolderIsReportedAndItsRecordsAreStillRead) {
  finish(won_sprint(100));
  for (const char* name : {"games", "records.db", "."})
    std::filesystem::permissions(home.path() / name, std::filesystem::perms{0555});
  const bool root = geteuid() == 0;  // Root may write anywhere, so it must become another user.
  ASSERT_TRUE(!root || seteuid(65534) == 0);
  finish(won_sprint(100));
  const std::vector<WarningKind> on_finishing = warnings;
  const std::size_t games = history().size();
  ASSERT_TRUE(!root || seteuid(0) == 0);
  for (const char* name : {".", "games"})
    std::filesystem::permissions(home.path() / name, std::filesystem::perms::owner_all);
  EXPECT_THAT(on_finishing, Contains(WarningKind::game_lost));
  EXPECT_EQ(games, 1);
}

TEST_F(SettingsOnDisk, AFailedWriteLeavesTheOldFileAndTheNextOneMakesUpForIt) {
  file.change({});
  const std::string before = text();
  std::optional<FullDisk> disk(std::in_place, 100);
  const Warnings warnings = set_in(file, Setting::das, 90);
  disk.reset();
  EXPECT_THAT(warnings, one_warning(Warning::Kind::settings_not_saved, "too large"));
  EXPECT_EQ(text(), before);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  set_in(file, Setting::arr, 1);
  EXPECT_EQ(reloaded()[Setting::das], 90);
}

TEST_F(SettingsOnDisk, ALinkStaysALink) {
  std::filesystem::create_symlink(folder.write("dotfiles/mine.toml", ""), path);
  set_in(file, Setting::das, 90);
  EXPECT_THAT(folder.read("dotfiles/mine.toml"), HasSubstr("das = 90"));
}

TEST_F(SettingsOnDisk, ALinkStaysALinkWhenItsFileIsUnreadableOrMissing) {
  std::filesystem::create_symlink("dotfiles/mine.toml", path);
  folder.write("dotfiles/mine.toml", "[handling");
  EXPECT_THAT(set_in(file, Setting::das, 90),
              one_warning(Warning::Kind::settings_kept_aside, "mine.toml.unreadable-1"));
  EXPECT_EQ(folder.read("dotfiles/mine.toml.unreadable-1"), "[handling");
  std::filesystem::remove(folder.path() / "dotfiles/mine.toml");
  EXPECT_THAT(set_in(file, Setting::das, 80), IsEmpty());
  EXPECT_THAT(folder.read("dotfiles/mine.toml"), HasSubstr("das = 80"));
  std::filesystem::remove_all(folder.path() / "dotfiles");
  EXPECT_THAT(set_in(file, Setting::das, 70), one_warning(Warning::Kind::settings_not_saved, "No such file"));
  EXPECT_TRUE(std::filesystem::is_symlink(path));
}

TEST_F(GameStoreOnDisk, ALinkToADamagedDatabaseStaysALink) {
  std::filesystem::create_symlink(home.write("synced/mine.db", "no database at all"),
                                  home.path() / "records.db");
  finish(won_sprint(100));
  EXPECT_EQ(history().size(), 1);
  EXPECT_TRUE(std::filesystem::is_symlink(home.path() / "records.db"));
  EXPECT_EQ(home.read("synced/mine.db.unreadable-1"), "no database at all");
}

TEST(RulePipe, IsListedAsWrongAndNeverWaitedFor) {
  const TemporaryFolder folder;
  ASSERT_EQ(mkfifo((folder.path() / "pipe.toml").c_str(), 0600), 0);
  const RuleLibrary library(folder.path());
  EXPECT_EQ(library.catalogue().broken.size(), 1);
  EXPECT_NE(error_of([&] { library.load("pipe"); }), "no error");
}

}  // namespace
}  // namespace minowell::test
