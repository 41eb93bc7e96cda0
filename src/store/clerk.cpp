#include "store/clerk.hpp"

#include <ranges>

#include "replay/playhead.hpp"
#include "replay/replay_codec.hpp"
#include "store/player_files.hpp"

namespace minowell {
namespace {

// How long to wait for another program's lock.
constexpr Millis long_wait{5000};
constexpr Millis short_wait{250};

}  // namespace

Clerk::Clerk(const std::filesystem::path& folder)
    : shelf_(folder / "games"), database_(folder / "records.db", [this] { return keep_waiting(); }) {}

void Clerk::start_waiting(Millis patience) {
  began_ = std::chrono::steady_clock::now();
  patience_ = patience;
}

bool Clerk::keep_waiting() const {
  return std::chrono::steady_clock::now() - began_ < (hurrying_ ? short_wait : patience_);
}

std::optional<std::int64_t> Clerk::file(std::shared_ptr<Journal> journal,
                                        std::shared_ptr<const Replay> replay, const Record& record,
                                        Troubles& troubles) {
  unfiled_.push_back({std::move(journal), std::move(replay), record});
  return file_all(long_wait, troubles);
}

void Clerk::sweep(Troubles& troubles) {
  const std::vector<ShelvedGame> finished = shelf_.look(troubles).finished;
  for (const ShelvedGame& game : std::views::reverse(finished)) {
    try {
      const auto replay = std::make_shared<const Replay>(Shelf::read(game.journal));
      const Match end = on_file(game.journal, [&] { return played_through(*replay); });
      unfiled_.push_back({std::make_shared<Journal>(game.journal), replay, Record::of(*replay, end)});
      unfiled_.back().record.finesse = finesse_of(*replay);
    } catch (const Fault& fault) {
      std::error_code ignored;  // Another copy may just have stored it.
      if (std::filesystem::exists(game.journal, ignored))
        troubles.push_back({Trouble::Kind::game_damaged, fault.what()});
    }
  }
  file_all(long_wait, troubles);
}

void Clerk::catch_up(Troubles& troubles) {
  file_all(short_wait, troubles);
}

std::optional<std::int64_t> Clerk::file_all(Millis patience, Troubles& troubles) {
  if (unfiled_.empty()) return std::nullopt;
  std::int64_t id = 0;
  try {
    start_waiting(patience);
    database_.write(
        [&](Database& database) {
          for (const auto& [journal, replay, record] : unfiled_) {
            id = database.add(journal->path().stem().string(), record, encode_replay(*replay));
          }
        },
        troubles);
  } catch (const Fault& fault) {
    bool safe = true;
    for (const Unfiled& game : unfiled_) safe = game.journal->put_by() && safe;
    troubles.push_back(
        {safe ? Trouble::Kind::game_not_recorded : Trouble::Kind::game_not_saved, fault.what()});
    return std::nullopt;
  }
  for (const Unfiled& game : std::exchange(unfiled_, {})) game.journal->remove();
  return id;
}

void Clerk::read(const DatabaseFile::Work& work, Troubles& troubles) {
  start_waiting(long_wait);
  database_.read(work, troubles);
}

}  // namespace minowell
