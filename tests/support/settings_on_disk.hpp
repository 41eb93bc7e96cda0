#pragma once

#include <gmock/gmock.h>

#include "store/settings_file.hpp"
#include "support/temporary_folder.hpp"

// This fixture and its helpers test a settings file in a temporary folder.

namespace minowell::test {

inline auto one_warning(Warning::Kind kind, const std::string& detail) {
  return testing::ElementsAre(testing::AllOf(testing::Field(&Warning::kind, kind),
                                             testing::Field(&Warning::detail, testing::HasSubstr(detail))));
}

inline Warnings set_in(SettingsFile& file, Setting setting, int value) {
  Settings settings = file.settings();
  settings.set(setting, value);
  return file.change(settings);
}

class SettingsOnDisk : public testing::Test {
 protected:
  Warnings load(const std::string& text) {
    folder.write("settings.toml", text);
    return file.load();
  }
  std::string text() const { return folder.read("settings.toml"); }
  Settings reloaded() const {
    SettingsFile again(path);
    EXPECT_THAT(again.load(), testing::IsEmpty());
    return again.settings();
  }

  TemporaryFolder folder;
  std::filesystem::path path = folder.path() / "settings.toml";
  SettingsFile file{path};
};

}  // namespace minowell::test
