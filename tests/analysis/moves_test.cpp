#include "analysis/moves.hpp"

#include <gmock/gmock.h>

#include "fumen/fumen.hpp"
#include "rules/stored_names.hpp"
#include "store/replay_file.hpp"
#include "support/games.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

/// Returns the finesse faults of those keys. A key in capitals is held for a while, and any other is pressed
/// and released, or tapped.
int extra_presses(const std::string& configure, const std::string& keys,
                  GameInput::Kind strike = GameInput::Kind::press) {
  Recorder game({std::make_shared<const RuleSet>(rule_set("modern")),
                 {{Script("rules modern; handling arr=0 sdf=max;" + configure).field().config()}}});
  for (const std::string_view word : words_of(keys)) {
    const Action action = action_names.find(lower_case(word)).value();
    game.apply(Seat::first, {strike, action});
    game.advance(Millis{word == upper_case(word) ? 200 : 10});
    game.apply(Seat::first, {GameInput::Kind::release, action});
  }
  return finesse_of(game.replay(), ActionSet::all()).run().extra_presses;
}

TEST(FinesseFaults, AreThePressesBeyondTheMinimum) {
  EXPECT_EQ(extra_presses("queue O", "LEFT drop"), 0);
  EXPECT_EQ(extra_presses("queue O", "left left left left drop"), 3);
  EXPECT_EQ(extra_presses("queue O", "left left left drop"), 1);
  EXPECT_EQ(extra_presses("queue T", "cw cw cw down drop"), 2);
  EXPECT_EQ(extra_presses("queue I", "cw cw drop"), 2) << "the cells are those of no rotation at all";
  EXPECT_EQ(extra_presses("queue T O", "left right hold RIGHT drop"), 0) << "hold starts afresh";
  EXPECT_EQ(extra_presses("queue O", "left left left left drop", GameInput::Kind::tap), 0)
      << "taps have no DAS";
}

TEST(FinesseFaults, AreCountedOnTheRealStackForASpinToo) {
  const std::string slot = "queue T; board XX........ X...XXXXXX XX.XXXXXXX";
  EXPECT_EQ(extra_presses(slot, "left left cw down cw drop"), 1) << "a held left stops at the roof";
  EXPECT_EQ(extra_presses(slot, "left left left right cw down cw drop"), 3);
}

TEST(GamesAsFumen, HaveAPageForEachPieceWhoseClearsLeadToTheNext) {
  const Playback playback = open_replay(source_path("tests/data/replays/modern-sprint.mwr"));
  const std::string code = fumen_of(playback.replay());
  const std::vector<fumen::Page> pages = fumen::read(code);
  EXPECT_EQ(pages.size(), 122);
  EXPECT_EQ(pages.back().stack, play_to_end(playback.replay()).game().field().board().picture());
  EXPECT_LT(code.size(), 4 * pages.size()) << "no page but the first needs cells of its own";
}

}  // namespace
}  // namespace minowell::test
