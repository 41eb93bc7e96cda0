#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "training/opener.hpp"
#include "training/puzzle.hpp"
#include "training/training_log.hpp"

namespace minowell {

/// The `TrainingFolder` holds the player's own openers, their puzzles and the training log. Every call may
/// wait for the disk, and throws an InputError that names the file if it fails.
class TrainingFolder {
 public:
  struct OpenerEntry {
    /// This is the opener's key in the training log.
    std::string key;
    /// A built-in opener has no file.
    std::filesystem::path file{};
    std::string name{};
    /// There is either an opener, or an error that says why there is none.
    std::optional<Opener> opener{};
    std::string error{};
  };

  struct PuzzleEntry {
    std::filesystem::path file{};
    Puzzle puzzle{};
    std::string error{};
  };

  explicit TrainingFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// This reads no file.
  static std::vector<OpenerEntry> built_in_openers();
  /// Returns the player's own openers, sorted by name.
  std::vector<OpenerEntry> own_openers() const;
  /// Saves an opener in a new file, and returns its key.
  std::string add_opener(const std::string& name, const std::string& fumen_code) const;

  /// Returns the puzzles that are not solved, the latest first, and then the files that cannot be read.
  std::vector<PuzzleEntry> open_puzzles() const;
  /// Saves the puzzles that are not known yet, whether solved or not, and returns how many those were.
  int add_puzzles(std::span<const Puzzle> puzzles) const;
  static void mark_solved(PuzzleEntry entry);

  TrainingLog log() const;
  /// Counts a try, and returns the log with whatever other copies of the program have added. A log that
  /// cannot be read is left as it is.
  TrainingLog count(const std::string& exercise, std::optional<Millis> time) const;
  /// Takes in a log from elsewhere. The two may share their past, so for each exercise the one with more
  /// tries wins, and nothing is added up.
  void merge(const TrainingLog& other) const;

 private:
  TrainingLog change_log(const std::function<void(TrainingLog&)>& change) const;

  std::filesystem::path folder_;
};

}  // namespace minowell
