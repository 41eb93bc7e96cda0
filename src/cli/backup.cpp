#include "store/backup.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/records.hpp"
#include "platform/paths.hpp"
#include "store/settings_file.hpp"

namespace minowell::cli {

int back_up(const std::string& file) {
  RecordReader().use([&](JournalImporter& records, Warnings& warnings) {
    save_backup(path_of(file), PlayerFolders::of_this_user(), records, warnings);
  });
  return 0;
}

int restore(const std::string& file) {
  const PlayerFolders folders = PlayerFolders::of_this_user();
  Restored restored;
  RecordReader().use([&](JournalImporter& records, Warnings& warnings) {
    restored = restore_backup(path_of(file), folders, records, warnings);
  });
  fmt::print("Added {}, {} and {}.\n", plural(restored.games, "finished game"),
             plural(restored.unfinished_games, "unfinished game"), plural(restored.files, "other file"));
  if (!restored.settings) return 0;

  SettingsFile settings(folders.settings());
  if (settings.exists()) print_warnings(settings.load());
  const Settings merged = settings.settings().filled_in_from(*restored.settings);
  if (merged == settings.settings()) return 0;
  print_warnings(settings.change(merged));
  if (settings.has_unsaved_changes()) return exit_failure;
  fmt::print("Settings that had their defaults now have the backup's values.\n");
  return 0;
}

}  // namespace minowell::cli
