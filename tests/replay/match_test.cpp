// These tests check the referee of a match, and that each seat's log stands alone.
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>

#include "replay/codec.hpp"
#include "replay/playback.hpp"
#include "support/games.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

using InputKind = GameInput::Kind;

constexpr Seat third{2};
constexpr Seat fourth{3};

/// Starts a match in which each of the first pieces is an I that clears a quad, and none is an all clear.
Recorder match_of_quads(int seats, int first_to = 1, const std::string& rules = "modern") {
  Script start("rules " + rules + "; queue I I I O; board X......... " + times(12, "XXXXX.XXXX"));
  return new_match(rule_set(rules), seats, first_to, start.field().config());
}

void play_quad(Recorder& game, Seat seat) {
  for (const Action action : {Action::rotate_cw, Action::hard_drop})
    game.apply(seat, {InputKind::tap, action});
}

/// Lets a moment pass, so that no two seats go out together, and then fills that seat's board.
void knock_out(Recorder& game, Seat seat) {
  game.advance(Millis{1});
  while (game.match().at(seat).playing()) game.apply(seat, {InputKind::tap, Action::hard_drop});
}

template <class Figure>
std::vector<int> for_each_seat(const Recorder& game, Figure figure) {
  std::vector<int> figures;
  for (const Seat seat : game.match().seats()) figures.push_back(figure(game.match(), seat));
  return figures;
}

std::vector<int> waiting(const Recorder& game) {
  return for_each_seat(
      game, [](const Match& match, Seat seat) { return match.game(seat).field().garbage_waiting(); });
}

std::vector<int> places(const Recorder& game) {
  return for_each_seat(game, [](const Match& match, Seat seat) { return match.place(seat); });
}

TEST(ServerMatch, AnAttackArrivesAtOnceAndCanBeAnswered) {
  Recorder game = match_of_quads(2);
  play_quad(game, Seat::first);
  EXPECT_EQ(waiting(game), (std::vector{0, 4}));
  EXPECT_EQ(game.replay().at(Seat::second).log.back().input.kind, InputKind::garbage);
  play_quad(game, Seat::second);
  EXPECT_EQ(waiting(game), (std::vector{0, 0}));
}

TEST(ServerMatch, RoundsHaveTheSameNewPiecesUntilOneSeatHasWonEnough) {
  Recorder game = new_match(rule_set("modern"), 2, 2);
  const Match& match = game.match();
  const Game first_round = match.game();
  for (const Seat loser : {Seat::second, Seat::first}) {
    knock_out(game, loser);
    game.apply(Seat::first, {InputKind::das, {}, 50});
    game.advance(Millis{1500});
    EXPECT_TRUE(std::ranges::equal(match.game(Seat::first).field().previews(),
                                   match.game(Seat::second).field().previews()));
    EXPECT_FALSE(std::ranges::equal(match.game().field().previews(), first_round.field().previews()));
    EXPECT_EQ(match.game().now(), Time::zero());
  }
  EXPECT_EQ(match.game().handling().das, Millis{50});
  EXPECT_EQ(match.game(Seat::second).handling().das, Handling{}.das);
  knock_out(game, Seat::second);
  EXPECT_EQ(match.ending(Seat::first), Ending::won_match);
  EXPECT_EQ(match.ending(Seat::second), Ending::lost_match);
  EXPECT_EQ(std::pair(match.at(Seat::first).wins(), match.at(Seat::second).wins()), std::pair(2, 1));
  EXPECT_EQ(match.at(Seat::first).totals().stats.pieces + match.at(Seat::second).totals().stats.pieces,
            match.pieces());
}

TEST(ServerMatch, TheGoalsOfTheRulesDoNotEndARound) {
  for (const char* goal : {"winning_score = 1", "winning_lines = 1", "winning_level = 1"}) {
    Recorder game = new_match(four_wide(std::string("end.") + goal), 2, 1);
    game.apply(Seat::first, {InputKind::tap, Action::hard_drop});
    EXPECT_EQ(game.match().game().field().score().lines(), 1);
    EXPECT_TRUE(game.match().at(Seat::first).playing()) << goal;
  }
}

TEST(ServerMatch, LosingTogetherIsADrawAndRetiringLosesAll) {
  Recorder game = new_match(rule_set("modern"), 2, 1);
  while (game.match().in_play()) game.advance(Millis{500});
  EXPECT_EQ(places(game), (std::vector{1, 1}));
  EXPECT_FALSE(game.match().over());
  game.apply(Seat::first, {InputKind::retire});
  EXPECT_EQ(game.match().ending(), Ending::lost_match);
  EXPECT_EQ(game.match().at(Seat::second).wins(), 0);
}

