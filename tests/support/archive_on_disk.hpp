#pragma once

#include <gtest/gtest.h>

#include "replay/journal_codec.hpp"
#include "store/archive.hpp"
#include "store/player_files.hpp"
#include "store/record_export.hpp"
#include "support/games.hpp"
#include "support/temporary_folder.hpp"

namespace minowell::test {

using TroubleKind = Trouble::Kind;

inline std::string exported(void (*write)(const RecordSource&, const TextSink&),
                            std::span<const Record> games) {
  std::string text;
  write([&](const RecordVisitor& visit) { std::ranges::for_each(games, visit); },
        [&](std::string_view more) { text += more; });
  return text;
}
inline std::string records_json(std::span<const Record> games) {
  return exported(write_records_json, games);
}

class ArchiveOnDisk : public testing::Test {
 protected:
  /// Each of these is a run of the program of its own.
  template <class Work>
  void run(Work work) {
    Archive archive(home.path());
    work(archive);
    archive.close();
    troubles.clear();
    for (const Trouble& trouble : archive.take_troubles()) {
      troubles.push_back(trouble.kind);
      games_rescued = trouble.games_rescued;
    }
  }

  static std::shared_ptr<Journal> write(Archive& archive, const Recorder& game) {
    auto journal = archive.new_journal();
    archive.append(journal, encode_journal(game.replay(), {}));
    return journal;
  }
  static void finish(Archive& archive, const Recorder& game) {
    archive.file(write(archive, game), std::make_shared<const Replay>(game.replay()),
                 Record::of(game.replay(), game.match()));
  }
  void finish(const Recorder& game) {
    run([&](Archive& archive) { finish(archive, game); });
  }

  void leave(const std::string& rules, Mode mode, int pieces, int minute) {
    Recorder game = new_game(rule_set(rules), mode);
    for (int piece = 0; piece < pieces; ++piece) game.apply(0, {GameInput::Kind::tap, Action::drop});
    game.stamp(Date{std::chrono::minutes{minute}});
    run([&](Archive& archive) { archive.shelve(write(archive, game)); });
  }
  static std::optional<TakenGame> take_latest(Archive& archive) {
    return archive.take(archive.unfinished().wait().at(0)).wait();
  }
  void run_sql(const std::string& script) const {
    sqlite::Connection(home.path() / "records.db", {}).run(script);
  }
  std::vector<int> unfinished_pieces() {
    std::vector<int> pieces;
    run([&](Archive& archive) {
      const std::vector<ShelvedGame> games = archive.unfinished().wait();
      for (const ShelvedGame& game : games) pieces.push_back(game.summary.outcome.pieces);
    });
    return pieces;
  }

  template <class Question>
  auto ask(Question question) {
    std::invoke_result_t<Question, Database&> answer;
    run([&](Archive& archive) { answer = archive.ask(question).wait(); });
    return answer;
  }
  std::vector<Record> history() {
    return ask([](Database& database) { return database.history(0, -1); });
  }
  std::vector<std::filesystem::path> journals() const { return files_in(home.path() / "games", ".journal"); }

  TemporaryFolder home;
  std::vector<TroubleKind> troubles;
  int games_rescued = 0;
};

}  // namespace minowell::test
