#include "bot/route.hpp"

#include <gmock/gmock.h>

#include "support/script.hpp"

namespace minowell::test {
namespace {

/// Expects a route to each landing of the falling piece, and returns how many of them score `counted`.
int expect_every_route(const Game& start, SearchOptions options, Millis gap, Spin counted) {
  const Rules& rules = start.rules();
  const Millis first_key = whole_millis(start.now()) + Millis{50};
  int count = 0;
  for (const Landing& landing :
       find_landings(rules, start.field().board(), *start.field().piece(), options)) {
    Game game = start;
    std::vector<Event> events;
    for (const bot::Keystroke& key : bot::find_route(game, {&landing, 1}, first_key, gap)) {
      game.advance_to(key.at, EventSink(events));
      game.apply(key.input, EventSink(events));
    }
    const auto lock = std::ranges::find_if(
        events, [](const Event& event) { return std::holds_alternative<event::Locked>(event); });
    if (lock == events.end()) return -1;
    const auto& locked = std::get<event::Locked>(*lock);
    EXPECT_TRUE(same_cells(rules, locked.piece, landing.piece));
    EXPECT_GE(locked.clear.spin, landing.spin);
    count += landing.spin == counted ? 1 : 0;
  }
  return count;
}

TEST(Routes, ReachEveryPlacementWithItsSpin) {
  Script start(
      "rules modern; handling sdf=max; queue T; board XX........ X......... X.XXX..XXX X..X...XXX "
      "X.XXXX.XXX");
  EXPECT_GT(expect_every_route(start.game(), {.spins = true}, Millis{20}, Spin::full), 0);
}

TEST(Routes, DeliverImmobileSpinsUnderTheLateGravityOfLeague) {
  // These rules fall as fast from the start as league does after five minutes.
  Script start("rules mine; handling sdf=max; queue S; board X......... XXXX..XXXX XXX..XXXXX",
               [](const std::string&) {
                 return read_rule_set(rule_file("extends = 'league'\ntimers.speed = 3900000"));
               });
  const SearchOptions options{.spins = true, .rotate_180 = true, .descent = Descent::to_floor};
  EXPECT_GT(expect_every_route(start.game(), options, Millis{30}, Spin::mini), 0);
}

TEST(Routes, SlideUnderAnOverhangWhereASoftDropWouldLock) {
  for (const auto& [level, descent] : {std::pair{0, Descent::to_floor}, std::pair{500, Descent::at_once}}) {
    const Game start({.rules = rule_set("master").rules,
                      .level = level,
                      .stack = {"XX........", "..........", "......X..."},
                      .queue = {{rule_set("master").rules->kind_with_letter('O').value()}}});
    EXPECT_GE(expect_every_route(start, {.descent = descent}, Millis{20}, Spin::none), 5) << level;
  }
}

}  // namespace
}  // namespace minowell::test
