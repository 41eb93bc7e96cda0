#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <memory>
#include <vector>

#include "store/database_file.hpp"
#include "store/shelf.hpp"

namespace minowell {

/// Moves finished games from their journals into the database. A journal goes only once its game is
/// there, so a game that cannot be stored now is stored at some later time, by this copy or another.
class Clerk {
 public:
  explicit Clerk(const std::filesystem::path& folder);
  Clerk(const Clerk&) = delete;
  Clerk& operator=(const Clerk&) = delete;

  const Shelf& shelf() const { return shelf_; }

  /// Returns the game's id, if it could be stored now.
  std::optional<std::int64_t> file(std::shared_ptr<Journal> journal, std::shared_ptr<const Replay> replay,
                                   const Record& record, Troubles& troubles);
  /// Files what earlier runs have left on the shelf.
  void sweep(Troubles& troubles);
  /// Tries again to file what could not be.
  void catch_up(Troubles& troubles);
  /// Throws a Fault.
  void read(const DatabaseFile::Work& work, Troubles& troubles);

  /// From any thread: the program is ending, so no lock is worth waiting long for.
  void hurry() { hurrying_ = true; }

 private:
  struct Unfiled {
    std::shared_ptr<Journal> journal;
    std::shared_ptr<const Replay> replay;
    Record record;
  };

  /// Returns the id of the last.
  std::optional<std::int64_t> file_all(Millis patience, Troubles& troubles);
  void start_waiting(Millis patience);
  bool keep_waiting() const;

  Shelf shelf_;
  DatabaseFile database_;
  std::vector<Unfiled> unfiled_;
  std::chrono::steady_clock::time_point began_;
  Millis patience_{};
  std::atomic<bool> hurrying_;
};

}  // namespace minowell
