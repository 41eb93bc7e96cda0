#include "store/diagram_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "platform/files.hpp"
#include "store/player_files.hpp"

namespace minowell {
namespace {

/// Any name gives one that every system allows; the hash keeps names apart that would come out the same.
std::string file_name_for(const SavedDiagram& saved) {
  std::string plain = lower_case(saved.rules + '-' + saved.name).substr(0, 60);
  std::ranges::replace_if(plain, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '-');
  return fmt::format("{}-{:08x}.toml", plain, hash_of(saved.rules + '\n' + saved.name));
}

SavedDiagram read_saved(const std::filesystem::path& file) {
  SavedDiagram saved = read_diagram(file.string(), read_text_file(file));
  if (saved.name.empty()) saved.name = printable(file.stem().string());
  return saved;
}

bool holds(const std::filesystem::path& file, const SavedDiagram& saved) {
  try {
    return read_saved(file) == saved;
  } catch (const Fault&) {
    return false;
  }
}

}  // namespace

std::vector<SavedDiagram> DiagramFolder::list(const RuleSet& set, Troubles& troubles) const {
  std::vector<SavedDiagram> found;
  for (const std::filesystem::path& file : files_in(folder_, ".toml")) {
    try {
      SavedDiagram saved = read_saved(file);
      if (lower_case(saved.rules) != lower_case(set.name)) continue;
      on_file(file, [&] { saved.diagram.check(*set.rules); });
      found.push_back(std::move(saved));
    } catch (const Fault& fault) {
      troubles.push_back({Trouble::Kind::diagram_unusable, fault.what()});
    }
  }
  std::ranges::sort(found, {}, &SavedDiagram::name);
  return found;
}

void DiagramFolder::save(const SavedDiagram& saved) const {
  const std::filesystem::path file = folder_ / file_name_for(saved);
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored)) read_saved(file);
  on_file(file, [&] {
    std::filesystem::create_directories(folder_);
    platform::replace_file(file, diagram_text(saved));
  });
}

void DiagramFolder::remove(const SavedDiagram& saved) const {
  const std::vector<std::filesystem::path> files = files_in(folder_, ".toml");
  const auto file = std::ranges::find_if(files, [&](const auto& path) { return holds(path, saved); });
  if (file != files.end()) on_file(*file, [&] { std::filesystem::remove(*file); });
}

}  // namespace minowell
