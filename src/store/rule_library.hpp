#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "platform/worker.hpp"
#include "rules/rule_set.hpp"

// The rule library finds rule sets, among the built-in ones and the player's own files, and lists them for
// the menu.

namespace minowell {

/// A `Catalogue` lists every playable rule set, and says what is wrong with each file that could not be
/// loaded.
struct Catalogue {
  struct Broken {
    std::string name;
    std::string error;
  };

  /// A `Source` remembers a file's time and size, so that a change can be noticed without reading it.
  struct Source {
    std::filesystem::path file;
    std::filesystem::file_time_type changed;
    std::uintmax_t size;

    static Source of(const std::filesystem::path& file);
    bool operator==(const Source&) const = default;
  };

  /// The built-in rule sets come first, beginning with the default.
  std::vector<std::shared_ptr<const RuleSet>> sets;
  std::vector<Broken> broken;
  /// The catalogue was read from these files: those in the player's folder, and any others that they extend.
  std::vector<Source> own_sources;
  std::vector<Source> other_sources;

  const std::shared_ptr<const RuleSet>& default_set() const { return sets.front(); }
  /// Returns the catalogue's own copy of a rule set that came from the command line or a saved game, or else
  /// that rule set itself. A built-in rule set of an earlier release gives today's.
  std::shared_ptr<const RuleSet> own_copy_of(const std::shared_ptr<const RuleSet>& set) const;
};

/// A `RuleLibrary` loads the built-in rule sets and the player's own files. Only `add` writes.
class RuleLibrary {
 public:
  explicit RuleLibrary(std::filesystem::path own_folder) : own_folder_(std::move(own_folder)) {}

  const std::filesystem::path& own_folder() const { return own_folder_; }

  /// Opens a rule file. `reference` is tried as a built-in name, then as a path, and then as the name of a
  /// file in the player's folder. A relative path is looked for in `beside` first. Throws an InputError.
  ///
  /// A name that was built in only after the first release is tried last, since the player may have been
  /// using it for a file of their own. With "built-in:" before it, a name always means the built-in rule set.
  RuleFile open(const std::string& reference, const std::filesystem::path& beside = {}) const;
  RuleFile open(const RuleSource& source) const;
  RuleSet load(const std::string& reference, const std::filesystem::path& beside = {}) const {
    return read_rule_set(open(reference, beside));
  }

  /// Copies a rule file into the player's folder, and returns its rule set. If that replaces a different
  /// file, the old one is kept with ".old" after its name. Throws an InputError, and copies nothing, if the
  /// file has a mistake.
  RuleSet add(const std::filesystem::path& file) const;

  /// Returns the reference that opens a rule set of the catalogue.
  std::string reference_to(const RuleSet& set) const;
  /// Returns the names that `open` knows, in lower case. No file is read.
  std::vector<std::string> names() const;
  /// Loads every rule set. An invalid file is listed as broken, and never stops the rest from loading.
  Catalogue catalogue() const { return with_own_files(built_in_catalogue()); }
  Catalogue built_in_catalogue() const;
  Catalogue with_own_files(Catalogue built_in) const;
  /// Returns true if no file has been added, removed or changed since the catalogue was read.
  bool is_current(const Catalogue& catalogue) const;

 private:
  /// `asking` is the file that wants to extend the other, which is never the answer to a built-in name.
  RuleSource find(const std::string& reference, const std::filesystem::path& beside,
                  const std::filesystem::path& asking = {}) const;
  std::vector<std::filesystem::path> own_files() const;

  std::filesystem::path own_folder_;
};

/// A `CatalogueCache` keeps the catalogue for the menu. It reads the player's files on a worker, and reads
/// them again only when one has changed.
class CatalogueCache {
 public:
  CatalogueCache(RuleLibrary library, Worker& worker) : library_(std::move(library)), worker_(&worker) {}

  const RuleLibrary& library() const { return library_; }

  /// Starts looking for changes in the background.
  void refresh();
  bool refreshing() const { return pending_.outstanding(); }
  /// Returns the latest catalogue that has been read, which at first has only the built-in rule sets.
  const std::shared_ptr<const Catalogue>& latest();

 private:
  RuleLibrary library_;
  Worker* worker_;
  std::shared_ptr<const Catalogue> built_in_;
  std::shared_ptr<const Catalogue> latest_;
  Pending<std::shared_ptr<const Catalogue>> pending_;
};

}  // namespace minowell
