#include "store/shelf.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "replay/journal_codec.hpp"
#include "store/player_files.hpp"

namespace minowell {
namespace {

bool waits_on_the_shelf(const std::filesystem::path& journal) {
  std::error_code gone;
  return std::filesystem::file_size(journal, gone) > 0 && !gone && !platform::OwnedFile::has_owner(journal);
}

void set_aside(const std::filesystem::path& journal, const Fault& fault, Troubles& troubles) {
  troubles.push_back(
      {Trouble::Kind::game_damaged, Fault({keep_aside(journal).string()}, fault.what()).what()});
}

/// Returns nothing for a journal that has only just been created, or is damaged.
std::optional<ShelvedGame> read_shelved(const std::filesystem::path& journal, KnownRules& known,
                                        Troubles& troubles) {
  const std::string bytes = platform::read_file(journal, max_journal_bytes);
  if (bytes.empty()) return std::nullopt;
  try {
    ShelvedGame game{journal, decode_journal(bytes, known).replay};
    game.summary.inputs = std::vector<TimedInput>();
    return game;
  } catch (const TooNew&) {
    throw;
  } catch (const Fault& fault) {
    // Its owner may have been in the middle of writing it.
    const auto owned = platform::OwnedFile::take(journal);
    if (owned && owned->read(max_journal_bytes) == bytes) set_aside(journal, fault, troubles);
    return std::nullopt;
  }
}

}  // namespace

bool Shelf::has_games() const {
  return std::ranges::any_of(files_in(folder_, journal_extension), waits_on_the_shelf);
}

Shelf::Contents Shelf::look(Troubles& troubles) const {
  Contents contents;
  KnownRules known;
  for (const std::filesystem::path& journal : files_in(folder_, journal_extension)) {
    if (!waits_on_the_shelf(journal)) continue;
    try {
      if (auto game = on_file(journal, [&] { return read_shelved(journal, known, troubles); }))
        (game->summary.outcome.ending ? contents.finished : contents.unfinished).push_back(std::move(*game));
    } catch (const Fault& fault) {
      // Another copy may just have taken it, or finished with it.
      if (waits_on_the_shelf(journal)) troubles.push_back({Trouble::Kind::game_not_continued, fault.what()});
    }
  }
  for (std::vector<ShelvedGame>* const games : {&contents.unfinished, &contents.finished})
    std::ranges::sort(*games, std::greater{},
                      [](const ShelvedGame& game) { return std::tie(game.summary.date, game.journal); });
  return contents;
}

Replay Shelf::read(const std::filesystem::path& journal) {
  return on_file(journal,
                 [&] { return decode_journal(platform::read_file(journal, max_journal_bytes)).replay; });
}

TakenGame Shelf::take(const std::filesystem::path& journal, Troubles& troubles) {
  return on_file(journal, [&]() -> TakenGame {
    std::unique_ptr<platform::OwnedFile> file = platform::OwnedFile::take(journal);
    if (!file) throw Fault("another copy of the game has taken it");
    // It is read anew, as it may have been played since it was last looked at.
    const std::string bytes = file->read(max_journal_bytes);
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
