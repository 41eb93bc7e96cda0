#include "store/settings_file.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "settings/settings_text.hpp"
#include "store/player_files.hpp"
#include "support/rule_sets.hpp"
#include "support/script.hpp"
#include "support/settings_on_disk.hpp"

namespace minowell::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST_F(SettingsOnDisk, AFirstStartWritesACommentedFile) {
  Worker worker;
  LiveSettings settings(path, worker);
  EXPECT_THAT(settings.load(), IsEmpty());
  EXPECT_THAT(settings.close(), IsEmpty());
  EXPECT_THAT(text(), HasSubstr("# 0 to 500 milliseconds; 167 by default.\ndas = 167\n"));
  EXPECT_TRUE(reloaded() == Settings());
}

TEST_F(SettingsOnDisk, EveryValueOfEverySettingComesBack) {
  for (const SettingSpec& spec : setting_specs()) {
    for (int value = spec.highest; value >= spec.lowest; value -= 1 + spec.highest / 9) {
      ASSERT_THAT(set_in(file, spec.setting, value), IsEmpty());
      ASSERT_EQ(reloaded()[spec.setting], value) << spec.key;
    }
  }
}

TEST_F(SettingsOnDisk, AFileOfFormatOneStillOpens) {
  EXPECT_THAT(load(read_text_file(source_path("tests/data/formats/settings-1.toml"))), IsEmpty());
  EXPECT_EQ(file.settings().handling(), (Handling{Millis{100}, Millis{0}, Handling::instant}));
  EXPECT_EQ(file.settings()[Setting::language], 3);
  EXPECT_TRUE((file.settings().keys(KeySet::keyboard, Command::move_left) == std::vector<Key>{"J", "Left"}));
}

TEST_F(SettingsOnDisk, ABadValueIsReportedWithItsLineAndFallsBackAlone) {
  for (const std::string bad : {"das = 9999", "das = 'quick'", "das = fast", "das = 1.5", "das ="}) {
    EXPECT_THAT(load("[handling]\narr = 5\n" + bad + "\nsdf = 'MAX'"),
                one_warning(Warning::Kind::wrong_setting, "settings.toml:3: "));
    EXPECT_EQ(file.settings().handling(), (Handling{Millis{167}, Millis{5}, Handling::instant}));
    set_in(file, Setting::das, 90);
    EXPECT_EQ(text(), "[handling]\narr = 5\ndas = 90\nsdf = 'MAX'");
  }
  EXPECT_THAT(load("[keys]\nleft = ['Pad A']"),
              one_warning(Warning::Kind::wrong_setting, "belongs under [buttons]"));
}

TEST_F(SettingsOnDisk, AnUnknownKeyIsReportedOnlyIfItLooksLikeATypo) {
  for (const char* slip : {"das = 30", "handling.dass = 30"}) {
    EXPECT_THAT(load(slip), one_warning(Warning::Kind::wrong_setting, "did you mean \"handling.das\""));
  }
  EXPECT_THAT(load("[handling]\nwarp = 1"), IsEmpty());
}

TEST_F(SettingsOnDisk, ASaveChangesOneValueAndLeavesCommentsAndUnknownKeys) {
  load(
      "# 我的\r\nfuture = 1\r\n[Handling]\r\nDAS   = 100 # 快\r\nwarp = true\r\n[keys]\r\nleft = [\r\n  "
      "'J',\r\n] # mine\r\n");
  Settings settings = file.settings();
  settings.set(Setting::das, 90);
  settings.set(Setting::arr, 1);
  settings.bind(KeySet::keyboard, Command::move_left, {"\\"});
  EXPECT_THAT(file.change(settings), IsEmpty());
  EXPECT_EQ(text(),
            "# 我的\r\nfuture = 1\r\n[Handling]\r\narr = 1\r\nDAS   = 90 # 快\r\nwarp = "
            "true\r\n[keys]\r\nleft = [\"\\\\\"] # mine\r\n");
}

