#pragma once

#include <filesystem>
#include <string>

namespace minowell {

/// Throws a Fault that names the file if it cannot be read or is over `max_text_bytes`.
std::string read_text_file(const std::filesystem::path& path);

}  // namespace minowell
