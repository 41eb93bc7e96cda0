#pragma once

#include <filesystem>
#include <string_view>

#include "replay/playback.hpp"
#include "store/database.hpp"

namespace minowell {

/// These throw an InputError that names the replay, unless it is whole and plays as recorded.
Playback open_replay(Database& database, std::int64_t id);
Playback open_replay(const std::filesystem::path& path);

/// A replay or a fumen code. It replaces only an empty file, or another of those. Throws an InputError.
void write_replay_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace minowell
