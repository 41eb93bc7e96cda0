#include "terminal/key_records.hpp"

#include <gtest/gtest.h>

#include "support/console_events.hpp"

namespace minowell::test {
namespace {

using terminal::KeyRecord;

class KeyRecords : public testing::Test {
 protected:
  static constexpr int shift = 0x10;
  static constexpr int ctrl = 0x11;
  static constexpr int left = 0x25;

  std::string read(const std::vector<KeyRecord>& burst) { return described(reader.read(burst)); }

  /// Returns the records with which a console types a paste.
  static std::vector<KeyRecord> typed(std::u16string_view text) {
    std::vector<KeyRecord> burst;
    for (const char16_t character : text) {
      for (const bool down : {true, false}) burst.push_back({down, character < 0x80 ? 'A' : 0, 0, character});
    }
    return burst;
  }

  terminal::KeyRecordReader reader;
};

TEST_F(KeyRecords, AHeldKeyRepeatsUntilItIsLetGoWhateverElseIsPressed) {
  EXPECT_EQ(read({{true, left}}), "+Left");
  EXPECT_EQ(read({{true, left}, {true, 'Z', 0, u'z'}}), "*Left +Z");
  EXPECT_EQ(read({{false, 'Z'}, {false, left}}), "-Z -Left");
  EXPECT_TRUE(reader.reports_releases());
}

TEST_F(KeyRecords, TheReleaseOfTheEnterThatStartedTheProgramIsIgnored) {
  EXPECT_EQ(read({{false, 0x0D}}), "");
}

TEST_F(KeyRecords, AfterLostFocusAKeyIsPressedAnew) {
  read({{true, left}});
  reader.release_all();
  EXPECT_EQ(read({{true, left}}), "+Left");
}

TEST_F(KeyRecords, MadeUpReleasesAreTapsUntilARealOneComes) {
  EXPECT_EQ(read({{true, left}, {false, left}}), "Left");
  EXPECT_FALSE(reader.reports_releases());
  EXPECT_EQ(read({{true, shift}, {true, 'Z', 0, u'Z'}, {false, 'Z'}, {false, shift}}), "Z");
  read({{true, left}});
  read({{false, left}});
  EXPECT_TRUE(reader.reports_releases());
}

TEST_F(KeyRecords, KeysWithOneCodeAreToldApart) {
  EXPECT_EQ(read({{true, shift, 0x2A}, {true, shift, 0x36}, {.virtual_key = ctrl, .enhanced = true}}),
            "+Shift +Right Shift +Right Ctrl");
  EXPECT_EQ(read({{true, '4'}, {true, 0x64}, {true, 0x7B}, {true, 0xBC}}), "+4 +Keypad 4 +F12 +,");
}

TEST_F(KeyRecords, ALetterSaysWhetherCtrlIsDown) {
  EXPECT_EQ(read({{.virtual_key = 'C', .with_ctrl = true}}), "+^C");
}

TEST_F(KeyRecords, PunctuationTypesWhatTheLayoutSays) {
  const auto german_u = std::get<KeyInput>(
      std::get<Input>(reader.read(std::vector<KeyRecord>{{true, 0xBA, 0x1A, u'ü'}}).at(0)));
  EXPECT_EQ(german_u.text, "ü");
}

TEST_F(KeyRecords, TheKeypadIsItselfWithoutNumLock) {
  EXPECT_EQ(read({{true, left, 0x4B}, {.virtual_key = left, .scan_code = 0x4B, .enhanced = true}}),
            "+Keypad 4 +Left");
}

TEST_F(KeyRecords, APasteIsTextButAKeyHeldThroughAStallIsNot) {
  EXPECT_EQ(read(typed(u"v115@vhAAgH")), "text(v115@vhAAgH)");
  EXPECT_EQ(read(typed(u"方块😀")), "text(方块😀)");
  EXPECT_EQ(reader.read(std::vector<KeyRecord>(20, {true, 'A', 0, u'a'})).size(), 20);
}

}  // namespace
}  // namespace minowell::test
