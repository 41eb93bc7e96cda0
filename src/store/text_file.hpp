#pragma once

#include <filesystem>
#include <string>

namespace minowell {

/// Throws a Fault that names the file if it cannot be read or is over `max_text_bytes`.
std::string read_text_file(const std::filesystem::path& path);

/// Renames a file that cannot be read to a name that is not yet taken, and returns that.
std::filesystem::path keep_aside(const std::filesystem::path& path);

}  // namespace minowell
