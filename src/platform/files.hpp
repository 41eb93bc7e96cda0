#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <thread>

// Files, with the guarantees that the standard library does not give. Failures throw `std::system_error`.
// A file is replaced by writing a draft beside it and renaming that. A process that is killed leaves its
// draft behind.

namespace minowell::platform {

/// Up to `limit` bytes. Never waits for a pipe that nobody writes to.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Whatever happens, the file is then wholly old or wholly new. A link stays a link, the file keeps
/// its permissions, and one that is read-only is respected.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Waits until the file and its name would survive a power cut. A file that is gone is no failure.
void flush_to_disk(const std::filesystem::path& path);

/// Keeps other copies of the game out of a folder's files for as long as it lives, or its process does.
class FolderLock {
 public:
  FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds timeout);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  struct Handle;

  std::unique_ptr<Handle> handle_;
};

/// A file that has one owner for as long as this lives, or its process does.
class OwnedFile {
 public:
  /// Each makes the caller the owner. `take` gives nothing if the file is gone or already has one.
  static std::unique_ptr<OwnedFile> create(const std::filesystem::path& path);
  static std::unique_ptr<OwnedFile> take(const std::filesystem::path& path);
  static bool has_owner(const std::filesystem::path& path);

  virtual ~OwnedFile() = default;

  /// Reads up to `limit` bytes. Some network file systems let only the holder of the lock do so.
  virtual std::string read(std::size_t limit) = 0;
  /// Whether that name still leads to this file, which someone may have deleted or moved.
  virtual bool is_at(const std::filesystem::path& path) const = 0;
  /// Puts `bytes` in place of all that follows the first `kept`. After a failure only those are left.
  virtual void write_after(std::size_t kept, std::string_view bytes) = 0;
};

/// Returns the name of this process's draft for that file.
std::filesystem::path draft_for(const std::filesystem::path& file);

/// Removes the drafts for that file whose processes have ended. It never fails.
void remove_stale_drafts(const std::filesystem::path& file);

/// Says whether `attempt` succeeded before patience ran out. It is made at least once.
template <class Attempt>
bool retry(std::chrono::milliseconds timeout, const Attempt& attempt) {
  const auto end = std::chrono::steady_clock::now() + timeout;
  while (!attempt()) {
    if (std::chrono::steady_clock::now() >= end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  return true;
}

/// `OwnedFile::has_owner` holds a lock for an instant, which must not turn away a real owner.
inline constexpr std::chrono::milliseconds timeout_with_onlookers{200};

}  // namespace minowell::platform
