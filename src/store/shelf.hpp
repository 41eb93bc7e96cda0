#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "replay/recorder.hpp"
#include "store/journal.hpp"
#include "store/trouble.hpp"

namespace minowell {

/// A game whose journal has no owner.
struct ShelvedGame {
  std::filesystem::path journal;
  /// This is its replay without the inputs, so that a list of many games stays small.
  Replay summary;
};

/// An unfinished game that is now this copy's alone.
struct TakenGame {
  std::shared_ptr<Journal> journal;
  Recorder recorder;
};

/// The folder of journals: games in play, games left, and finished ones on their way to the database.
class Shelf {
 public:
  explicit Shelf(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::shared_ptr<Journal> new_journal() const {
    return std::make_shared<Journal>(new_journal_path(folder_));
  }

  /// Whether any journal has no owner. None of them is read.
  bool has_games() const;

  struct Contents {
    /// The latest first.
    std::vector<ShelvedGame> unfinished;
    std::vector<ShelvedGame> finished;
  };
  /// Sets aside a journal that is damaged, and removes none.
  Contents look(Troubles& troubles) const;

  /// Returns the whole replay in a journal. Throws a Fault.
  static Replay read(const std::filesystem::path& journal);

  /// Throws a Fault if another copy was quicker, or if the game does not play as it was written.
  static TakenGame take(const std::filesystem::path& journal, Troubles& troubles);

 private:
  std::filesystem::path folder_;
};

}  // namespace minowell
