#include "store/game_store.hpp"

#include <utility>

#include "store/player_files.hpp"

namespace minowell {
namespace {

/// A write normally takes a few microseconds, and waiting for it means that no piece is seen to lock before
/// it is saved. The game does not wait for a disk that is slower than this.
constexpr Millis timeout_in_play{2};
constexpr int games_in_a_chart = 30;

std::optional<OpenGame> try_to_claim(const std::filesystem::path& journal, Warnings& warnings) {
  try {
    return JournalFolder::claim(journal, warnings);
  } catch (const InputError& error) {
    if (warnings.empty()) warnings.push_back({Warning::Kind::game_not_continued, error.what()});
    return std::nullopt;
  }
}

}  // namespace

void GameStore::write(Journal& journal, std::string_view bytes) {
  try {
    journal.append(bytes);
    failing_ = false;
  } catch (const InputError& error) {
    if (!failing_.exchange(true)) inbox_.add({{Warning::Kind::game_not_saved, error.what()}});
  }
}

void GameStore::append(const std::shared_ptr<Journal>& journal, std::string bytes) {
  journal_thread_.post([this, journal, bytes = std::move(bytes)] { write(*journal, bytes); })
      .ready(timeout_in_play);
}

void GameStore::flush(const std::shared_ptr<Journal>& journal) {
  // An fsync is slow, so it runs on the database thread, once the journal thread has done the earlier writes.
  database_thread_.post([this, written = journal_thread_.post([journal] { return journal->path(); })] {
    const std::filesystem::path& path = written.wait();
    try {
      with_file_errors(path, [&] { platform::flush_to_disk(path); });
    } catch (const InputError& error) {
      inbox_.add({{Warning::Kind::game_not_saved, error.what()}});
    }
  });
}

void GameStore::keep_for_later(const std::shared_ptr<Journal>& journal) {
  journal_thread_.post([this, journal] {
    try {
      // Appending nothing retries any bytes that an earlier append failed to write.
      journal->append("");
    } catch (const InputError& error) {
      inbox_.add({{Warning::Kind::game_lost, error.what()}});
    }
    journal->close();
  });
}

void GameStore::discard(const std::shared_ptr<Journal>& journal) {
  journal_thread_.post([journal] { journal->remove(); }).ready(timeout_in_play);
}

Pending<Ranking> GameStore::add_to_records(const std::shared_ptr<Journal>& journal,
                                           const std::shared_ptr<const Replay>& replay, const Record& record,
                                           ActionSet bound) {
  // The empty job is a barrier. Once it has run, the journal thread has finished with this journal.
  const Pending<void> written = journal_thread_.post([] {});
  return database_thread_.post([this, journal, replay, record, bound, written]() -> Job<Ranking> {
    written.wait();
    Record with_finesse = record;
    with_finesse.finesse = co_await finesse_of(*replay, bound);
    co_return import_and_rank(journal, replay, with_finesse);
  });
}

Ranking GameStore::import_and_rank(const std::shared_ptr<Journal>& journal,
                                   const std::shared_ptr<const Replay>& replay, const Record& record) {
  Warnings warnings;
  Ranking ranking{importer_.import_game(journal, replay, record, warnings), {}, {}, *record.finesse};
  inbox_.add(warnings);
  if (!ranking.id) return ranking;
  read([&](Database& database) {
    ranking.best = database.best(record.category, 2);
    ranking.progress = database.progress(record.category, games_in_a_chart);
  });
  return ranking;
}

Pending<std::optional<UnfinishedGames>> GameStore::latest_unfinished() {
  return query_journals(
      [](const JournalFolder& journals, Warnings& /*warnings*/) { return journals.latest(); });
}

Pending<std::vector<SavedGame>> GameStore::unfinished() {
  return query_journals(
      [](const JournalFolder& journals, Warnings& warnings) { return journals.scan(warnings).unfinished; });
}

Pending<std::optional<OpenGame>> GameStore::claim(const SavedGame& game) {
  return query_journals([journal = game.journal](const JournalFolder& /*journals*/, Warnings& warnings) {
    return try_to_claim(journal, warnings);
  });
}

void GameStore::discard(const SavedGame& game) {
  query_journals([journal = game.journal](const JournalFolder& /*journals*/, Warnings& warnings) {
    const std::optional<OpenGame> taken = try_to_claim(journal, warnings);
    if (taken) taken->journal->remove();
    return taken.has_value();
  });
}

Pending<bool> GameStore::save_backup(const std::filesystem::path& file, const PlayerFolders& folders) {
  return database_thread_.post([this, file, folders, written = journal_thread_.post([] {})] {
    written.wait();
    bool saved = false;
    const auto save = [&](Warnings& warnings) {
      with_file_errors(file, [&] { std::filesystem::create_directories(file.parent_path()); });
      minowell::save_backup(file, folders, importer_, warnings);
      saved = true;
    };
    attempt(save, Warning::Kind::backup_not_saved);
    return saved;
  });
}

Pending<std::optional<Restored>> GameStore::restore_backup(const std::filesystem::path& file,
                                                           const PlayerFolders& folders) {
  return database_thread_.post([this, file, folders] {
    std::optional<Restored> restored;
    attempt(
        [&](Warnings& warnings) { restored = minowell::restore_backup(file, folders, importer_, warnings); },
        Warning::Kind::backup_unusable);
    return restored;
  });
}

void GameStore::read(const DatabaseFile::Work& work, Warning::Kind failure) {
  attempt([&](Warnings& warnings) { importer_.read(work, warnings); }, failure);
}

void GameStore::attempt(const std::function<void(Warnings&)>& work, Warning::Kind failure) {
  Warnings warnings;
  try {
    if (std::exchange(imported_leftovers_, true)) {
      importer_.retry(warnings);
    } else {
      importer_.import_leftovers(warnings);
    }
    work(warnings);
  } catch (const InputError& error) {
    warnings.push_back({failure, error.what()});
  }
  inbox_.add(warnings);
}

void GameStore::wait() {
  journal_thread_.wait();
  database_thread_.wait();
}

void GameStore::close() {
  importer_.shorten_waits();
  wait();
  Warnings warnings;
  importer_.retry(warnings);
  // This was the last attempt, so a game that is still not saved is lost. Earlier warnings about temporary
  // failures are out of date either way.
  for (Warning& warning : warnings) {
    if (warning.kind == Warning::Kind::game_not_saved) warning.kind = Warning::Kind::game_lost;
  }
  Warnings earlier = inbox_.take();
  std::erase_if(earlier, is_temporary);
  inbox_.add(earlier);
  inbox_.add(warnings);
}

}  // namespace minowell
