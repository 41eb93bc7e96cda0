#include <charconv>
#include <string>

#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"

namespace minowell::platform {
namespace {

constexpr std::string_view draft_mark = ".new-";

}  // namespace

std::filesystem::path draft_for(const std::filesystem::path& file) {
  return with_suffix(file, std::string(draft_mark) + std::to_string(process_id()));
}

void remove_stale_drafts(const std::filesystem::path& file) {
  const std::string prefix = file.filename().string().append(draft_mark);
  std::error_code error;
  for (std::filesystem::directory_iterator at(file.has_parent_path() ? file.parent_path() : ".", error), end;
       !error && at != end; at.increment(error)) {
    const std::string name = at->path().filename().string();
    if (!name.starts_with(prefix)) continue;
    int writer_id = 0;
    const char* const last = name.data() + name.size();
    const bool numbered =
        std::from_chars(name.data() + prefix.size(), last, writer_id).ptr == last && writer_id > 0;
    std::error_code ignored;
    if (numbered && !process_exists(writer_id)) std::filesystem::remove(at->path(), ignored);
  }
}

}  // namespace minowell::platform
