#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <memory>
#include <vector>

#include "store/database_file.hpp"
#include "store/journal.hpp"

namespace minowell {

/// `JournalImporter` moves finished games from their journals into the database. It deletes a journal only
/// once its game is there, so a game that cannot be stored now is stored later, by this copy of the program
/// or another.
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
  /// Imports the finished games whose journals earlier runs have left behind.
  void import_leftovers(Warnings& warnings);
  /// Tries again to import the games that could not be stored.
  void retry(Warnings& warnings);
  /// Both run `work` on the database, as `DatabaseFile` does, and throw an InputError.
  void read(const DatabaseFile::Work& work, Warnings& warnings);
  void write(const DatabaseFile::Work& work, Warnings& warnings);

  /// Shortens every wait for a lock, because the program is ending. Any thread may call it.
  void shorten_waits() { short_waits_ = true; }

 private:
  struct PendingGame {
    std::shared_ptr<Journal> journal;
    std::shared_ptr<const Replay> replay;
    Record record;
  };

  /// Imports all pending games in one transaction, and returns the id of the last. If that fails, it flushes
  /// their journals to the disk, and keeps the games pending.
  std::optional<std::int64_t> import_pending(Millis timeout, Warnings& warnings);
  void start_waiting(Millis timeout);
  bool keep_waiting() const;

  JournalFolder journals_;
  DatabaseFile database_;
  std::vector<PendingGame> pending_;
  std::chrono::steady_clock::time_point waiting_since_;
  Millis timeout_{};
  std::atomic<bool> short_waits_;
};

}  // namespace minowell
