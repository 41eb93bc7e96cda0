#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <thread>

// These file operations give guarantees that the standard library does not: atomic replacement, durability
// and locking between processes. Failures throw `std::system_error`.
//
// A file is replaced by writing a temporary file beside it, called its draft, and renaming that. A process
// that is killed meanwhile leaves its draft behind, and the next replacement removes it.

namespace minowell::platform {

/// Reads up to `limit` bytes. It never waits for a pipe that has no writer.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Replaces the file atomically: whatever happens, it is afterwards wholly old or wholly new. A symbolic link
/// stays a link, the file keeps its permissions, and a read-only file is not replaced.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Waits until the file and its name would survive a power cut (fsync). A missing file is not an error.
void flush_to_disk(const std::filesystem::path& path);

/// A `FolderLock` is an advisory lock that keeps other copies of the program away from a folder's files. It
/// is released when the object is destroyed or the process ends.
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

/// An `OwnedFile` is an open file with an exclusive advisory lock, whose holder is called its owner. The lock
/// is released when the object is destroyed or the process ends, even by a crash.
class OwnedFile {
 public:
  /// Both `create` and `take` make the caller the owner. `take` returns null if the file is missing or
  /// already has an owner.
  static std::unique_ptr<OwnedFile> create(const std::filesystem::path& path);
  static std::unique_ptr<OwnedFile> take(const std::filesystem::path& path);
  static bool has_owner(const std::filesystem::path& path);

  virtual ~OwnedFile() = default;

  /// Reads up to `limit` bytes. Some network file systems let only the holder of the lock do so.
  virtual std::string read(std::size_t limit) = 0;
  /// Returns whether that path still leads to this file, which someone may have deleted or moved.
  virtual bool is_at(const std::filesystem::path& path) const = 0;
  /// Truncates the file to `kept` bytes, and appends `bytes`. After a failed write, only the kept bytes
  /// remain.
  virtual void write_after(std::size_t kept, std::string_view bytes) = 0;
};

/// Returns the name of this process's draft for that file.
std::filesystem::path draft_for(const std::filesystem::path& file);

/// Removes the drafts for that file whose processes have ended. It never fails.
void remove_stale_drafts(const std::filesystem::path& file);

/// Repeats `attempt` until it returns true or `timeout` expires, and returns whether it succeeded. It makes
/// at least one attempt.
template <class Attempt>
bool retry(std::chrono::milliseconds timeout, const Attempt& attempt) {
  const auto end = std::chrono::steady_clock::now() + timeout;
  while (!attempt()) {
    if (std::chrono::steady_clock::now() >= end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  return true;
}

/// `OwnedFile::has_owner` probes a file by locking it for an instant. A would-be owner waits this long for
/// the lock, so that a probe does not turn it away.
inline constexpr std::chrono::milliseconds lock_probe_timeout{200};

}  // namespace minowell::platform
