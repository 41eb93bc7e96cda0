#include "store/archive.hpp"

#include <utility>

#include "store/player_files.hpp"

namespace minowell {
namespace {

/// A write takes a few microseconds, and waiting for it means that no piece is seen to lock before
/// it is kept. A disk that is slower than this is not waited for.
constexpr Millis patience_in_play{2};
/// So that the menu which follows finds the shelf as it now is.
constexpr Millis patience_on_leaving{30};
constexpr int games_in_a_chart = 30;

}  // namespace

void Archive::write(Journal& journal, std::string_view bytes) {
  try {
    journal.append(bytes);
    failing_ = false;
  } catch (const Fault& fault) {
    if (!failing_.exchange(true)) report({{Trouble::Kind::game_not_saved, fault.what()}});
  }
}

void Archive::append(const std::shared_ptr<Journal>& journal, std::string bytes) {
  journal_thread_.post([this, journal, bytes = std::move(bytes)] { write(*journal, bytes); })
      .ready(patience_in_play);
}

void Archive::flush(const std::shared_ptr<Journal>& journal) {
  database_thread_.post([this, path = journal->path(), written = journal_thread_.post([] {})] {
    written.wait();
    try {
      on_file(path, [&] { platform::flush_to_disk(path); });
    } catch (const Fault& fault) {
      report({{Trouble::Kind::game_not_saved, fault.what()}});
    }
  });
}

void Archive::shelve(const std::shared_ptr<Journal>& journal) {
  journal_thread_
      .post([this, journal] {
        try {
          journal->append("");
        } catch (const Fault& fault) {
          report({{Trouble::Kind::game_lost, fault.what()}});
        }
        journal->close();
      })
      .ready(patience_on_leaving);
}

void Archive::discard(const std::shared_ptr<Journal>& journal) {
  journal_thread_.post([journal] { journal->remove(); }).ready(patience_in_play);
}

Pending<Standing> Archive::file(const std::shared_ptr<Journal>& journal,
                                const std::shared_ptr<const Replay>& replay, const Record& record) {
  return database_thread_.post([this, journal, replay, record, written = journal_thread_.post([] {})] {
    written.wait();
    Troubles troubles;
    Record whole = record;
    whole.finesse = finesse_of(*replay);
    Standing standing{clerk_.file(journal, replay, whole, troubles), {}, {}, *whole.finesse};
    report(troubles);
    if (!standing.id) return standing;
    read([&](Database& database) {
      standing.best = database.best(record.category, 2);
      standing.progress = database.progress(record.category, games_in_a_chart);
    });
    return standing;
  });
}

std::vector<ShelvedGame> Archive::unfinished() {
  Troubles troubles;
  std::vector<ShelvedGame> games = clerk_.shelf().look(troubles).unfinished;
  report(troubles);
  return games;
}

std::optional<TakenGame> Archive::take(const ShelvedGame& game) {
  Troubles troubles;
  std::optional<TakenGame> taken;
  try {
    taken = Shelf::take(game.journal, troubles);
  } catch (const Fault& fault) {
    if (troubles.empty()) troubles.push_back({Trouble::Kind::game_not_continued, fault.what()});
  }
  report(troubles);
  return taken;
}

void Archive::read(const DatabaseFile::Work& work, Trouble::Kind failure) {
  Troubles troubles;
  try {
    if (std::exchange(swept_, true)) {
      clerk_.catch_up(troubles);
    } else {
      clerk_.sweep(troubles);
    }
    clerk_.read(work, troubles);
  } catch (const Fault& fault) {
    troubles.push_back({failure, fault.what()});
  }
  report(troubles);
}

void Archive::report(const Troubles& troubles) {
  const std::scoped_lock lock(mutex_);
  troubles_.insert(troubles_.end(), troubles.begin(), troubles.end());
}

Troubles Archive::take_troubles() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(troubles_, {});
}

void Archive::wait() {
  journal_thread_.wait();
  database_thread_.wait();
}

void Archive::close() {
  clerk_.hurry();
  wait();
  Troubles troubles;
  clerk_.catch_up(troubles);
  for (Trouble& trouble : troubles) {
    if (trouble.kind == Trouble::Kind::game_not_saved) trouble.kind = Trouble::Kind::game_lost;
  }
  const std::scoped_lock lock(mutex_);
  std::erase_if(troubles_, is_passing);
  troubles_.insert(troubles_.end(), troubles.begin(), troubles.end());
}

}  // namespace minowell
