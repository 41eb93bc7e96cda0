// Several copies of the program share one data folder, and anything may happen to each at any time.
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <deque>

#include "support/player.hpp"

namespace minowell::test {
namespace {

/// This class runs several copies of the program on one data folder. It tells games apart by their seeds.
class RunningCopies {
 public:
  enum class Step : std::uint8_t {
    start,
    drop,
    pause,
    leave,
    quit,
    kill,
    go_on,
    restart,
    discard,
    finish,
    set_clock,
    count
  };
  static constexpr int copy_count = 3;

  RunningCopies() {
    for (int copy = 0; copy < copy_count; ++copy) copies_.emplace_back(home_);
  }

  void take(Step step, int which, int amount) {
    Copy& copy = copies_.at(which);
    if (step == Step::set_clock) {
      copy.player.clock_error = std::chrono::hours{(amount - 50) * std::abs(amount - 50) * 400};
    } else if (step == Step::start || step == Step::go_on || step == Step::discard) {
      launch(copy, step, amount);
    } else if (copy.seed) {
      play(copy, step, amount);
    }
  }

  /// Kills every copy, and returns the pieces in each game that can be continued or is in the records.
  std::map<std::uint64_t, int> pieces_kept() {
    for (Copy& copy : copies_) copy.player.kill();
    GameStore& store = copies_.front().player.store();
    std::map<std::uint64_t, int> kept;
    const std::vector<Record> finished =
        store.query([](Database& database) { return database.history(0, -1); }).wait();
    for (const Record& game : finished) kept[game.seed] += game.pieces;
    for (const SavedGame& game : copies_.front().player.unfinished())
      kept[game.summary.seats.front().config.seed] +=
          store.claim(game).wait().value().recorder.match().pieces();
    std::erase_if(kept, [](const auto& game) { return game.second == 0; });
    return kept;
  }

  std::map<std::uint64_t, int> pieces_played;

 private:
  struct Copy {
    explicit Copy(std::shared_ptr<TemporaryFolder> home) : player(std::move(home)) {}

    Player player;
    /// This is the game that it has open, if any.
    std::optional<std::uint64_t> seed;
  };

  /// Whatever the copy was doing, it is killed and started anew.
  void launch(Copy& copy, Step step, int amount) {
    Player& player = copy.player;
    player.kill();
    copy.seed.reset();
    if (step == Step::start) {
      copy.seed = ++seeds_;
      player.open(GameRequest{rules_, {}, copy.seed, {Mode::Kind::zen}});
      return;
    }
    const std::vector<SavedGame> games = player.unfinished();
    if (games.empty()) return;
    const std::size_t line = amount % games.size();
    const std::uint64_t seed = games[line].summary.seats.front().config.seed;
    player.open().choose("Continue");
    for (std::size_t down = 0; down < line; ++down) player.keys("Down");
    if (step == Step::discard) {
      player.keys("Delete").choose("Discard");
      pieces_played.erase(seed);
    } else {
      player.keys("Enter");
      copy.seed = seed;
    }
  }

  void play(Copy& copy, Step step, int amount) {
    Player& player = copy.player;
    if (step == Step::drop) {
      if (player.dialog() == "Paused") player.choose("Resume");
      for (int piece = 0; piece <= amount % 3; ++piece, ++pieces_played[*copy.seed])
        player.wait(amount + 1).keys("Space");
      return;
    }
    if (step != Step::quit && step != Step::kill && player.dialog().empty()) player.keys("P");
    if (step == Step::pause) return;
    if (step == Step::restart) {
      player.choose("Restart", "Restart");
      pieces_played.erase(*copy.seed);
      return;
    }
    if (step == Step::leave) player.choose("Leave", "Leave");
    if (step == Step::finish) player.choose("Finish");
    if (step == Step::quit) RC_ASSERT(player.quit().empty());
    if (step == Step::kill) player.kill();
    copy.seed.reset();
  }

  std::shared_ptr<TemporaryFolder> home_ = std::make_shared<TemporaryFolder>();
  std::shared_ptr<const RuleSet> rules_ = std::make_shared<const RuleSet>(rule_set("modern"));
  std::deque<Copy> copies_;
  std::uint64_t seeds_ = 0;
};

TEST(SeveralCopies, EveryLockedPieceIsKeptExactlyOnceUnlessItsGameWasDiscardedOrRestarted) {
  using Step = RunningCopies::Step;
  const auto steps = rc::gen::weightedOneOf<int>({{2, rc::gen::just(static_cast<int>(Step::drop))},
                                                  {1, rc::gen::just(static_cast<int>(Step::start))},
                                                  {5, rc::gen::inRange(0, static_cast<int>(Step::count))}});
  const auto moves = rc::gen::resize(
      100, rc::gen::tuple(steps, rc::gen::inRange(0, RunningCopies::copy_count), rc::gen::inRange(0, 100)));
  EXPECT_TRUE(rc::check([&] {
    RunningCopies running;
    for (const auto& [step, copy, amount] :
         *rc::gen::scale(0.6, rc::gen::container<std::vector<std::tuple<int, int, int>>>(moves)))
      running.take(static_cast<Step>(step), copy, amount);
    RC_ASSERT(running.pieces_kept() == running.pieces_played);
  }));
}

}  // namespace
}  // namespace minowell::test
