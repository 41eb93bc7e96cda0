#pragma once

#include <filesystem>
#include <string_view>

#include "replay/playback.hpp"
#include "store/database.hpp"

// These functions open a replay from the records or from a file, and export one to a file.

namespace minowell {

/// The `Viewpoint` says who has the first seat of an online match: the player, or whoever had it on the
/// server.
enum class Viewpoint : std::uint8_t { own_seat, as_stored };

/// Both throw an InputError that names the replay, unless it is intact and plays as recorded.
Playback open_replay(Database& database, std::int64_t id, Viewpoint viewpoint = Viewpoint::own_seat);
Playback open_replay(const std::filesystem::path& path);

/// Writes a replay or a fumen code. To protect other files, it overwrites only an empty file, a replay or a
/// fumen code. Throws an InputError.
void write_replay_file(const std::filesystem::path& path, std::string_view bytes);

/// Saves a replay in that folder, under a name made of its mode and its date, and returns the file. Throws an
/// InputError.
std::filesystem::path save_replay_in(const std::filesystem::path& folder, const Replay& replay);

}  // namespace minowell
