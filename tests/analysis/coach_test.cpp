#include "analysis/coach.hpp"

#include <gmock/gmock.h>

#include "bot/beam_brain.hpp"
#include "bot/bot.hpp"
#include "bot/greedy_brain.hpp"
#include "bot/route.hpp"
#include "rules/stored_names.hpp"
#include "support/games.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

void place(Recorder& game, std::span<const Landing> wanted) {
  for (const bot::Keystroke& key :
       bot::find_route(game.match().game(), wanted, game.replay().length, Millis{5})) {
    game.advance(key.at - game.replay().length);
    game.apply(Seat::first, key.input);
  }
}

coach::Review reviewed(const Recorder& game) {
  std::atomic<int> judged;
  return coach::review_of(game.replay(), {}, judged);
}

TEST(TheCoach, FindsABlunderPlantedInABotsGame) {
  bot::BeamBrain beam({2000, Millis{600'000}});
  bot::GreedyBrain greedy;
  for (const auto& [rules, brain] :
       {std::pair<const char*, bot::Brain*>{"modern", &beam}, {"league", &beam}, {"morph", &greedy}}) {
    for (const int planted : {7, 12}) {
      Recorder game = new_game(rule_set(rules), {}, planted);
      for (int piece = 1; piece <= 16; ++piece) {
        const std::vector<Landing> ranked = brain->choose(bot::Observation(game.match().game().field()), {});
        place(game, std::span(ranked).subspan(piece == planted ? ranked.size() * 9 / 10 : 0));
      }
      coach::Review review = reviewed(game);
      EXPECT_EQ(review.costs.size(), 16);
      review.costliest.erase(
          review.costliest.begin() + std::min<std::ptrdiff_t>(3, std::ssize(review.costliest)),
          review.costliest.end());
      EXPECT_THAT(review.costliest, testing::Contains(testing::Field(&coach::MoveReview::number, planted)))
          << rules;
    }
  }
}

/// Returns the flaw that the review finds in the last piece, which must be the costliest.
coach::Flaw flaw_after(const std::string& configure, const std::string& keys) {
  Recorder game({std::make_shared<const RuleSet>(rule_set("modern")),
                 {{Script("rules modern;" + configure).field().config()}}});
  for (const std::string_view word : words_of(keys))
    game.apply(Seat::first, {GameInput::Kind::tap, action_names.find(word).value()});
  const coach::Review review = reviewed(game);
  return !review.costliest.empty() && review.costliest.front().number == game.match().pieces()
             ? review.costliest.front().flaw
             : coach::Flaw::none;
}

TEST(TheCoach, GivesAPlainReason) {
  EXPECT_EQ(flaw_after("queue O L J O L J; board ....X.....", "drop"), coach::Flaw::hole);
  EXPECT_EQ(flaw_after("queue O L I J O L; board " + times(4, "XXXXX.XXXX"), "drop"),
            coach::Flaw::covered_well);
  EXPECT_EQ(
      flaw_after("queue T T T T T T; board XX........ X...XXXXXX XX.XXXXXXX", "right right right right drop"),
      coach::Flaw::missed_clear);
}

TEST(TheCoach, KnowsTheSpinsOfTheRules) {
  const auto best_spin = [](const std::string& rules) {
    Script start("rules " + rules + "; queue S S O O O O; board X......... XXXX..XXXX XXX..XXXXX");
    Recorder game({std::make_shared<const RuleSet>(rule_set(rules)), {{start.field().config()}}});
    game.apply(Seat::first, {GameInput::Kind::tap, Action::move_left});
    game.apply(Seat::first, {GameInput::Kind::tap, Action::hard_drop});
    return reviewed(game).costliest.at(0).best.spin;
  };
  EXPECT_EQ(best_spin("league"), Spin::mini);
  EXPECT_EQ(best_spin("modern"), Spin::none);
}

TEST(TheCoach, StopsWhenItIsCancelled) {
  std::atomic<int> judged;
  const std::stop_source cancelled;
  cancelled.request_stop();
  EXPECT_THAT(coach::review_of(won_sprint(10).replay(), cancelled.get_token(), judged).costs,
              testing::IsEmpty());
}

}  // namespace
}  // namespace minowell::test
