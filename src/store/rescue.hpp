#pragma once

#include <filesystem>
#include <functional>

#include "store/database.hpp"

// This header gets the games out of a damaged database. database_file.hpp says when that is done.

namespace minowell {

/// Returns whether SQLite's integrity check finds the file damaged. Throws a `sqlite::Error` if the file
/// cannot be checked.
bool is_damaged(const std::filesystem::path& file, const std::function<bool()>& keep_waiting);

/// Copies every game that can still be read from a damaged file, and returns how many there were. Call it
/// within a transaction on `into`. Calling it a second time adds nothing.
int rescue_games(const std::filesystem::path& damaged, Database& into,
                 const std::function<bool()>& keep_waiting);

}  // namespace minowell
