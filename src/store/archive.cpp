#include "store/archive.hpp"

#include <utility>

#include "store/player_files.hpp"

namespace minowell {
namespace {

/// A write takes a few microseconds, and waiting for it means that no piece is seen to lock before
/// it is kept. A disk that is slower than this is not waited for.
constexpr Millis patience_in_play{2};
constexpr int games_in_a_chart = 30;

std::optional<TakenGame> try_to_take(const std::filesystem::path& journal, Troubles& troubles) {
  try {
    return Shelf::take(journal, troubles);
  } catch (const Fault& fault) {
    if (troubles.empty()) troubles.push_back({Trouble::Kind::game_not_continued, fault.what()});
    return std::nullopt;
  }
}

}  // namespace

void Archive::write(Journal& journal, std::string_view bytes) {
  try {
    journal.append(bytes);
    failing_ = false;
  } catch (const Fault& fault) {
    if (!failing_.exchange(true)) inbox_.add({{Trouble::Kind::game_not_saved, fault.what()}});
  }
}

void Archive::append(const std::shared_ptr<Journal>& journal, std::string bytes) {
  journal_thread_.post([this, journal, bytes = std::move(bytes)] { write(*journal, bytes); })
      .ready(patience_in_play);
}

void Archive::flush(const std::shared_ptr<Journal>& journal) {
  database_thread_.post([this, written = journal_thread_.post([journal] { return journal->path(); })] {
    const std::filesystem::path& path = written.wait();
    try {
      on_file(path, [&] { platform::flush_to_disk(path); });
    } catch (const Fault& fault) {
      inbox_.add({{Trouble::Kind::game_not_saved, fault.what()}});
    }
  });
}

void Archive::shelve(const std::shared_ptr<Journal>& journal) {
  journal_thread_.post([this, journal] {
    try {
      journal->append("");
    } catch (const Fault& fault) {
      inbox_.add({{Trouble::Kind::game_lost, fault.what()}});
    }
    journal->close();
  });
}

void Archive::discard(const std::shared_ptr<Journal>& journal) {
  journal_thread_.post([journal] { journal->remove(); }).ready(patience_in_play);
}

Pending<Standing> Archive::file(const std::shared_ptr<Journal>& journal,
                                const std::shared_ptr<const Replay>& replay, const Record& record,
                                ActionSet bound) {
  return database_thread_.post([this, journal, replay, record, bound, written = journal_thread_.post([] {})] {
    written.wait();
    Troubles troubles;
    Record whole = record;
    whole.finesse = finesse_of(*replay, bound);
    Standing standing{clerk_.file(journal, replay, whole, troubles), {}, {}, *whole.finesse};
    inbox_.add(troubles);
    if (!standing.id) return standing;
    read([&](Database& database) {
      standing.best = database.best(record.category, 2);
      standing.progress = database.progress(record.category, games_in_a_chart);
    });
    return standing;
  });
}

Pending<bool> Archive::has_unfinished() {
  return ask_shelf([](const Shelf& shelf, Troubles& /*troubles*/) { return shelf.has_games(); });
}

Pending<std::vector<ShelvedGame>> Archive::unfinished() {
  return ask_shelf([](const Shelf& shelf, Troubles& troubles) { return shelf.look(troubles).unfinished; });
}

Pending<std::optional<TakenGame>> Archive::take(const ShelvedGame& game) {
  return ask_shelf([journal = game.journal](const Shelf& /*shelf*/, Troubles& troubles) {
    return try_to_take(journal, troubles);
  });
}

void Archive::discard(const ShelvedGame& game) {
  ask_shelf([journal = game.journal](const Shelf& /*shelf*/, Troubles& troubles) {
    const std::optional<TakenGame> taken = try_to_take(journal, troubles);
    if (taken) taken->journal->remove();
    return taken.has_value();
  });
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
  inbox_.add(troubles);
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
  Troubles earlier = inbox_.take();
  std::erase_if(earlier, is_passing);
  inbox_.add(earlier);
  inbox_.add(troubles);
}

}  // namespace minowell
