#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <type_traits>
#include <vector>

#include "base/error.hpp"
#include "platform/worker.hpp"
#include "store/warning.hpp"

// The code for all of the player's files shares these helpers, which report errors, list folders, set damaged
// files aside and work in the background.

namespace minowell {

/// These are names within the data folder. A backup takes all of them, under the same names.
namespace data_name {
inline constexpr std::string_view setups = "setups";
inline constexpr std::string_view openers = "openers";
inline constexpr std::string_view puzzles = "puzzles";
inline constexpr std::string_view replays = "replays";
inline constexpr std::string_view journals = "games";
inline constexpr const char* training_log = "training.toml";
}  // namespace data_name

/// The player's files live in these two folders, which need not exist.
struct PlayerFolders {
  /// This folder holds the settings, the skin and the rule files.
  std::filesystem::path config;
  /// This one holds everything else.
  std::filesystem::path data;

  static PlayerFolders of_this_user();

  std::filesystem::path settings() const { return config / "settings.toml"; }
  std::filesystem::path skin() const { return config / "skin.png"; }
  std::filesystem::path rules() const { return config / "rules"; }
};

/// Returns the system's message for an error, or a plainer one where that would mislead.
std::string cause_of(const std::error_code& error);

/// Throws an InputError if the path is to blame, as when the file is missing or forbidden, and otherwise a
/// SystemError. The message names the file, and puts `prefix` before the cause.
[[noreturn]] void fail_on_file(const std::filesystem::path& path, const std::error_code& error,
                               std::string_view prefix = "");

/// Runs `work`, and rethrows any InputError or system error from it as an InputError that names the file.
template <class Work>
auto with_file_errors(const std::filesystem::path& path, Work work) {
  try {
    return work();
  } catch (const NewerVersionError& error) {
    throw NewerVersionError({path.string()}, error.what());
  } catch (const SystemError& error) {
    throw SystemError({path.string()}, error.what());
  } catch (const InputError& error) {
    throw InputError({path.string()}, error.what());
  } catch (const std::system_error& error) {
    fail_on_file(path, error.code());
  }
}

/// Throws an InputError that names the file if it cannot be read or is over `max_text_bytes`.
std::string read_text_file(const std::filesystem::path& path);

/// Throws an InputError unless the file is missing, empty, or begins as a file of that kind does.
/// `is_of_kind` is given its first bytes.
void check_replaceable(const std::filesystem::path& path, std::string_view kind,
                       bool (*is_of_kind)(std::string_view));
/// Replaces a file atomically, and makes its folder if need be. Throws an InputError that names the file.
void write_text_file(const std::filesystem::path& path, std::string_view text);
/// Deletes a file, and returns whether it was still there. Throws an InputError that names it.
bool remove_file(const std::filesystem::path& path);

/// Returns a file name that every system allows, whatever `title` is. The hash separates titles that would
/// otherwise come out the same.
std::string toml_file_name(std::string_view title, std::uint32_t hash);

/// Returns the files with that extension in any letter case, sorted, and without the hidden ones. A folder
/// that cannot be read counts as empty.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

/// Returns a free name, ending in ".unreadable-N", under which to keep a file that cannot be read.
std::filesystem::path unused_name_beside(const std::filesystem::path& path);
/// Renames the file to such a name, and returns the new path. A symbolic link stays as it is, and its target
/// is renamed.
std::filesystem::path set_aside(const std::filesystem::path& path);

/// A `FileWorker` works on the player's files on its own thread, so that no screen waits for the disk.
class FileWorker : public Worker {
 public:
  using Worker::Worker;
  FileWorker(const FileWorker&) = delete;
  FileWorker& operator=(const FileWorker&) = delete;
  ~FileWorker() { wait(); }

  /// Posts `work`. If it throws an InputError, that becomes a warning of the kind `failure`, and the result
  /// is empty.
  template <class Work, class Result = std::optional<std::invoke_result_t<Work>>>
  Pending<Result> attempt(Warning::Kind failure, Work work) {
    return post([this, failure, work = std::move(work)]() -> Result {
      try {
        return work();
      } catch (const InputError& error) {
        warnings_.add({{failure, error.what()}});
        return std::nullopt;
      }
    });
  }

  Warnings take_warnings() { return warnings_.take(); }

 private:
  WarningInbox warnings_;
};

}  // namespace minowell
