#include "store/journal_importer.hpp"

#include <ranges>

#include "replay/codec.hpp"
#include "replay/playback.hpp"
#include "replay/seat_order.hpp"
#include "store/player_files.hpp"

namespace minowell {
namespace {

// The importer waits this long for another program's lock on the database.
constexpr Millis long_wait{5000};
constexpr Millis short_wait{250};

}  // namespace

JournalImporter::JournalImporter(const std::filesystem::path& folder)
    : journals_(folder / data_name::journals),
      database_(folder / "records.db", [this] { return keep_waiting(); }) {}

void JournalImporter::start_waiting(Millis timeout) {
  waiting_since_ = std::chrono::steady_clock::now();
  timeout_ = timeout;
}

bool JournalImporter::keep_waiting() const {
  return std::chrono::steady_clock::now() - waiting_since_ < (short_waits_ ? short_wait : timeout_);
}

std::optional<std::int64_t> JournalImporter::import_game(std::shared_ptr<Journal> journal,
                                                         std::shared_ptr<const Replay> replay,
                                                         const Record& record, Warnings& warnings) {
  pending_.push_back({std::move(journal), std::move(replay), record});
  return import_pending(long_wait, warnings);
}

void JournalImporter::import_leftovers(Warnings& warnings) {
  const std::vector<SavedGame> finished = journals_.scan(warnings).finished;
  for (const SavedGame& game : std::views::reverse(finished)) {
    try {
      const auto replay = std::make_shared<const Replay>(JournalFolder::read(game.journal));
      const Match end = with_file_errors(game.journal, [&] { return play_to_end(*replay); });
      pending_.push_back({std::make_shared<Journal>(game.journal), replay, Record::of(*replay, end)});
      pending_.back().record.finesse = finesse_of(*replay).run();
    } catch (const InputError& error) {
      std::error_code ignored;  // Another copy of the program may just have stored it.
      if (std::filesystem::exists(game.journal, ignored))
        warnings.push_back({Warning::Kind::game_damaged, error.what()});
    }
  }
  import_pending(long_wait, warnings);
}

void JournalImporter::retry(Warnings& warnings) {
  import_pending(short_wait, warnings);
}

std::optional<std::int64_t> JournalImporter::import_pending(Millis timeout, Warnings& warnings) {
  if (pending_.empty()) return std::nullopt;
  std::int64_t id = 0;
  try {
    start_waiting(timeout);
    database_.write(
        [&](Database& database) {
          for (const auto& [journal, replay, record] : pending_) {
            const SeatOrder order{record.seat, record.seats};
            id = database.add(journal->path().stem().string(), record,
                              encode_replay(order.reversed().here(*replay)));
          }
        },
        warnings);
  } catch (const InputError& error) {
    bool safe = true;
    for (const PendingGame& game : pending_) safe = game.journal->flush_and_close() && safe;
    warnings.push_back(
        {safe ? Warning::Kind::game_not_recorded : Warning::Kind::game_not_saved, error.what()});
    return std::nullopt;
  }
  for (const PendingGame& game : std::exchange(pending_, {})) game.journal->remove();
  return id;
}

void JournalImporter::write(const DatabaseFile::Work& work, Warnings& warnings) {
  start_waiting(long_wait);
  database_.write(work, warnings);
}

void JournalImporter::read(const DatabaseFile::Work& work, Warnings& warnings) {
  start_waiting(long_wait);
  database_.read(work, warnings);
}

}  // namespace minowell
