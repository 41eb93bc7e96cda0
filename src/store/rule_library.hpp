#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "platform/worker.hpp"
#include "rules/rule_set.hpp"

namespace minowell {

/// Every rule set on offer, and what is wrong with the files that are not.
struct Catalogue {
  struct Broken {
    std::string name;
    std::string error;
  };

  struct Source {
    std::filesystem::path file;
    std::filesystem::file_time_type changed;
    std::uintmax_t size;

    static Source of(const std::filesystem::path& file);
    bool operator==(const Source&) const = default;
  };

  std::vector<std::shared_ptr<const RuleSet>> sets;
  std::vector<Broken> broken;
  /// These are the files that it was read from: those in the player's folder, and any elsewhere that they
  /// extend.
  std::vector<Source> own_sources;
  std::vector<Source> other_sources;
};

/// The built-in rule sets and the player's own files. It only ever reads.
class RuleLibrary {
 public:
  explicit RuleLibrary(std::filesystem::path own_folder) : own_folder_(std::move(own_folder)) {}

  const std::filesystem::path& own_folder() const { return own_folder_; }

  /// `reference` is a built-in name, a path, or the name of a file in the player's folder, tried in
  /// that order. A relative path is looked for in `beside` first. Throws an InputError.
  RuleFile open(const std::string& reference, const std::filesystem::path& beside = {}) const;
  RuleFile open(const RuleSource& source) const;
  RuleSet load(const std::string& reference, const std::filesystem::path& beside = {}) const {
    return read_rule_set(open(reference, beside));
  }

  /// Returns the names that `open` knows, in lower case. No file is read.
  std::vector<std::string> names() const;
  /// A wrong file is listed as broken; it never stops the rest.
  Catalogue catalogue() const { return with_own_files(built_in_catalogue()); }
  Catalogue built_in_catalogue() const;
  Catalogue with_own_files(Catalogue built_in) const;
  /// Whether no file has been added, removed or changed since the catalogue was read.
  bool is_current(const Catalogue& catalogue) const;

 private:
  RuleSource find(const std::string& reference, const std::filesystem::path& beside) const;
  std::vector<std::filesystem::path> own_files() const;

  std::filesystem::path own_folder_;
};

/// Keeps the catalogue for the menu. The player's files are read on a worker, and again only once one has
/// changed.
class CatalogueCache {
 public:
  CatalogueCache(RuleLibrary library, Worker& worker) : library_(std::move(library)), worker_(&worker) {}

  const RuleLibrary& library() const { return library_; }

  /// Starts to look for changes.
  void refresh();
  bool refreshing() const { return coming_.outstanding(); }
  /// Returns the latest that has been read, which at first has only the built-in rule sets.
  const std::shared_ptr<const Catalogue>& latest();

 private:
  RuleLibrary library_;
  Worker* worker_;
  std::shared_ptr<const Catalogue> built_in_;
  std::shared_ptr<const Catalogue> latest_;
  Pending<std::shared_ptr<const Catalogue>> coming_;
};

}  // namespace minowell
