#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "platform/worker.hpp"
#include "store/backup.hpp"
#include "store/journal_importer.hpp"

// `GameStore` is where games are saved. It takes each game from a journal (store/journal.hpp, which tells the
// whole story) into the database of records, and `Autosave` tells it when.

namespace minowell {

/// A `Ranking` shows how a game that has just been stored compares with the others of its category.
struct Ranking {
  /// The id is missing if the game could not be stored.
  std::optional<std::int64_t> id;
  /// These are the two best games and the most recent ones. They include this game if it is ranked and
  /// qualifies.
  std::vector<Record> best;
  std::vector<Record> progress;
  Finesse finesse;

  bool is_best() const { return !best.empty() && best.front().id == id; }
  /// Returns the best of the other games, or null if there is none.
  const Record* best_before() const {
    const std::size_t place = is_best() ? 1 : 0;
    return place < best.size() ? &best[place] : nullptr;
  }
};

/// `GameStore` saves and loads games for a caller that must not wait for the disk. It writes journals on one
/// thread and the database on another, so that a locked database never holds up a journal. Nothing here
/// throws: a failure gives an empty result, and a warning that `take_warnings` returns.
class GameStore {
 public:
  explicit GameStore(const std::filesystem::path& folder, Worker::Runs runs = Worker::Runs::on_a_thread)
      : importer_(folder), database_thread_(runs), journal_thread_(runs) {}
  GameStore(const GameStore&) = delete;
  GameStore& operator=(const GameStore&) = delete;
  ~GameStore() { importer_.shorten_waits(); }

  // Once a journal has been passed to one of these functions, the worker threads use it, and the caller must
  // not touch it except through them.
  std::shared_ptr<Journal> new_journal() const { return importer_.journals().new_journal(); }
  /// Appends to the journal, and waits a moment for the write, which makes the bytes safe from a crash.
  void append(const std::shared_ptr<Journal>& journal, std::string bytes);
  /// Makes what has been appended safe from a power cut too.
  void flush(const std::shared_ptr<Journal>& journal);
  /// Releases the journal, so that the game can be continued later.
  void keep_for_later(const std::shared_ptr<Journal>& journal);
  /// Deletes the journal of a game that the player has abandoned.
  void discard(const std::shared_ptr<Journal>& journal);
  /// Moves a finished game into the database, and deletes its journal. `bound` holds the actions that the
  /// player has keys for, by which finesse is judged.
  Pending<Ranking> add_to_records(const std::shared_ptr<Journal>& journal,
                                  const std::shared_ptr<const Replay>& replay, const Record& record,
                                  ActionSet bound = {});
  /// Returns whether the last append failed.
  bool failing() const { return failing_; }

  /// Runs `query` on the folder of journals, after all the writes that have been posted so far.
  template <class Query>
  auto query_journals(Query query) {
    return journal_thread_.post([this, query = std::move(query)] {
      Warnings warnings;
      auto result = query(importer_.journals(), warnings);
      inbox_.add(warnings);
      return result;
    });
  }
  Pending<std::optional<UnfinishedGames>> latest_unfinished();
  /// Lists the games that can be continued, the latest first.
  Pending<std::vector<SavedGame>> unfinished();
  /// Takes over a saved game in order to continue it. The result is empty, with a warning, if that fails.
  Pending<std::optional<OpenGame>> claim(const SavedGame& game);
  /// Deletes a saved game. If another copy of the program has taken or finished it, this only gives a
  /// warning.
  void discard(const SavedGame& game);

  /// Runs `work` on the database, after importing any finished games that are waiting.
  template <class Work, class Result = std::invoke_result_t<Work, Database&>>
  Pending<Result> query(Work work, Warning::Kind failure = Warning::Kind::records_unreadable) {
    return database_thread_.post([this, work, failure] {
      Result result{};
      read([&](Database& database) { result = std::invoke(work, database); }, failure);
      return result;
    });
  }

  /// Saves a backup as that file, and makes its folder if need be. The result says whether it worked.
  Pending<bool> save_backup(const std::filesystem::path& file, const PlayerFolders& folders);
  Pending<std::optional<Restored>> restore_backup(const std::filesystem::path& file,
                                                  const PlayerFolders& folders);

  /// These count jobs. New results and warnings may have arrived whenever `done` has grown, and more may come
  /// until it equals `posted`.
  std::int64_t posted() const { return journal_thread_.posted() + database_thread_.posted(); }
  std::int64_t done() const { return journal_thread_.done() + database_thread_.done(); }
  Warnings take_warnings() { return inbox_.take(); }
  /// See `Worker::work_for`. No job on the journals is long enough to need it.
  bool work_for(std::chrono::steady_clock::duration time) { return database_thread_.work_for(time); }
  /// Blocks until all jobs are done.
  void wait();
  /// Waits for all jobs at the end of the program, and tries once more to store what could not be stored.
  void close();

 private:
  void write(Journal& journal, std::string_view bytes);
  Ranking import_and_rank(const std::shared_ptr<Journal>& journal,
                          const std::shared_ptr<const Replay>& replay, const Record& record);
  /// Runs `work` after importing any finished games that are waiting, and turns its failure into a warning.
  void attempt(const std::function<void(Warnings&)>& work, Warning::Kind failure);
  void read(const DatabaseFile::Work& work, Warning::Kind failure = Warning::Kind::records_unreadable);

  JournalImporter importer_;
  bool imported_leftovers_ = false;
  std::atomic<bool> failing_;
  WarningInbox inbox_;
  Worker database_thread_;
  Worker journal_thread_;
};

}  // namespace minowell
