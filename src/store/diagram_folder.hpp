#pragma once

#include <filesystem>
#include <vector>

#include "formats/diagram.hpp"
#include "formats/rule_set.hpp"
#include "store/trouble.hpp"

namespace minowell {

/// The set-ups that the player has saved, a file for each.
class DiagramFolder {
 public:
  explicit DiagramFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Those for that rule set, by name. A wrong file is a trouble, and never stops the rest.
  std::vector<SavedDiagram> list(const RuleSet& set, Troubles& troubles) const;
  /// In place of any of the same name and rules, unless that cannot be read. Throws a Fault.
  void save(const SavedDiagram& saved) const;
  /// The file that holds just that, whatever it is called. Throws a Fault.
  void remove(const SavedDiagram& saved) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace minowell
