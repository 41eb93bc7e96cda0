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

// What all of the player's files have in common.

namespace minowell {

/// Returns the system's words for an error, or plainer ones where those would mislead.
std::string cause_of(const std::error_code& error);

/// Throws an InputError if the file was wrongly named, and otherwise a SystemError.
[[noreturn]] void fail_on_file(const std::filesystem::path& path, const std::error_code& error,
                               std::string_view lead = "");

/// Runs `work`, and turns whatever goes wrong in it into an InputError that names the file.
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

/// Those with that extension in any letter case, in order, without the hidden ones. A folder that
/// cannot be read has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

/// A name under which to keep a file that cannot be read.
std::filesystem::path unused_name_beside(const std::filesystem::path& path);
/// Renames the file to such a name, and returns that. A link stays as it is, and the file that it leads to
/// moves.
std::filesystem::path set_aside(const std::filesystem::path& path);

/// Works on the player's files on a thread of its own, so that no screen waits for a disk.
class FileWorker : public Worker {
 public:
  FileWorker() = default;
  FileWorker(const FileWorker&) = delete;
  FileWorker& operator=(const FileWorker&) = delete;
  ~FileWorker() { wait(); }

  /// If `work` throws an InputError, that becomes a trouble of the kind `failure`, and the answer is empty.
  template <class Work, class Answer = std::optional<std::invoke_result_t<Work>>>
  Pending<Answer> attempt(Warning::Kind failure, Work work) {
    return post([this, failure, work = std::move(work)]() -> Answer {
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