TEST_F(SettingsOnDisk, AValueFindsAPlaceHoweverTheFileIsLaidOut) {
  for (const char* start :
       {"", "handling.arr = 5", "[picture]\nghost = false", "handling = { n = 'é', das = 1, arr = 5 }",
        "[\"handling\"]\narr = 5", "[ 'Handling' ] # mine\rarr = 5\r", "\"handling\" = {}",
        "[handling.more]\nx = 1", "note = '''\n[handling]\ndas = 1\n'''",
        "[handling]\nnote = \"\"\"\ndas = 1\n\"\"\""}) {
    load(start);
    EXPECT_THAT(set_in(file, Setting::das, 90), IsEmpty()) << start;
    EXPECT_TRUE(reloaded() == file.settings()) << text();
  }
  load("handling = { arr = 5 }");
  EXPECT_THAT(set_in(file, Setting::das, 90), IsEmpty());
  EXPECT_EQ(text(), "handling = { das = 90, arr = 5 }");
}

TEST_F(SettingsOnDisk, TextAndCommentsThatLookLikeSettingsAreLeftAlone) {
  const std::string dots = times(99, "a.") + "= 1";
  const std::string mine = "# " + dots + "\nnote = '''\n[handling]\ndas = 1\n" + dots + "\n'''\n";
  EXPECT_THAT(load(mine + "picture.color_blind = true"), IsEmpty());
  EXPECT_TRUE(file.settings().on(Setting::colour_blind));
  EXPECT_THAT(set_in(file, Setting::das, 90), IsEmpty());
  EXPECT_THAT(text(), testing::StartsWith(mine));
  EXPECT_EQ(reloaded()[Setting::das], 90);
}

TEST_F(SettingsOnDisk, AnUnreadableFileIsKeptAside) {
  for (const std::string number : {"1", "2"}) {
    const std::string damaged = "[handling\n\xff" + number;
    EXPECT_THAT(load(damaged), one_warning(Warning::Kind::settings_unreadable, "settings.toml:"));
    EXPECT_THAT(set_in(file, Setting::das, 90),
                one_warning(Warning::Kind::settings_kept_aside, "unreadable-" + number));
    EXPECT_EQ(folder.read("settings.toml.unreadable-" + number), damaged);
    EXPECT_EQ(reloaded()[Setting::das], 90);
  }
}

TEST_F(SettingsOnDisk, OnlyTheTemporaryFilesOfKilledCopiesAreRemoved) {
  const std::array<std::string, 3> drafts{
      folder.write("settings.toml.new-2000000000", ""), folder.write("settings.toml.new-ideas", ""),
      folder.write("settings.toml.new-" + std::to_string(platform::process_id()), "")};
  load("");
  EXPECT_FALSE(std::filesystem::exists(path_of(drafts[0])));
  EXPECT_TRUE(std::filesystem::exists(path_of(drafts[1])));
  EXPECT_TRUE(std::filesystem::exists(path_of(drafts[2])));
}

TEST_F(SettingsOnDisk, ANewerFileIsNeverTouched) {
  EXPECT_THAT(load("format = 2\n[handling]\ndas = 1"),
              one_warning(Warning::Kind::settings_too_new, "version 2"));
  EXPECT_THAT(set_in(file, Setting::das, 90), one_warning(Warning::Kind::settings_too_new, "version 2"));
  EXPECT_EQ(text(), "format = 2\n[handling]\ndas = 1");
}

TEST_F(SettingsOnDisk, TwoCopiesDoNotUndoEachOther) {
  const auto count_up = [this](Setting setting) {
    SettingsFile copy(path);
    copy.load();
    for (int value = 1; value <= 20; ++value) set_in(copy, setting, value);
  };
  {
    const std::jthread other(count_up, Setting::arr);
    count_up(Setting::das);
  }
  EXPECT_EQ(reloaded().handling(), (Handling{Millis{20}, Millis{20}}));
}

}  // namespace
}  // namespace minowell::test
