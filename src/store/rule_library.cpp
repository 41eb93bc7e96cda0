#include "store/rule_library.hpp"

#include "platform/paths.hpp"
#include "store/player_files.hpp"

namespace minowell {
namespace {

namespace fs = std::filesystem;

RuleSource source_at(const fs::path& path) {
  return {path.stem().string(), path.lexically_normal().string(), read_text_file(path)};
}

}  // namespace

RuleFile RuleLibrary::open(const std::string& reference, const fs::path& beside) const {
  return open(find(reference, beside));
}

RuleFile RuleLibrary::open(const RuleSource& source) const {
  return {source, [this](const std::string& reference, const RuleSource& from) {
            return find(reference, path_of(from.file).parent_path());
          }};
}

RuleSource RuleLibrary::find(const std::string& reference, const fs::path& beside) const {
  if (auto built_in = built_in_rule_source(reference)) return *built_in;
  const fs::path path = path_of(reference);
  const bool is_path = path.has_parent_path() || path.has_extension();
  std::error_code ignored;
  for (const fs::path& candidate :
       {beside / path, beside / with_suffix(path, ".toml"), is_path ? path : fs::path()}) {
    if (fs::exists(candidate, ignored) && !fs::is_directory(candidate, ignored)) return source_at(candidate);
  }
  std::vector<std::string> known;
  for (const EmbeddedFile& file : built_in_rule_files()) known.emplace_back(file.name);
  for (const fs::path& file : own_files()) {
    known.push_back(lower_case(file.stem().string()));
    if (known.back() == lower_case(reference) || file.filename() == path) return source_at(file);
  }
  if (is_path) return source_at(beside / path);  // Says why it cannot be read.
  const std::string hint = suggestion(lower_case(reference), known);
  throw Fault("no rule set is called " + cited(reference) +
              (hint.empty() ? "; `minowell rules` lists them" : hint));
}

std::vector<fs::path> RuleLibrary::own_files() const {
  return files_in(own_folder_, ".toml");
}

Catalogue RuleLibrary::catalogue() const {
  Catalogue catalogue;
  for (const EmbeddedFile& file : built_in_rule_files())
    catalogue.sets.push_back(load(std::string(file.name)));
  for (const fs::path& file : own_files()) {
    try {
      std::error_code ignored;
      if (!fs::is_regular_file(file, ignored)) throw Fault({file.string()}, "not an ordinary file");
      RuleSet set = read_rule_set(open(source_at(file)));
      set.group = RuleSet::Group::own;
      catalogue.sets.push_back(std::move(set));
    } catch (const Fault& fault) {
      catalogue.broken.push_back({printable(file.filename().string()), fault.what()});
    }
  }
  return catalogue;
}

}  // namespace minowell