TEST(ServerMatch, AnAttackGoesToTheChosenSeatWhileItIsInAndOtherwiseToTheNext) {
  Recorder game = match_of_quads(4);
  play_quad(game, fourth);
  EXPECT_EQ(waiting(game), (std::vector{4, 0, 0, 0}));
  game.apply(fourth, {.kind = InputKind::target, .other = third});
  play_quad(game, fourth);
  EXPECT_EQ(waiting(game), (std::vector{4, 0, 5, 0}));
  knock_out(game, third);
  knock_out(game, Seat::first);
  game.advance(Millis{1});
  EXPECT_EQ(game.match().target_of(fourth), Seat::second);
  EXPECT_EQ(game.match().target_of(Seat::second), fourth);
}

TEST(ServerMatch, AnAttackOnASeatThatGoesOutAtThatInstantIsWasted) {
  Recorder game = match_of_quads(3);
  knock_out(game, Seat::second);
  play_quad(game, Seat::first);
  EXPECT_EQ(game.match().lines_wasted(Seat::first), 4);
  EXPECT_EQ(waiting(game), (std::vector{0, 0, 0}));
}

TEST(ServerMatch, PlacesGoByRoundsWonAndThenByWhoLastedLonger) {
  Recorder game = new_match(rule_set("modern"), 4, 2);
  for (const Seat seat : {third, Seat::first, fourth}) knock_out(game, seat);
  EXPECT_EQ(places(game), (std::vector{3, 1, 4, 2}));
  game.advance(Millis{1500});
  for (const Seat seat : {Seat::second, fourth, Seat::first}) knock_out(game, seat);
  game.advance(Millis{1500});
  game.apply(Seat::first, {InputKind::retire});
  for (const Seat seat : {Seat::second, fourth}) knock_out(game, seat);
  EXPECT_TRUE(game.match().over());
  EXPECT_EQ(places(game), (std::vector{4, 2, 1, 3}));
}

TEST(ServerMatch, EachAttackOfALockGetsAHoleOfItsOwnFromAllTenColumns) {
  std::map<int, int> holes;
  int repeats = 0;
  const RuleSet league = rule_set("league");
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    GameConfig config = Script("rules league; queue I; board " + times(4, "XXXXX.XXXX")).field().config();
    config.seed = seed;
    Recorder game = new_match(league, 2, 1, config);
    play_quad(game, Seat::first);
    const std::vector<LogEntry>& log = game.replay().at(Seat::second).log;
    ASSERT_EQ(log.size(), 2) << "a quad and an all clear";
    ++holes[log[0].input.hole];
    repeats += log[0].input.hole == log[1].input.hole ? 1 : 0;
  }
  EXPECT_EQ(holes.size(), 10);
  EXPECT_NEAR(repeats, 30, 20);
}

TEST(ServerMatch, AReplayWithAForgedOrAMissingRulingIsRefused) {
  Recorder game = match_of_quads(3);
  play_quad(game, Seat::first);
  game.advance(Millis{100});
  game.stamp({});
  const auto verdict = [&](auto change) {
    Replay replay = game.replay();
    change(replay.at(Seat::second).log);
    return error_of([&] { play_to_end(replay); });
  };
  const auto differs = testing::HasSubstr("differs from the recorded one");
  EXPECT_EQ(verdict([](std::vector<LogEntry>&) {}), "no error");
  EXPECT_THAT(verdict([](std::vector<LogEntry>& log) { log.clear(); }), differs);
  EXPECT_THAT(verdict([](std::vector<LogEntry>& log) { --log[0].input.value; }), differs);
  EXPECT_THAT(verdict([](std::vector<LogEntry>& log) { log[0].input.hole ^= 1U; }), differs);
  EXPECT_THAT(verdict([](std::vector<LogEntry>& log) { log.push_back(log[0]); }), differs);
  EXPECT_THAT(
      verdict([](std::vector<LogEntry>& log) { log.push_back({Millis{1}, {InputKind::next_round}}); }),
      differs);
}

/// On so narrow a board, random keys clear lines, attack and top out all the time. Gravity is quick and no
/// whole number of milliseconds, so that pieces also lock by themselves between two inputs.
RuleSet brawl(const std::string& parent) {
  return read_rule_set(rule_file("extends = '" + parent +
                                 "'\nwell = { width = 4, height = 6 }\ndealer.pieces = 'IIO'\n"
                                 "timers = { speed = 0, fall_us = 3333, lock_delay_ms = 40 }\n"
                                 "attack = { rows = [1, 2, 3], empty_well = 2, surge_chain = 2 }"));
}

class EverySeatCount : public testing::TestWithParam<std::tuple<std::string, int>> {
 protected:
  /// Calls the property with new matches, and checks that they had enough in them to prove something.
  static void for_many_matches(const std::function<void(Recorder&, Random&)>& property) {
    const auto& [rules, seats] = GetParam();
    const RuleSet set = brawl(rules);
    std::map<InputKind, int> seen;
    int between_milliseconds = 0;
    EXPECT_TRUE(rc::check([&] {
      const auto seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
      Random random(seed, Random::Stream::garbage);
      Recorder live = new_match(set, seats, 3, {.seed = seed});
      property(live, random);
      for (const RecordedSeat& seat : live.replay().seats) {
        for (const LogEntry& entry : seat.log) {
          ++seen[entry.input.kind];
          between_milliseconds += entry.at != whole_millis(entry.at) ? 1 : 0;
        }
      }
    }));
    if (seats == 1) return;
    for (const InputKind kind :
         {InputKind::garbage, InputKind::win_round, InputKind::next_round, InputKind::target})
      EXPECT_GT(seen[kind], 0);
    EXPECT_GT(between_milliseconds, 0);
  }

