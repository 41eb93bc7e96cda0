#pragma once

#include <filesystem>

// A file is replaced by writing a draft beside it and renaming that. A process that is killed leaves its
// draft behind.
namespace minowell::platform {

/// Returns the name of this process's draft for that file.
std::filesystem::path draft_for(const std::filesystem::path& file);

/// Removes the drafts for that file whose processes have ended. It never fails.
void remove_stale_drafts(const std::filesystem::path& file);

}  // namespace minowell::platform
