#include "store/text_file.hpp"

#include <algorithm>
#include <system_error>

#include "formats/document.hpp"
#include "platform/files.hpp"

namespace minowell {

std::string read_text_file(const std::filesystem::path& path) {
  std::string bytes;
  try {
    bytes = platform::read_file(path, max_text_bytes + 1);
  } catch (const std::system_error& error) {
    throw Fault({path.string()}, "cannot be read: " + error.code().message());
  }
  if (bytes.size() > max_text_bytes) {
    const auto line = static_cast<int>(std::count(bytes.begin(), bytes.end() - 1, '\n')) + 1;
    throw Fault({path.string(), line}, "the file is too large: it passes the limit of 1 MiB here");
  }
  return bytes;
}

std::filesystem::path keep_aside(const std::filesystem::path& path) {
  for (int number = 1;; ++number) {
    std::filesystem::path aside = path.string() + ".unreadable-" + std::to_string(number);
    if (std::filesystem::exists(std::filesystem::symlink_status(aside))) continue;
    std::filesystem::rename(path, aside);
    return aside;
  }
}

}  // namespace minowell
