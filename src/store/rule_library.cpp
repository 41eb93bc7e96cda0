#include "store/rule_library.hpp"

#include <algorithm>
#include <utility>

#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "store/player_files.hpp"

namespace minowell {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view built_in_prefix = "built-in:";

/// These names have always been built in, and so come before any file.
bool is_reserved(const std::string& name) {
  constexpr std::array reserved{"modern", "classic", "tower", "pivot", "paper", "morph", "dos"};
  return std::ranges::count(reserved, lower_case(name)) > 0;
}

RuleSource source_at(const fs::path& path) {
  return {path.stem().string(), path.lexically_normal().string(), read_text_file(path)};
}

}  // namespace

RuleFile RuleLibrary::open(const std::string& reference, const fs::path& beside) const {
  return open(find(reference, beside));
}

RuleFile RuleLibrary::open(const RuleSource& source) const {
  return {source, [this](const std::string& reference, const RuleSource& from) {
            return find(reference, path_of(from.file).parent_path(), path_of(from.file));
          }};
}

RuleSource RuleLibrary::find(const std::string& reference, const fs::path& beside,
                             const fs::path& asking) const {
  const bool insists = lower_case(reference).starts_with(built_in_prefix);
  const std::optional<RuleSource> built_in =
      built_in_rule_source(reference.substr(insists ? built_in_prefix.size() : 0));
  const bool asks_for_itself = lower_case(asking.stem().string()) == lower_case(reference);
  if (built_in && (insists || is_reserved(reference) || asks_for_itself)) return *built_in;
  const fs::path path = path_of(reference);
  const bool is_path = path.has_parent_path() || path.has_extension();
  std::error_code ignored;
  for (const fs::path& candidate :
       {beside / path, beside / with_suffix(path, ".toml"), is_path ? path : fs::path()}) {
    if (fs::exists(candidate, ignored) && !fs::is_directory(candidate, ignored)) return source_at(candidate);
  }
  for (const fs::path& file : own_files()) {
    if (lower_case(file.stem().string()) == lower_case(reference) || file.filename() == path)
      return source_at(file);
  }
  if (built_in) return *built_in;
  if (is_path) return source_at(beside / path);  // This throws, and says why it cannot be read.
  const std::string advice = suggestion(lower_case(reference), names());
  throw InputError("no rule set is called " + in_quotes(reference) +
                   (advice.empty() ? "; `minowell rules` lists them" : advice));
}

RuleSet RuleLibrary::add(const fs::path& file) const {
  // It is checked as it will be read from now on, when the files that lie beside it are out of reach.
  const RuleSource source{file.stem().string(), file.filename().string(), read_text_file(file)};
  RuleSet set = read_rule_set({source, [this](const std::string& reference, const RuleSource& from) {
                                 return find(reference, own_folder_, path_of(from.file));
                               }});
  const fs::path copy = own_folder_ / file.filename();
  with_file_errors(copy, [&] {
    if (fs::exists(copy) && platform::read_file(copy, source.text.size() + 1) != source.text)
      fs::rename(copy, with_suffix(copy, ".old"));
  });
  write_text_file(copy, source.text);
  return set;
}

std::string RuleLibrary::reference_to(const RuleSet& set) const {
  if (set.group == RuleSet::Group::own) return is_reserved(set.name) ? set.name + ".toml" : set.name;
  const bool shadowed = !is_reserved(set.name) && std::ranges::count(names(), set.name) > 1;
  return shadowed ? std::string(built_in_prefix) + set.name : set.name;
}

std::vector<std::string> RuleLibrary::names() const {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : built_in_rule_files()) names.emplace_back(file.name);
  for (const fs::path& file : own_files()) names.push_back(lower_case(file.stem().string()));
  return names;
}

std::vector<fs::path> RuleLibrary::own_files() const {
  return files_in(own_folder_, ".toml");
}

Catalogue::Source Catalogue::Source::of(const fs::path& file) {
  std::error_code missing;
  return {file, fs::last_write_time(file, missing), fs::file_size(file, missing)};
}

std::shared_ptr<const RuleSet> Catalogue::own_copy_of(const std::shared_ptr<const RuleSet>& set) const {
  const auto listed = std::ranges::find_if(
      sets, [&](const auto& other) { return other->name == set->name && other->variant == set->variant; });
  return listed != sets.end() ? *listed : set;
}

Catalogue RuleLibrary::built_in_catalogue() const {
  Catalogue catalogue;
  for (const EmbeddedFile& file : built_in_rule_files())
    catalogue.sets.push_back(
        std::make_shared<const RuleSet>(load(std::string(built_in_prefix).append(file.name))));
  return catalogue;
}

Catalogue RuleLibrary::with_own_files(Catalogue built_in) const {
  Catalogue catalogue = std::move(built_in);
  const RuleFinder find_and_note = [&](const std::string& reference, const RuleSource& from) {
    RuleSource parent = find(reference, path_of(from.file).parent_path(), path_of(from.file));
    if (!parent.is_built_in()) catalogue.other_sources.push_back(Catalogue::Source::of(path_of(parent.file)));
    return parent;
  };
  for (const fs::path& file : own_files()) {
    catalogue.own_sources.push_back(Catalogue::Source::of(file));
    try {
      std::error_code ignored;
      if (!fs::is_regular_file(file, ignored)) throw InputError({file.string()}, "not an ordinary file");
      RuleSet set = read_rule_set({source_at(file), find_and_note});
      set.group = RuleSet::Group::own;
      // Without a title of its own, it could not be told from the built-in rule set of its name.
      if (set.title == set.name && built_in_rule_source(set.name)) set.title += ".toml";
      catalogue.sets.push_back(std::make_shared<const RuleSet>(std::move(set)));
    } catch (const InputError& error) {
      catalogue.broken.push_back({printable(file.filename().string()), error.what()});
    }
  }
  return catalogue;
}

bool RuleLibrary::is_current(const Catalogue& catalogue) const {
  const auto unchanged = [](const Catalogue::Source& source) {
    return source == Catalogue::Source::of(source.file);
  };
  return std::ranges::equal(own_files(), catalogue.own_sources, {}, Catalogue::Source::of) &&
         std::ranges::all_of(catalogue.other_sources, unchanged);
}

void CatalogueCache::refresh() {
  if (refreshing()) return;
  const std::shared_ptr<const Catalogue> known = latest();
  pending_ = worker_
                 ->post([library = library_, built_in = built_in_, known] {
                   return library.is_current(*known)
                              ? known
                              : std::make_shared<const Catalogue>(library.with_own_files(*built_in));
                 })
                 .wait_briefly();
}

const std::shared_ptr<const Catalogue>& CatalogueCache::latest() {
  if (!latest_) latest_ = built_in_ = std::make_shared<const Catalogue>(library_.built_in_catalogue());
  if (pending_.ready()) latest_ = std::exchange(pending_, {}).wait();
  return latest_;
}

}  // namespace minowell
