#pragma once

#include <filesystem>
#include <optional>

#include "settings/settings.hpp"
#include "store/journal_importer.hpp"
#include "store/player_files.hpp"

// A backup is one file with all of a player's data, which moves it between machines, and between the browser
// and the desktop. It is a copy of the database of records, with the other files in a table of their own.
// docs/formats.md has the details.

namespace minowell {

inline constexpr int backup_format = 1;
inline constexpr std::string_view backup_extension = ".mwb";
inline constexpr std::size_t max_backup_mebibytes = 256;

/// Writes a backup. To protect other files, it overwrites only an empty file or another backup. Throws an
/// InputError.
void save_backup(const std::filesystem::path& file, const PlayerFolders& folders, JournalImporter& records,
                 Warnings& warnings);

/// `Restored` counts what a backup has added.
struct Restored {
  int games = 0;
  int unfinished_games = 0;
  int files = 0;
  /// The settings are left to the caller, which may have newer ones than the disk.
  std::optional<Settings> settings{};
};

/// Adds what the backup has and the player lacks. Restoring it again adds nothing. Throws an InputError, and
/// does so before any change if the backup is damaged or comes from a newer version.
Restored restore_backup(const std::filesystem::path& file, const PlayerFolders& folders,
                        JournalImporter& records, Warnings& warnings);

}  // namespace minowell
