#include "network/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "network/machine.hpp"
#include "online/terms.hpp"
#include "platform/files.hpp"
#include "store/player_files.hpp"

namespace minowell::network {
namespace {

constexpr std::size_t largest_page = 64 << 20;

constexpr auto media_types =
    std::to_array<std::pair<std::string_view, std::string_view>>({{".html", "text/html; charset=utf-8"},
                                                                  {".js", "text/javascript"},
                                                                  {".wasm", "application/wasm"},
                                                                  {".json", "application/json"},
                                                                  {".woff2", "font/woff2"},
                                                                  {".svg", "image/svg+xml"},
                                                                  {".png", "image/png"},
                                                                  {".txt", "text/plain; charset=utf-8"}});

bool holds_a_page(const std::filesystem::path& folder) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(folder / "index.html", ignored);
}

}  // namespace

std::filesystem::path Page::usual_folder() {
  for (const char* const place : {"web", "../share/minowell/web", "../dist/web"}) {
    const std::filesystem::path folder = program_folder() / place;
    if (folder.is_absolute() && holds_a_page(folder)) return folder.lexically_normal();
  }
  return {};
}

Page::Page(const std::filesystem::path& folder) {
  if (folder.empty()) {
    add("index.html",
        "This minowell server has rooms, but no web page.\nTo join a room, run: minowell join LINK\n",
        media_types.back().second);
    return;
  }
  if (!holds_a_page(folder))
    throw InputError({folder.string()}, "there is no index.html; `./package web` makes the page");
  std::size_t left = largest_page;
  for (const auto& [extension, type] : media_types) {
    for (const std::filesystem::path& file : files_in(folder, extension)) {
      if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(file))) continue;
      std::string bytes = with_file_errors(file, [&] { return platform::read_file(file, left + 1); });
      if (bytes.size() > left)
        throw InputError({folder.string()},
                         fmt::format("the page is over the limit of {} MiB", largest_page >> 20U));
      left -= bytes.size();
      add(file.filename().string(), std::move(bytes), type);
    }
  }
}

void Page::add(const std::string& name, std::string bytes, std::string_view type) {
  std::string tag = fmt::format("\"{:x}-{:08x}\"", bytes.size(), hash_of(bytes));
  files_[name] = {std::move(bytes), type, std::move(tag)};
}

const Page::File* Page::find(std::string_view path) const {
  if (!path.starts_with('/')) return nullptr;
  path.remove_prefix(1);
  const auto found = files_.find(path.empty() || online::room_code(path) ? "index.html" : path);
  return found != files_.end() ? &found->second : nullptr;
}

}  // namespace minowell::network
