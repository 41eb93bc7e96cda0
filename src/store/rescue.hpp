#pragma once

#include <filesystem>
#include <functional>

#include "store/database.hpp"

namespace minowell {

/// Whether SQLite's own check of the whole file finds it damaged. Throws a `sqlite::Error` if it cannot be
/// checked.
bool is_damaged(const std::filesystem::path& file, const std::function<bool()>& keep_waiting);

/// Copies every game that can still be read from a damaged file, and returns how many there were. A game
/// whose row is lost is worked out again from its replay. Call it within a transaction; calling it twice adds
/// nothing.
int rescue_games(const std::filesystem::path& damaged, Database& into,
                 const std::function<bool()>& keep_waiting);

}  // namespace minowell
