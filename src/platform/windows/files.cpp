#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "platform/windows/win32.hpp"

namespace minowell::platform {
namespace {

using win32::check;
using win32::Handle;

/// Opens a file so that others may still read, write, rename and remove it, as on POSIX.
Handle open_file(const std::filesystem::path& path, DWORD access, DWORD creation = OPEN_EXISTING) {
  return Handle(CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr));
}

bool was_not_there() {
  return GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
}

std::string read_up_to(const Handle& file, std::size_t limit) {
  std::string bytes;
  std::array<char, 16384> chunk{};
  for (DWORD count = 1; count > 0 && bytes.size() < limit; bytes.append(chunk.data(), count))
    check(ReadFile(file.get(), chunk.data(), std::min(chunk.size(), limit - bytes.size()), &count, nullptr));
  return bytes;
}

std::array<DWORD, 3> identity_of(const Handle& file) {
  BY_HANDLE_FILE_INFORMATION about{};
  check(GetFileInformationByHandle(file.get(), &about));
  return {about.dwVolumeSerialNumber, about.nFileIndexHigh, about.nFileIndexLow};
}

void write_all(const Handle& file, std::string_view bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written))
    check(WriteFile(file.get(), std::to_address(bytes.begin()), bytes.size(), &written, nullptr));
}

/// Returns the file that any links lead to. Throws if it exists and cannot be written.
std::filesystem::path writable_target(const std::filesystem::path& path) {
  const Handle file = open_file(path, GENERIC_WRITE);
  check(file || was_not_there());
  std::wstring name(32768, L'\0');
  name.resize(file ? GetFinalPathNameByHandleW(file.get(), name.data(), name.size(), 0) : 0);
  return name.empty() ? path.native() : name;
}

/// Windows locks are mandatory: they bar others from the bytes that they cover. Ours therefore covers a byte
/// at an offset that no file reaches.
OVERLAPPED far_beyond_the_end() {
  OVERLAPPED place{};
  place.OffsetHigh = 0x4000'0000;
  return place;
}

/// Returns false only if someone else holds the lock. A file system without locks is no reason not to save.
bool lock(const Handle& file, DWORD kind, std::chrono::milliseconds timeout) {
  return retry(timeout, [&] {
    OVERLAPPED place = far_beyond_the_end();
    return LockFileEx(file.get(), kind | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) != FALSE ||
           GetLastError() != ERROR_LOCK_VIOLATION;
  });
}

/// Releases the lock at once. Closing the file releases it too, but only when the system gets round to it.
void unlock(const Handle& file) {
  OVERLAPPED place = far_beyond_the_end();
  UnlockFileEx(file.get(), 0, 1, 0, &place);
}

class LockedFile : public OwnedFile {
 public:
  explicit LockedFile(Handle file, DWORD open_error = 0) : file_(std::move(file)), open_error_(open_error) {}
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;
  ~LockedFile() override { unlock(file_); }

  std::string read(std::size_t limit) override {
    check(SetFilePointerEx(file_.get(), {}, nullptr, FILE_BEGIN));
    return read_up_to(file_, limit);
  }

  bool is_at(const std::filesystem::path& path) const override {
    // A deleted file keeps its name for as long as we hold it, but can no longer be opened.
    const Handle named = open_file(path, FILE_READ_ATTRIBUTES);
    return named && identity_of(named) == identity_of(file_);
  }

  void write_after(std::size_t kept, std::string_view bytes) override {
    if (open_error_ != 0) win32::fail(open_error_);
    cut_at(kept);
    try {
      write_all(file_, bytes);
    } catch (const std::system_error&) {
      cut_at(kept);
      throw;
    }
  }

 private:
  void cut_at(std::size_t size) const {
    LARGE_INTEGER place{};
    place.QuadPart = static_cast<std::int64_t>(size);
    check(SetFilePointerEx(file_.get(), place, nullptr, FILE_BEGIN));
    check(SetEndOfFile(file_.get()));
  }

  Handle file_;
  /// If the file could be opened only for reading, this is the error that a write reports. Otherwise it is 0.
  DWORD open_error_;
};

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  const Handle file = open_file(path, GENERIC_READ);
  check(file);
  return read_up_to(file, limit);
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path target = writable_target(path);
  const std::filesystem::path draft = draft_for(target);
  remove_stale_drafts(target);
  try {
    {
      const Handle file = open_file(draft, GENERIC_WRITE, CREATE_ALWAYS);
      check(file);
      write_all(file, bytes);
      check(FlushFileBuffers(file.get()));
    }
    // Windows cannot replace a file that is open, and a virus scanner opens every file that changes.
    check(retry(std::chrono::seconds{1}, [&] {
      return MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) !=
             FALSE;
    }));
  } catch (const std::system_error&) {
    DeleteFileW(draft.c_str());
    throw;
  }
}

void flush_to_disk(const std::filesystem::path& path) {
  if (const Handle file = open_file(path, GENERIC_WRITE)) check(FlushFileBuffers(file.get()));
}

struct FolderLock::Handle {
  win32::Handle file;
};

/// Windows cannot lock a folder, so this holds a lock file open in it. The file is deleted when it is closed.
FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds timeout)
    : handle_(std::make_unique<Handle>()) {
  check(retry(timeout, [&, name = folder / ".lock"] {
    handle_->file = win32::Handle(CreateFileW(name.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                              FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    return static_cast<bool>(handle_->file);
  }));
}

FolderLock::~FolderLock() = default;

std::unique_ptr<OwnedFile> OwnedFile::create(const std::filesystem::path& path) {
  Handle file = open_file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
  check(file && lock(file, LOCKFILE_EXCLUSIVE_LOCK, lock_probe_timeout));
  return std::make_unique<LockedFile>(std::move(file));
}

std::unique_ptr<OwnedFile> OwnedFile::take(const std::filesystem::path& path) {
  Handle file = open_file(path, GENERIC_READ | GENERIC_WRITE);
  const DWORD open_error = file ? 0 : GetLastError();
  if (!file) file = open_file(path, GENERIC_READ);
  check(file || was_not_there());
  if (!file || !lock(file, LOCKFILE_EXCLUSIVE_LOCK, lock_probe_timeout)) return nullptr;
  auto owned = std::make_unique<LockedFile>(std::move(file), open_error);
  // The last owner may have removed it between our opening and our locking.
  return owned->is_at(path) ? std::move(owned) : nullptr;
}

bool OwnedFile::has_owner(const std::filesystem::path& path) {
  const Handle file = open_file(path, GENERIC_READ);
  if (!file) return false;
  if (!lock(file, 0, {})) return true;
  unlock(file);
  return false;
}

}  // namespace minowell::platform
