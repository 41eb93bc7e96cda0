#include "store/backup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "platform/paths.hpp"
#include "replay/codec.hpp"
#include "settings/settings_text.hpp"
#include "store/player_files.hpp"
#include "store/schema.hpp"
#include "store/training_folder.hpp"

namespace minowell {
namespace {

constexpr std::size_t max_backup_bytes = max_backup_mebibytes << 20U;

/// SQLite keeps an application's own mark at this place in its header.
constexpr std::string_view backup_mark = "MWBK";
constexpr std::size_t backup_mark_offset = 68;
constexpr int backup_application_id = 0x4d57424b;

/// A `Collection` is a folder of files that are all of one kind.
struct Collection {
  std::string_view name;
  std::string_view extension;

  std::filesystem::path folder(const PlayerFolders& folders) const {
    return name == "rules" ? folders.rules() : folders.data / name;
  }
};

constexpr auto collections = std::to_array<Collection>({{"rules", ".toml"},
                                                        {data_name::setups, ".toml"},
                                                        {data_name::openers, ".toml"},
                                                        {data_name::puzzles, ".toml"},
                                                        {data_name::replays, ".mwr"},
                                                        {data_name::journals, journal_extension}});

/// This maps the name of each file in a backup, such as "rules/wide.toml", to its bytes.
using NamedFiles = std::map<std::string, std::string>;

std::string bytes_of(const std::filesystem::path& file, std::size_t limit = max_backup_bytes + 1) {
  return with_file_errors(file, [&] { return platform::read_file(file, limit); });
}

bool is_ordinary_file(const std::filesystem::path& path) {
  std::error_code missing;
  return std::filesystem::is_regular_file(path, missing);
}

bool has_backup_mark(std::string_view bytes) {
  return bytes.substr(std::min(bytes.size(), backup_mark_offset)).starts_with(backup_mark);
}

void check_backup_size(std::uintmax_t bytes) {
  if (bytes > max_backup_bytes)
    throw InputError(fmt::format("it is over a backup's limit of {} MiB", max_backup_mebibytes));
}

/// A `WorkingCopy` is a file for SQLite to work on, which is deleted afterwards.
class WorkingCopy {
 public:
  WorkingCopy(const PlayerFolders& folders, std::string_view bytes)
      : path_(platform::draft_for(folders.data / "backup")) {
    platform::remove_stale_drafts(folders.data / "backup");
    write_text_file(path_, bytes);
  }
  WorkingCopy(const WorkingCopy&) = delete;
  WorkingCopy& operator=(const WorkingCopy&) = delete;
  ~WorkingCopy() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

bool never_wait() {
  return false;
}

NamedFiles files_of(const PlayerFolders& folders) {
  NamedFiles files;
  const auto add = [&](const std::string& prefix, const std::filesystem::path& file) {
    if (is_ordinary_file(file)) files[prefix + file.filename().string()] = bytes_of(file);
  };
  for (const std::filesystem::path& file :
       {folders.settings(), folders.skin(), folders.data / data_name::training_log})
    add("", file);
  for (const Collection& collection : collections) {
    for (const std::filesystem::path& file : files_in(collection.folder(folders), collection.extension))
      add(std::string(collection.name) + '/', file);
  }
  return files;
}

/// Checks the copy of a backup, brings its records up to today's schema, and returns its files.
NamedFiles open_backup(const WorkingCopy& copy) try {
  sqlite::Connection connection(copy.path(), never_wait);
  connection.distrust();
  if (const std::int64_t format = connection.number("SELECT format FROM backup").value_or(0);
      format > backup_format)
    throw NewerVersionError(fmt::format("backup format {} needs a newer version of minowell", format));
  if (connection.number("SELECT count(*) FROM pragma_quick_check(1) WHERE quick_check = 'ok'") != 1)
    throw InputError("it is damaged");
  migrate(connection);
  NamedFiles files;
  for (sqlite::Rows rows = connection.query("SELECT name, bytes FROM files"); rows.next();) {
    const std::string name = rows.text();
    files[name] = rows.text();
  }
  return files;
} catch (const sqlite::Error& error) {
  throw InputError(fmt::format("it is damaged ({})", error.what()));
}

/// Returns a name that stays within its folder, is not hidden, and is allowed on every system.
std::string harmless_stem(std::string_view name, std::string_view extension) {
  constexpr std::size_t longest = 70;
  if (lower_case(name).ends_with(extension)) name.remove_suffix(extension.size());
  std::u32string stem = code_points(printable(name)).substr(0, longest);
  std::ranges::replace_if(
      stem,
      [](char32_t c) { return std::u32string_view(U"/\\:*?\"<>|").find(c) != std::u32string_view::npos; },
      U'-');
  return (stem.empty() || stem.front() == U'.' ? "-" : "") + utf8_of(stem);
}

std::optional<Replay> game_in_journal(std::string_view bytes) try {
  return decode_journal(bytes).replay;
} catch (const InputError&) {
  return std::nullopt;
}

bool is_solved_puzzle(std::string_view bytes) try {
  return read_puzzle("", bytes).solved;
} catch (const InputError&) {
  return false;
}

/// Returns whether the game has been played to its end, and is in the records.
bool is_in_records(const Replay& game, Database& database) {
  return std::ranges::any_of(database.games_with_seed(game.seats.front().config.seed), [&](std::int64_t id) {
    try {
      return decode_replay(database.replay_file(id)).continues(game);
    } catch (const InputError&) {
      return false;
    }
  });
}

/// Deletes each unfinished game that another one, or a game in the records, has continued.
void remove_outdated_journals(const std::filesystem::path& folder, Database& database) {
  std::map<std::filesystem::path, Replay> games;
  for (const std::filesystem::path& file : files_in(folder, journal_extension)) {
    if (std::optional<Replay> game = game_in_journal(bytes_of(file))) games.emplace(file, std::move(*game));
  }
  for (auto one = games.begin(); one != games.end();) {
    const auto continues_it = [&](const auto& other) {
      return other.first != one->first && other.second.continues(one->second) &&
             other.second.length >= one->second.length;
    };
    const bool outdated = std::ranges::any_of(games, continues_it) || is_in_records(one->second, database);
    // A game that is being played has an owner, and stays.
    const auto owned = outdated ? platform::OwnedFile::take(one->first) : nullptr;
    if (owned) remove_file(one->first);
    one = owned ? games.erase(one) : std::next(one);
  }
}

/// Writes the backup's files of one collection, except those that the player has under any name. A different
/// file of the same name is kept, and the new one gets another. Returns the files that it wrote.
std::vector<std::filesystem::path> add_collection(const Collection& collection, const NamedFiles& files,
                                                  const PlayerFolders& folders) {
  const std::filesystem::path folder = collection.folder(folders);
  std::set<std::string> known;
  for (const std::filesystem::path& file : files_in(folder, collection.extension)) {
    if (is_ordinary_file(file)) known.insert(bytes_of(file));
  }
  std::vector<std::filesystem::path> added;
  const std::string prefix = std::string(collection.name) + '/';
  for (const auto& [name, bytes] : files) {
    if (!name.starts_with(prefix) || !known.insert(bytes).second) continue;
    const std::string stem =
        harmless_stem(std::string_view(name).substr(prefix.size()), collection.extension);
    std::filesystem::path file = folder / path_of(stem + std::string(collection.extension));
    if (collection.name == data_name::puzzles && is_ordinary_file(file)) {
      // A puzzle is named for its position, so the two differ only in whether they are solved.
      if (is_solved_puzzle(bytes) && !is_solved_puzzle(bytes_of(file))) write_text_file(file, bytes);
      continue;
    }
    for (std::uint32_t hash = hash_of(bytes); is_ordinary_file(file); ++hash)
      file = folder / path_of(fmt::format("{}-{:08x}{}", stem, hash, collection.extension));
    write_text_file(file, bytes);
    added.push_back(file);
  }
  return added;
}

/// Reads one of a backup's text files, if it is there. One that cannot be read becomes a warning.
template <class Read>
auto read_if_there(const NamedFiles& files, const std::string& name, Warnings& warnings, Read read) {
  std::optional<decltype(read(name, name))> value;
  try {
    if (files.contains(name)) value = read(name, files.at(name));
  } catch (const NewerVersionError&) {
    throw;
  } catch (const InputError& error) {
    warnings.push_back({Warning::Kind::backup_part_skipped, error.what()});
  }
  return value;
}

}  // namespace

void save_backup(const std::filesystem::path& file, const PlayerFolders& folders, JournalImporter& records,
                 Warnings& warnings) {
  check_replaceable(file, "backup", has_backup_mark);
  // The files are read first. A game that ends meanwhile is then in the backup twice, and not missing from
  // it.
  const NamedFiles files = files_of(folders);
  const WorkingCopy copy(folders, "");
  records.read(
      [&](Database& database) {
        platform::replace_file(copy.path(), "");
        database.connection().number("VACUUM INTO ?", {copy.path().string()});
        sqlite::Connection backup(copy.path(), never_wait);
        backup.transaction([&] {
          backup.run(
              fmt::format("PRAGMA application_id = {}; CREATE TABLE backup AS SELECT {} AS format;"
                          "CREATE TABLE files (name TEXT PRIMARY KEY, bytes BLOB NOT NULL)",
                          backup_application_id, backup_format));
          for (const auto& [name, bytes] : files)
            backup.number("INSERT INTO files VALUES (?, ?)", {name, sqlite::Blob{bytes}});
        });
      },
      warnings);
  const std::string bytes = bytes_of(copy.path());
  with_file_errors(file, [&] {
    check_backup_size(bytes.size());
    platform::replace_file(file, bytes);
  });
}

Restored restore_backup(const std::filesystem::path& file, const PlayerFolders& folders,
                        JournalImporter& records, Warnings& warnings) {
  const WorkingCopy copy(folders, with_file_errors(file, [&] {
                           if (is_ordinary_file(file)) check_backup_size(std::filesystem::file_size(file));
                           if (!has_backup_mark(platform::read_file(file, 100)))
                             throw InputError("it is not a minowell backup");
                           return platform::read_file(file, max_backup_bytes);
                         }));
  Restored restored;
  NamedFiles files;
  std::optional<TrainingLog> log;
  std::optional<Database> theirs;
  with_file_errors(file, [&] {
    files = open_backup(copy);
    log = read_if_there(files, data_name::training_log, warnings, read_training_log);
    if (const auto reading = read_if_there(files, "settings.toml", warnings, read_settings))
      restored.settings = reading->settings;
    try {
      theirs.emplace(copy.path(), never_wait).connection().distrust();
      if (theirs->games_of_newer_versions() > 0)
        throw NewerVersionError("its games need a newer version of minowell");
    } catch (const sqlite::Error& error) {
      throw InputError(fmt::format("it is damaged ({})", error.what()));
    }
  });

  records.write([&](Database& database) { restored.games = database.add_games_of(*theirs); }, warnings);
  for (const Collection& collection : collections) {
    const std::vector<std::filesystem::path> added = add_collection(collection, files, folders);
    if (collection.extension != journal_extension) {
      restored.files += static_cast<int>(added.size());
      continue;
    }
    records.read([&](Database& database) { remove_outdated_journals(collection.folder(folders), database); },
                 warnings);
    restored.unfinished_games = static_cast<int>(std::ranges::count_if(added, is_ordinary_file));
  }
  if (files.contains("skin.png") && !is_ordinary_file(folders.skin())) {
    write_text_file(folders.skin(), files.at("skin.png"));
    ++restored.files;
  }
  if (log) TrainingFolder(folders.data).merge(*log);
  return restored;
}

}  // namespace minowell
