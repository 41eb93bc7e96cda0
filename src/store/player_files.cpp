#include "store/player_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <system_error>

#include "base/toml.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"

namespace minowell {

PlayerFolders PlayerFolders::of_this_user() {
  return {platform::config_folder(), platform::data_folder()};
}

std::string cause_of(const std::error_code& error) {
  return error == std::errc::resource_unavailable_try_again ? "another program holds a lock on it"
                                                            : error.message();
}

void fail_on_file(const std::filesystem::path& path, const std::error_code& error, std::string_view prefix) {
  using enum std::errc;
  constexpr std::array path_errors{
      no_such_file_or_directory,     not_a_directory, is_a_directory, permission_denied, filename_too_long,
      too_many_symbolic_link_levels, invalid_argument};
  const std::string cause = std::string(prefix) + cause_of(error);
  if (std::ranges::any_of(path_errors, [&](std::errc wrong) { return error == wrong; }))
    throw InputError({path.string()}, cause);
  throw SystemError({path.string()}, cause);
}

std::string read_text_file(const std::filesystem::path& path) {
  std::string bytes;
  try {
    bytes = platform::read_file(path, max_text_bytes + 1);
  } catch (const std::system_error& error) {
    fail_on_file(path, error.code(), "cannot be read: ");
  }
  if (bytes.size() > max_text_bytes) {
    const auto line = static_cast<int>(std::count(bytes.begin(), bytes.end() - 1, '\n')) + 1;
    throw InputError({path.string(), line}, "the file is too large: it passes the limit of 1 MiB here");
  }
  return bytes;
}

void check_replaceable(const std::filesystem::path& path, std::string_view kind,
                       bool (*is_of_kind)(std::string_view)) {
  with_file_errors(path, [&] {
    if (!std::filesystem::exists(path)) return;
    if (!std::filesystem::is_regular_file(path)) throw InputError("not an ordinary file");
    if (const std::string old = platform::read_file(path, 100); !old.empty() && !is_of_kind(old))
      throw InputError(
          fmt::format("this file already exists and is not a {}, so it was not overwritten", kind));
  });
}

void write_text_file(const std::filesystem::path& path, std::string_view text) {
  with_file_errors(path, [&] {
    std::filesystem::create_directories(path.parent_path());
    platform::replace_file(path, text);
  });
}

bool remove_file(const std::filesystem::path& path) {
  return with_file_errors(path, [&] { return std::filesystem::remove(path); });
}

std::string toml_file_name(std::string_view title, std::uint32_t hash) {
  std::string plain = lower_case(title).substr(0, 60);
  std::ranges::replace_if(plain, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '-');
  return fmt::format("{}-{:08x}.toml", plain, hash);
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    const bool hidden = at->path().filename().string().starts_with('.');
    if (!hidden && lower_case(at->path().extension().string()) == extension) files.push_back(at->path());
  }
  std::ranges::sort(files);
  return files;
}

std::filesystem::path unused_name_beside(const std::filesystem::path& path) {
  for (int number = 1;; ++number) {
    std::filesystem::path aside = with_suffix(path, ".unreadable-" + std::to_string(number));
    if (!std::filesystem::exists(std::filesystem::symlink_status(aside))) return aside;
  }
}

std::filesystem::path set_aside(const std::filesystem::path& path) {
  const std::filesystem::path file = link_target(path);
  std::filesystem::path aside = unused_name_beside(file);
  std::filesystem::rename(file, aside);
  return aside;
}

}  // namespace minowell
