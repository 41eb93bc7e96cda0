#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "platform/paths.hpp"
#include "platform/posix/descriptor.hpp"

namespace minowell::platform {
namespace {

void check(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

Descriptor open_file(const std::filesystem::path& path, int flags) {
  Descriptor file(::open(path.c_str(), flags | O_CLOEXEC, 0666));
  check(static_cast<bool>(file));
  return file;
}

std::string read_up_to(const Descriptor& file, std::size_t limit) {
  std::string bytes;
  std::array<char, 16384> chunk{};
  while (bytes.size() < limit) {
    const ssize_t count = ::read(file.get(), chunk.data(), std::min(chunk.size(), limit - bytes.size()));
    if (count == 0) break;
    check(count > 0 || errno == EINTR);
    if (count > 0) bytes.append(chunk.data(), count);
  }
  return bytes;
}

void write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
    check(count >= 0 || errno == EINTR);
    bytes.remove_prefix(std::max<ssize_t>(0, count));
  }
}

/// Returns false only if someone else holds the lock. A file system without locks is no reason not to save.
bool lock(const Descriptor& file, int kind, std::chrono::milliseconds timeout) {
  return retry(timeout, [&] { return ::flock(file.get(), kind | LOCK_NB) == 0 || errno != EWOULDBLOCK; });
}

class FlockedFile : public OwnedFile {
 public:
  explicit FlockedFile(Descriptor file, int write_error = 0)
      : file_(std::move(file)), write_error_(write_error) {}

  std::string read(std::size_t limit) override {
    check(::lseek(file_.get(), 0, SEEK_SET) == 0);
    return read_up_to(file_, limit);
  }

  bool is_at(const std::filesystem::path& path) const override {
    struct stat ours{};
    struct stat named{};
    check(::fstat(file_.get(), &ours) == 0);
    if (::stat(path.c_str(), &named) != 0) return errno != ENOENT && errno != ENOTDIR;
    return ours.st_dev == named.st_dev && ours.st_ino == named.st_ino;
  }

  void write_after(std::size_t kept, std::string_view bytes) override {
    if (write_error_ != 0) throw std::system_error(write_error_, std::generic_category());
    const auto offset = static_cast<off_t>(kept);
    if (::lseek(file_.get(), 0, SEEK_END) != offset) check(::ftruncate(file_.get(), offset) == 0);
    try {
      write_all(file_, bytes);
    } catch (const std::system_error&) {
      check(::ftruncate(file_.get(), offset) == 0);
      throw;
    }
  }

 private:
  Descriptor file_;
  /// If the file could be opened only for reading, this is the errno that a write reports. Otherwise it is 0.
  int write_error_;
};

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  const Descriptor file = open_file(path, O_RDONLY | O_NONBLOCK);
  check(::fcntl(file.get(), F_SETFL, 0) == 0);
  return read_up_to(file, limit);
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path target = link_target(path);
  const std::filesystem::path draft = draft_for(target);
  remove_stale_drafts(target);
  struct stat old{};
  const bool existed = ::stat(target.c_str(), &old) == 0;
  check(!existed || ::access(target.c_str(), W_OK) == 0);
  try {
    const Descriptor file = open_file(draft, O_WRONLY | O_CREAT | O_TRUNC);
    if (existed) ::fchmod(file.get(), old.st_mode & 0777U);
    write_all(file, bytes);
    check(::fsync(file.get()) == 0);
    check(::rename(draft.c_str(), target.c_str()) == 0);
  } catch (const std::system_error&) {
    ::unlink(draft.c_str());
    throw;
  }
}

void flush_to_disk(const std::filesystem::path& path) {
  for (const std::filesystem::path& part : {path, path.parent_path()}) {
    const Descriptor file(::open(part.c_str(), O_RDONLY | O_CLOEXEC));
    if (file) check(::fsync(file.get()) == 0 || errno == EINVAL);
  }
}

struct FolderLock::Handle {
  Descriptor folder;
};

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds timeout)
    : handle_(std::make_unique<Handle>(Handle{open_file(folder, O_RDONLY | O_DIRECTORY)})) {
  check(lock(handle_->folder, LOCK_EX, timeout));
}

FolderLock::~FolderLock() = default;

std::unique_ptr<OwnedFile> OwnedFile::create(const std::filesystem::path& path) {
  Descriptor file = open_file(path, O_RDWR | O_APPEND | O_CREAT);
  check(lock(file, LOCK_EX, lock_probe_timeout));
  return std::make_unique<FlockedFile>(std::move(file));
}

std::unique_ptr<OwnedFile> OwnedFile::take(const std::filesystem::path& path) {
  Descriptor file(::open(path.c_str(), O_RDWR | O_APPEND | O_CLOEXEC));
  const int write_error = file ? 0 : errno;
  if (!file) file = Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  check(file || errno == ENOENT);
  if (!file || !lock(file, LOCK_EX, lock_probe_timeout)) return nullptr;
  auto owned = std::make_unique<FlockedFile>(std::move(file), write_error);
  // The last owner may have removed it between our opening and our locking.
  return owned->is_at(path) ? std::move(owned) : nullptr;
}

bool OwnedFile::has_owner(const std::filesystem::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  return file && !lock(file, LOCK_SH, {});
}

}  // namespace minowell::platform
