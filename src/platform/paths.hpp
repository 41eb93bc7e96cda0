#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

// These helpers build paths in ways that work alike on every system.

namespace minowell {

/// Converts UTF-8 text to a path. Always use this, because on Windows the constructor of `path` takes plain
/// bytes for Latin-1. The reverse conversion, `path::string`, gives UTF-8 on both systems.
inline std::filesystem::path path_of(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

inline std::filesystem::path with_suffix(std::filesystem::path path, std::string_view suffix) {
  return path += path_of(suffix);
}

/// Follows symbolic links to the file that they lead to, which need not exist. Any other path is returned as
/// it is.
inline std::filesystem::path link_target(std::filesystem::path path) {
  constexpr int max_links = 40;
  std::error_code unreadable;
  for (int links = 0; std::filesystem::is_symlink(path, unreadable); ++links) {
    if (links == max_links)
      throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
    path = path.parent_path() / std::filesystem::read_symlink(path);
  }
  return path;
}

}  // namespace minowell
