#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace minowell {

/// Text becomes a path only through this: on Windows, the constructor takes plain bytes for Latin-1.
/// The way back, `path::string`, gives UTF-8 on both systems.
inline std::filesystem::path path_of(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

inline std::filesystem::path with_suffix(std::filesystem::path path, std::string_view suffix) {
  return path += path_of(suffix);
}

}  // namespace minowell
