#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <memory>
#include <vector>

#include "store/database_file.hpp"
#include "store/journal.hpp"

namespace minowell {

/// Moves finished games from their journals into the database. A journal goes only once its game is
/// there, so a game that cannot be stored now is stored at some later time, by this copy or another.
class JournalImporter {
 public:
  explicit JournalImporter(const std::filesystem::path& folder);
  JournalImporter(const JournalImporter&) = delete;
  JournalImporter& operator=(const JournalImporter&) = delete;

  const JournalFolder& journals() const { return journals_; }

  /// Returns the game's id, if it could be stored now.
  std::optional<std::int64_t> import_game(std::shared_ptr<Journal> journal,
                                          std::shared_ptr<const Replay> replay, const Record& record,
                                          Warnings& warnings);
  /// Files what earlier runs have left on the shelf.
  void import_leftovers(Warnings& warnings);
  /// Tries again to file what could not be.
  void retry(Warnings& warnings);
  /// Throws an InputError.
  void read(const DatabaseFile::Work& work, Warnings& warnings);

  /// From any thread: the program is ending, so no lock is worth waiting long for.
  void shorten_waits() { short_waits_ = true; }

 private:
  struct PendingGame {
    std::shared_ptr<Journal> journal;
    std::shared_ptr<const Replay> replay;
    Record record;
  };

  /// Returns the id of the last.
  std::optional<std::int64_t> import_pending(Millis timeout, Warnings& warnings);
  void start_waiting(Millis timeout);
  bool keep_waiting() const;

  JournalFolder journals_;
  DatabaseFile database_;
  std::vector<PendingGame> pending_;
  std::chrono::steady_clock::time_point began_;
  Millis timeout_{};
  std::atomic<bool> short_waits_;
};

}  // namespace minowell