  /// Plays one input at any seat, most often at the same instant as the last.
  static void play_one(Recorder& live, Random& random) {
    const auto any_seat = [&] { return static_cast<Seat>(random.below(live.match().seat_count())); };
    const auto [wait, key] = random_input(random);
    const Millis pause = random.below(3) == 0 ? wait % 150 : Millis{};
    live.advance(live.match().in_play() ? pause : Millis{400});
    const int roll = random.below(600);
    GameInput input = roll < 200 ? GameInput{InputKind::tap, Action::hard_drop} : key;
    if (roll < 30) input = {.kind = InputKind::target, .other = any_seat()};
    if (roll < 3) input = {roll == 0 ? InputKind::retire : InputKind::concede};
    live.apply(any_seat(), input);
  }

  static void play(Recorder& live, Random& random, int inputs) {
    for (; inputs > 0; --inputs) play_one(live, random);
    live.stamp({});
  }
};

TEST_P(EverySeatCount, OneSeatsLogAloneReproducesItsBoard) {
  for_many_matches([](Recorder& live, Random& random) {
    play(live, random, random.below(300));
    const Replay stored = decode_replay(encode_replay(live.replay()));
    for (const Seat seat : live.match().seats()) {
      SeatGame alone(stored.at(seat).config);
      for (const LogEntry& entry : stored.at(seat).log) {
        alone.advance_to(entry.at);
        alone.apply(entry.input);
      }
      alone.advance_to(live.match().now());
      RC_ASSERT(alone == live.match().at(seat));
    }
  });
}

TEST_P(EverySeatCount, EveryLineSentIsCancelledRisenWaitingOrForASeatThatIsOut) {
  for_many_matches([](Recorder& live, Random& random) {
    const Match& match = live.match();
    for (int step = 0; step < 300; ++step) {
      play_one(live, random);
      std::int64_t sent = 0;
      std::int64_t accounted_for = 0;
      for (const Seat seat : match.seats()) {
        // A seat that has retired keeps the game of an earlier round, whose lines no longer count.
        if (match.at(seat).retired()) return;
        const Playfield& field = match.game(seat).field();
        sent += field.stats().sent;
        accounted_for += field.garbage().cancelled() + field.garbage().risen() + field.garbage().waiting() +
                         match.lines_wasted(seat);
      }
      RC_ASSERT(accounted_for == (match.versus() ? sent : 0));
    }
  });
}

TEST_P(EverySeatCount, ASeekEqualsTheLiveMatch) {
  for_many_matches([](Recorder& live, Random& random) {
    std::map<Millis, Match> by_time;
    for (int step = 0; step < 300; ++step) {
      play_one(live, random);
      if (step % 8 == 0 || by_time.contains(live.replay().length))
        by_time.insert_or_assign(live.replay().length, live.match());
    }
    live.stamp({});
    Playback playback(std::make_shared<const Replay>(decode_replay(encode_replay(live.replay()))));
    for (int seek = 0; seek < 4; ++seek) {
      const auto& [time, match] = *std::next(by_time.begin(), random.below(static_cast<int>(by_time.size())));
      playback.seek(time);
      RC_ASSERT(playback.playhead().match() == match);
    }
    playback.seek_piece(live.match().pieces() + 1);
    RC_ASSERT(playback.playhead().match() == live.match());
  });
}

TEST_P(EverySeatCount, AContinuedMatchGoesOnAsTheLiveOneDoes) {
  for_many_matches([](Recorder& live, Random& random) {
    std::string journal;
    WriteProgress written;
    for (int frame = random.below(6); frame >= 0; --frame) {
      play(live, random, 1 + random.below(60));
      journal += encode_journal(live.replay(), std::exchange(written, WriteProgress::all_of(live.replay())));
    }
    Recorder continued(decode_journal(journal).replay);
    RC_ASSERT(continued.match() == live.match());
    Random same = random;
    play(live, random, 100);
    play(continued, same, 100);
    RC_ASSERT(continued.match() == live.match());
    RC_ASSERT(continued.replay().seats == live.replay().seats);
  });
}

INSTANTIATE_TEST_SUITE_P(Seats, EverySeatCount,
                         testing::Combine(testing::Values("modern", "league"),
                                          testing::Range(1, max_seats + 1)),
                         [](const auto& test) {
                           return std::get<0>(test.param) + std::to_string(std::get<1>(test.param));
                         });

}  // namespace
}  // namespace minowell::test
