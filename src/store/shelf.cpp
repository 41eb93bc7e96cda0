#include "store/shelf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <random>

#include "replay/journal_codec.hpp"
#include "store/player_files.hpp"

namespace minowell {
namespace {

constexpr std::string_view journal_extension = ".journal";
constexpr std::size_t max_journal_bytes = std::size_t{256} << 20U;

void set_aside(const std::filesystem::path& journal, const Fault& fault, Troubles& troubles) {
  troubles.push_back(
      {Trouble::Kind::game_damaged, Fault({keep_aside(journal).string()}, fault.what()).what()});
}

/// Nothing for a journal that has only just been created, or is damaged.
std::optional<ShelvedGame> read_shelved(const std::filesystem::path& journal, Troubles& troubles) {
  const std::string bytes = platform::read_file(journal, max_journal_bytes);
  if (bytes.empty()) return std::nullopt;
  try {
    return ShelvedGame{journal, std::make_shared<const Replay>(decode_journal(bytes).replay)};
  } catch (const TooNew&) {
    throw;
  } catch (const Fault& fault) {
    if (const auto owned = platform::OwnedFile::take(journal)) set_aside(journal, fault, troubles);
    return std::nullopt;
  }
}

void remove_unless_taken(const std::filesystem::path& journal) {
  try {
    if (const auto owned = platform::OwnedFile::take(journal)) std::filesystem::remove(journal);
  } catch (const std::system_error&) {
    return;  // It is not offered in any case, and a later look tries again.
  }
}

}  // namespace

bool displaces(const Replay& game, const Replay& other, bool later) {
  const bool same_place = game.set->name == other.set->name && game.set->variant == other.set->variant &&
                          game.mode().kind == other.mode().kind;
  const bool begun = game.outcome.pieces > 0;
  return same_place && !game.outcome.ending && (begun == (other.outcome.pieces > 0) ? later : begun);
}

std::shared_ptr<Journal> Shelf::new_journal() const {
  std::random_device device;
  return std::make_shared<Journal>(folder_ /
                                   fmt::format("{:08x}{:08x}{}", device(), device(), journal_extension));
}

std::vector<std::filesystem::path> Shelf::ownerless() const {
  std::vector<std::filesystem::path> journals;
  for (const std::filesystem::path& file : files_in(folder_, journal_extension)) {
    std::error_code gone;
    if (std::filesystem::file_size(file, gone) > 0 && !gone && !platform::OwnedFile::has_owner(file))
      journals.push_back(file);
  }
  return journals;
}

Shelf::Contents Shelf::look(Troubles& troubles) const {
  std::vector<ShelvedGame> games;
  for (const std::filesystem::path& journal : ownerless()) {
    try {
      if (auto game = on_file(journal, [&] { return read_shelved(journal, troubles); }))
        games.push_back(*game);
    } catch (const Fault& fault) {
      std::error_code ignored;  // Another copy may just have finished with it.
      if (std::filesystem::exists(journal, ignored))
        troubles.push_back({Trouble::Kind::game_not_continued, fault.what()});
    }
  }
  std::ranges::sort(games, std::greater{},
                    [](const ShelvedGame& game) { return std::pair(game.replay->date, game.journal); });

  Contents contents;
  for (const ShelvedGame& game : games) {
    const auto beats_it = [&](const ShelvedGame& other) {
      return other.journal != game.journal && displaces(*other.replay, *game.replay, &other < &game);
    };
    if (game.replay->outcome.ending) {
      contents.finished.push_back(game);
    } else if (std::ranges::none_of(games, beats_it)) {
      contents.unfinished.push_back(game);
    } else {
      remove_unless_taken(game.journal);
    }
  }
  return contents;
}

TakenGame Shelf::take(const std::filesystem::path& journal, Troubles& troubles) {
  return on_file(journal, [&]() -> TakenGame {
    std::unique_ptr<platform::OwnedFile> file = platform::OwnedFile::take(journal);
    if (!file) throw Fault("another copy of the game has taken it");
    // It is read anew, as it may have been played since it was last looked at.
    const std::string bytes = platform::read_file(journal, max_journal_bytes);
    JournalContents contents = decode_journal(bytes);
    if (contents.replay.outcome.ending) throw Fault("another copy of the game has finished it");
    if (contents.damaged) {
      const std::filesystem::path copy = unused_name_beside(journal);
      platform::replace_file(copy, bytes);
      file->write_after(contents.size, "");
      troubles.push_back({Trouble::Kind::game_damaged,
                          Fault({copy.string()}, "play goes on from the last sound piece").what()});
    }
    try {
      Recorder recorder(std::move(contents.replay));
      recorder.marks().continued = true;
      return {std::make_shared<Journal>(journal, std::move(file), contents.size), std::move(recorder)};
    } catch (const Fault& fault) {
      set_aside(journal, fault, troubles);
      throw;
    }
  });
}

}  // namespace minowell
