#pragma once

#include <gtest/gtest.h>

#include "replay/codec.hpp"
#include "store/game_store.hpp"
#include "store/player_files.hpp"
#include "store/record_export.hpp"
#include "support/games.hpp"
#include "support/temporary_folder.hpp"

// This fixture and its helpers test a `GameStore` in a temporary folder.

namespace minowell::test {

using WarningKind = Warning::Kind;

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

class GameStoreOnDisk : public testing::Test {
 protected:
  /// Opens the store, does the work and closes it again, as one run of the program would.
  template <class Work>
  void run(Work work) {
    GameStore store(home.path());
    work(store);
    store.close();
    warnings.clear();
    for (const Warning& warning : store.take_warnings()) {
      warnings.push_back(warning.kind);
      games_rescued = warning.games_rescued;
    }
  }

  static std::shared_ptr<Journal> write(GameStore& store, const Recorder& game) {
    auto journal = store.new_journal();
    store.append(journal, encode_journal(game.replay(), {}));
    return journal;
  }
  static void finish(GameStore& store, const Recorder& game) {
    store.add_to_records(write(store, game), std::make_shared<const Replay>(game.replay()),
                         Record::of(game.replay(), game.match()));
  }
  void finish(const Recorder& game) {
    run([&](GameStore& store) { finish(store, game); });
  }

  void leave(const std::string& rules, Mode mode, int pieces, int minute) {
    Recorder game = new_game(rule_set(rules), mode);
    for (int piece = 0; piece < pieces; ++piece)
      game.apply(Seat::first, {GameInput::Kind::tap, Action::hard_drop});
    game.stamp(Date{std::chrono::minutes{minute}});
    run([&](GameStore& store) { store.keep_for_later(write(store, game)); });
  }
  static std::optional<OpenGame> take_latest(GameStore& store) {
    return store.claim(store.unfinished().wait().at(0)).wait();
  }
  void run_sql(const std::string& script) const {
    sqlite::Connection(home.path() / "records.db", {}).run(script);
  }
  std::vector<int> unfinished_pieces() {
    std::vector<int> pieces;
    run([&](GameStore& store) {
      const std::vector<SavedGame> games = store.unfinished().wait();
      for (const SavedGame& game : games) pieces.push_back(game.summary.outcome().pieces);
    });
    return pieces;
  }

  template <class Question>
  auto query(Question question) {
    std::invoke_result_t<Question, Database&> answer;
    run([&](GameStore& store) { answer = store.query(question).wait(); });
    return answer;
  }
  std::vector<Record> history() {
    return query([](Database& database) { return database.history(0, -1); });
  }
  std::vector<std::filesystem::path> journals() const { return files_in(home.path() / "games", ".journal"); }

  TemporaryFolder home;
  std::vector<WarningKind> warnings;
  int games_rescued = 0;
};

}  // namespace minowell::test
