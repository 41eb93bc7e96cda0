#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/rule_set.hpp"

namespace minowell {

/// Every rule set on offer, and what is wrong with the files that are not.
struct Catalogue {
  struct Broken {
    std::string name;
    std::string fault;
  };

  std::vector<RuleSet> sets;
  std::vector<Broken> broken;
};

/// The built-in rule sets and the player's own files. It only ever reads.
class RuleLibrary {
 public:
  explicit RuleLibrary(std::filesystem::path own_folder) : own_folder_(std::move(own_folder)) {}

  const std::filesystem::path& own_folder() const { return own_folder_; }

  /// `reference` is a built-in name, a path, or the name of a file in the player's folder, tried in
  /// that order. A relative path is looked for in `beside` first. Throws a Fault.
  RuleFile open(const std::string& reference, const std::filesystem::path& beside = {}) const;
  RuleFile open(const RuleSource& source) const;
  RuleSet load(const std::string& reference, const std::filesystem::path& beside = {}) const {
    return read_rule_set(open(reference, beside));
  }

  /// A wrong file is listed as broken; it never stops the rest.
  Catalogue catalogue() const;

 private:
  RuleSource find(const std::string& reference, const std::filesystem::path& beside) const;
  std::vector<std::filesystem::path> own_files() const;

  std::filesystem::path own_folder_;
};

}  // namespace minowell
