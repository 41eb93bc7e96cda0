#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <thread>

#include "platform/descriptor.hpp"
#include "platform/files.hpp"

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

void write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
    check(count >= 0 || errno == EINTR);
    bytes.remove_prefix(std::max<ssize_t>(0, count));
  }
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  const Descriptor file = open_file(path, O_RDONLY | O_NONBLOCK);
  check(::fcntl(file.get(), F_SETFL, 0) == 0);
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

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path target = std::filesystem::weakly_canonical(path);
  const std::filesystem::path draft = target.string() + ".new-" + std::to_string(::getpid());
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

struct FolderLock::Handle {
  Descriptor folder;
};

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience)
    : handle_(std::make_unique<Handle>(Handle{open_file(folder, O_RDONLY | O_DIRECTORY)})) {
  // A file system that has no locks is no reason not to save, so only a held lock counts.
  constexpr std::chrono::milliseconds pause{2};
  while (::flock(handle_->folder.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    check((patience -= pause).count() > 0);
    std::this_thread::sleep_for(pause);
  }
}

FolderLock::~FolderLock() = default;

}  // namespace minowell::platform
