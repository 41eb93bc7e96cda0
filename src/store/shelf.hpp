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
  std::shared_ptr<const Replay> replay;
};

/// Only one unfinished game is kept for each rule set and mode: the later, unless no piece locked in it.
bool displaces(const Replay& game, const Replay& other, bool later);

/// An unfinished game that is now this copy's alone.
struct TakenGame {
  std::shared_ptr<Journal> journal;
  Recorder recorder;
};

/// The folder of journals: games in play, games left, and finished ones on their way to the database.
class Shelf {
 public:
  explicit Shelf(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::shared_ptr<Journal> new_journal() const;
  /// Without reading any of them.
  bool has_games() const { return !ownerless().empty(); }

  struct Contents {
    /// The latest first.
    std::vector<ShelvedGame> unfinished;
    std::vector<ShelvedGame> finished;
  };
  /// Sets aside a journal that cannot be read, and removes one whose place a later game has taken.
  Contents look(Troubles& troubles) const;

  /// Throws a Fault if another copy was quicker, or if the game does not play as it was written.
  static TakenGame take(const std::filesystem::path& journal, Troubles& troubles);

 private:
  std::vector<std::filesystem::path> ownerless() const;

  std::filesystem::path folder_;
};

}  // namespace minowell
