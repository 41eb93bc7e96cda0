#pragma once

#include <filesystem>
#include <vector>

#include "rules/rule_set.hpp"
#include "scenario/setup.hpp"

namespace minowell {

/// The set-ups that the player has saved, a file for each. Every call may wait for the disk.
class SetupFolder {
 public:
  struct Entry {
    std::filesystem::path file{};
    SavedSetup saved{};
    /// This says why it cannot be played, and is empty if it can.
    std::string error{};
  };

  explicit SetupFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Returns those for that rule set, by name, and then the wrong ones. A file that names none of
  /// `other_rules` either is a wrong one under every rule set, as there is no telling which was meant.
  std::vector<Entry> list(const RuleSet& set, std::vector<std::string> other_rules) const;
  /// Replaces any of the same name and rules, whatever its file is called. Throws an InputError.
  void save(const SavedSetup& saved) const;
  /// Says whether it was still there. Throws an InputError.
  static bool remove(const Entry& entry);

 private:
  std::filesystem::path folder_;
};

}  // namespace minowell
