#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "platform/worker.hpp"
#include "store/journal_importer.hpp"

namespace minowell {

/// How a game that has just been stored stands among the others of its category.
struct Ranking {
  /// Nothing if it could not be stored.
  std::optional<std::int64_t> id;
  /// The best two, and the latest, with this game among them if it competes.
  std::vector<Record> best;
  std::vector<Record> progress;
  Finesse finesse;
};

/// All kept games, for a caller that must not wait for a disk. Journals are written on one thread and
/// the database on another, so that a locked database never holds up a journal. Nothing here throws:
/// a failure is a trouble, and an empty answer.
class GameStore {
 public:
  explicit GameStore(const std::filesystem::path& folder) : importer_(folder) {}
  GameStore(const GameStore&) = delete;
  GameStore& operator=(const GameStore&) = delete;
  ~GameStore() { importer_.shorten_waits(); }

  // A journal may be used only through these, once it has been given to one of them.
  std::shared_ptr<Journal> new_journal() const { return importer_.journals().new_journal(); }
  void append(const std::shared_ptr<Journal>& journal, std::string bytes);
  /// Makes what has been appended safe from a power cut too.
  void flush(const std::shared_ptr<Journal>& journal);
  void keep_for_later(const std::shared_ptr<Journal>& journal);
  void discard(const std::shared_ptr<Journal>& journal);
  /// `bound` holds the actions that the player has keys for, by which finesse is judged.
  Pending<Ranking> add_to_records(const std::shared_ptr<Journal>& journal,
                                  const std::shared_ptr<const Replay>& replay, const Record& record,
                                  ActionSet bound = {});
  /// Whether the last append failed.
  bool failing() const { return failing_; }

  /// Runs `question` on the folder of journals, after all that has been written so far.
  template <class Question>
  auto ask_journals(Question question) {
    return journal_thread_.post([this, question = std::move(question)] {
      Warnings warnings;
      auto answer = question(importer_.journals(), warnings);
      inbox_.add(warnings);
      return answer;
    });
  }
  Pending<bool> has_unfinished();
  /// The latest comes first.
  Pending<std::vector<SavedGame>> unfinished();
  Pending<std::optional<OpenGame>> claim(const SavedGame& game);
  /// Does nothing, and says why, if another copy has taken or finished the game.
  void discard(const SavedGame& game);

  /// Runs `question` on the database, after all games so far are in it.
  template <class Question, class Answer = std::invoke_result_t<Question, Database&>>
  Pending<Answer> ask(Question question, Warning::Kind failure = Warning::Kind::records_unreadable) {
    return database_thread_.post([this, question, failure] {
      Answer answer{};
      read([&](Database& database) { answer = std::invoke(question, database); }, failure);
      return answer;
    });
  }

  /// Answers and troubles may have come whenever `done` has grown, and may yet come until it is `posted`.
  std::int64_t posted() const { return journal_thread_.posted() + database_thread_.posted(); }
  std::int64_t done() const { return journal_thread_.done() + database_thread_.done(); }
  Warnings take_warnings() { return inbox_.take(); }
  /// Until all jobs are done.
  void wait();
  /// The same, at the end of the program, with one more try for what could not be stored.
  void close();

 private:
  void write(Journal& journal, std::string_view bytes);
  void read(const DatabaseFile::Work& work, Warning::Kind failure = Warning::Kind::records_unreadable);

  JournalImporter importer_;
  bool imported_leftovers_ = false;
  std::atomic<bool> failing_;
  WarningInbox inbox_;
  Worker database_thread_;
  Worker journal_thread_;
};

}  // namespace minowell
