#include "analysis/coach.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "bot/beam_brain.hpp"
#include "bot/greedy_brain.hpp"
#include "movegen/conversion.hpp"
#include "planner/planner.hpp"
#include "rules/stored_names.hpp"
#include "support/bot_games.hpp"
#include "support/games.hpp"
#include "support/script.hpp"

namespace minowell::test {
namespace {

using Why = coach::Reason::Kind;

Recorder bots_game(const std::string& rules, Mode mode, std::uint64_t seed) {
  const auto set = std::make_shared<const RuleSet>(rule_set(rules));
  return Recorder({set, {{{.rules = set->rules, .mode = mode, .seed = seed, .handling = bot::handling}}}});
}

coach::Review reviewed(const Recorder& game, Seat seat = Seat::first) {
  std::atomic<int> judged;
  return coach::review_of(game.replay(), seat, {}, judged).run();
}

std::vector<Landing> good_places(const bot::Observation& observation) {
  if (!planner::Model::can_describe(*observation.rules)) return bot::GreedyBrain().choose(observation, {});
  return bot::BeamBrain({6000, Millis{600'000}}).choose(observation, {});
}

std::vector<Landing> worst_places(const bot::Observation& observation) {
  std::vector<Landing> places = good_places(observation);
  std::ranges::reverse(places);
  return places;
}

TEST(TheCoach, FindsABlunderPlantedInABotsGameAndLittleElse) {
  for (const auto& [rules, mode] : {std::pair<const char*, Mode>{"modern", {}},
                                    {"modern", {Mode::Kind::sprint, 40}},
                                    {"modern", {Mode::Kind::dig, 100}},
                                    {"league", {}},
                                    {"classic", {}},
                                    {"morph", {}}}) {
    Recorder game = bots_game(rules, mode, 3);
    for (int piece = 0; piece < 14; ++piece) place(game, piece == 7 ? worst_places : good_places);
    const coach::Review review = reviewed(game);
    EXPECT_EQ(review.verdicts.size(), 14);
    EXPECT_THAT(review.costliest(1), testing::ElementsAre(7)) << rules;
    EXPECT_LE(review.mistakes(), 3) << rules;
  }
}

Recorder tapped(const std::string& configure, const std::string& keys) {
  Script start(configure);
  Recorder game(
      {std::make_shared<const RuleSet>(rule_set(std::string(words_of(split(configure, ';').front()).back()))),
       {{start.field().config()}}});
  for (const std::string_view word : words_of(keys))
    game.apply(Seat::first, {GameInput::Kind::tap, action_names.find(word).value()});
  return game;
}

TEST(TheCoach, GivesASpecificReasonInTheOldWordsAndTheNew) {
  const auto reason = [](const std::string& configure, const std::string& keys) {
    const auto first = nlohmann::json::parse(coach::review_json(
        reviewed(tapped("rules modern;" + configure, keys))))["costliest"]
                           .at(0);
    return fmt::format("{} {} {} {}", first["reason"].dump(), first["detail"].dump(), first["column"].dump(),
                       first["amount"].dump());
  };
  EXPECT_EQ(reason("queue O L J O L J; board ....X.....", "drop"), R"("hole" "covered-column" 5 1)");
  EXPECT_EQ(reason("queue O L I J O L; board " + times(4, "XXXXX.XXXX"), "drop"),
            R"("covered-well" "covered-well" 5 4)");
  EXPECT_EQ(
      reason("queue T O O O O O; board XX........ X...XXXXXX XX.XXXXXXX", "right right right right drop"),
      R"("missed-clear" "t-without-spin" null 2)");
}

TEST(TheCoach, KnowsTheSpinsOfTheRules) {
  const auto best_spin = [](const std::string& rules) {
    const Recorder game =
        tapped("rules " + rules + "; queue S S O O O O; board X......... XXXX..XXXX XXX..XXXXX", "left drop");
    std::vector<Landing> better = reviewed(game).verdicts.at(0).better;
    better.emplace_back();
    return std::ranges::max(better, {}, &Landing::spin).spin;
  };
  EXPECT_EQ(best_spin("league"), Spin::mini);
  EXPECT_EQ(best_spin("modern"), Spin::none);
}

/// A `Witness` works out what a line of placements does from pictures of the board, apart from the coach's
/// code.
struct Witness {
  Witness(const bot::Observation& observation, std::span<const Landing> line)
      : rows(observation.board.picture()) {
    std::ranges::reverse(rows);
    rows.resize(40, "..........");
    std::vector<std::string> later = rows;
    for (const Landing& landing : line) {
      for (const Cell cell : observation.rules->cells(landing.piece)) later[cell.y][cell.x] = '@';
      lines.push_back(static_cast<int>(
          std::erase_if(later, [](const std::string& row) { return row.find('.') == std::string::npos; })));
      if (lines.size() == 1) rows = later;
    }
  }

  int height(int x) const {
    int height = static_cast<int>(rows.size());
    while (height > 0 && (x < 0 || x > 9 || rows[height - 1][x] == '.')) --height;
    return height;
  }
  int holes(int x) const {
    return static_cast<int>(std::count_if(rows.begin(), rows.begin() + height(x),
                                          [x](const std::string& row) { return row[x] == '.'; }));
  }
  int holes() const {
    int all = 0;
    for (int x = 0; x < 10; ++x) all += holes(x);
    return all;
  }
  int own_cells(int x) const {
    return static_cast<int>(
        std::ranges::count_if(rows, [x](const std::string& row) { return row[x] == '@'; }));
  }

  /// These rows go up from the floor, after the first placement, whose cells are marked.
  std::vector<std::string> rows;
  std::vector<int> lines;
};

bool is_true(const coach::Appraisal& appraisal, const bot::Observation& seen, const Landing& landing) {
  const Witness before(seen, {});
  const Witness played(seen, {&landing, 1});
  const Witness better(seen, appraisal.better);
  const auto [kind, amount, x, letter] = appraisal.reason;
  const auto better_has = [&](Spin least, Spin most, int lines) {
    return std::ranges::any_of(std::views::iota(std::size_t{0}, better.lines.size()), [&](std::size_t at) {
      return better.lines[at] == lines && appraisal.better[at].spin >= least &&
             appraisal.better[at].spin <= most;
    });
  };
  const bool plain = !is_difficult_clear(played.lines[0], landing.spin);
  const int step =
      played.height(x) - std::min(played.height(x > 0 ? x - 1 : 1), played.height(x < 9 ? x + 1 : 8));
  const bool covers = played.own_cells(x) > 0 && played.holes(x) > before.holes(x) &&
                      played.holes() - before.holes() == amount;
  switch (kind) {
    case Why::covered_column: return covers;
    case Why::covered_well: return covers && played.holes(x) - before.holes(x) >= 3;
    case Why::buried_hole:
      return before.holes(x) > 0 && played.own_cells(x) == amount && played.height(x) > before.height(x);
    case Why::did_not_cancel: return seen.garbage >= amount && played.lines[0] < 2 && better.lines[0] > 0;
    case Why::t_without_spin:
      return seen.rules->letter(landing.piece.kind) == 'T' && landing.spin == Spin::none &&
             better_has(Spin::mini, Spin::full, amount);
    case Why::broke_back_to_back: return seen.streaks.chain > 0 && played.lines[0] > 0 && plain;
    case Why::missed_clear: return better.lines[0] == amount && played.lines[0] < amount;
    case Why::gave_up_quad: return plain && better_has(Spin::none, Spin::full, 4);
    case Why::gave_up_spin: return plain && letter == 'T' && better_has(Spin::mini, Spin::full, amount);
    case Why::too_high:
      return played.rows[amount - 1].find('@') != std::string::npos && played.rows[amount] == "..........";
    case Why::cliff: return played.own_cells(x) > 0 && step == amount && amount > 2;
    default: return false;
  }
}

TEST(TheCoach, EveryReasonIsTrueOfTheBoard) {
  std::set<Why> seen_kinds;
  for (const auto& [rules, mode, aim] :
       {std::tuple<const char*, Mode, coach::Aim>{"modern", {}, coach::Aim::attack},
        {"modern", {Mode::Kind::dig, 100}, coach::Aim::dig}}) {
    Recorder game = bots_game(rules, mode, 5);
    for (int piece = 0; piece < 60; ++piece, place(game, good_places)) {
      bot::Observation seen(game.match().game().field());
      seen.garbage = piece % 3 == 0 ? 4 : 0;
      const std::vector<Landing> places = good_places(seen);
      const auto line_after = [&](const Landing& first) {
        movegen::Placement placement = movegen::placement_of(*seen.rules, first.piece).value();
        placement.spin = first.spin;
        std::vector<Landing> line;
        for (const auto step :
             planner::best_line(bot::model_of(seen), bot::position_of(seen), placement, 2).run())
          line.push_back(bot::landing_of(*seen.rules, step));
        return line;
      };
      coach::Appraisal appraisal{.better = line_after(places.front())};
      for (const Landing& landing : std::span(places).subspan(1)) {
        appraisal.reason =
            coach::reason_for(seen, aim, coach::Grade::blunder, line_after(landing), appraisal.better);
        if (!appraisal.reason) continue;
        seen_kinds.insert(appraisal.reason.kind);
        ASSERT_TRUE(is_true(appraisal, seen, landing))
            << coach::reason_details[appraisal.reason.kind] << " at piece " << piece;
      }
    }
  }
  EXPECT_EQ(seen_kinds.size(), ordinal(Why::cliff) - ordinal(Why::fatal))
      << "every kind that is about the board";
}

TEST(TheCoach, SaysWhereASprintsTimeWent) {
  using Lost = coach::TimeLost::Kind;
  Recorder game = bots_game("modern", {Mode::Kind::sprint, 20}, 2);
  for (int piece = 0; !game.match().over(); ++piece) {
    for (const Action action :
         {Action::hold, Action::move_left, Action::move_right, Action::move_left, Action::move_right}) {
      if (piece == 9) game.apply(Seat::first, {GameInput::Kind::tap, action});
    }
    place(game, piece == 15 ? worst_places : good_places, Seat::first, Millis{piece == 4 ? 2400 : 400});
  }
  const coach::Review review = reviewed(game);
  EXPECT_EQ(review.unit, coach::Unit::seconds);
  EXPECT_EQ(review.verdicts[4].reason,
            (coach::Reason{Why::slow, static_cast<int>(review.verdicts[4].took.count())}));
  EXPECT_NEAR(review.verdicts[4].cost, 200, 15);
  EXPECT_EQ(review.verdicts[9].reason, (coach::Reason{Why::finesse, 4}));
  EXPECT_FALSE(review.verdicts[15].better.empty());
  EXPECT_EQ(review.time_lost[Lost::slow_pieces].count, 1);
  EXPECT_EQ(review.time_lost[Lost::wasted_pieces].count, game.match().pieces() - 50);
}

TEST(TheCoach, AfterALossPointsToWhereTheTroubleBeganAndNotToTheEnd) {
  Recorder game = bots_game("modern", {}, 4);
  for (int piece = 0; !game.match().over(); ++piece) place(game, piece < 20 ? good_places : worst_places);
  const coach::Review review = reviewed(game);
  EXPECT_EQ(std::ranges::find_if(review.verdicts, &coach::Verdict::began_trouble) - review.verdicts.begin(),
            20);
  for (const std::size_t index : review.costliest(5))
    EXPECT_TRUE(index == 20 || index + 5 < review.verdicts.size()) << index;
  EXPECT_FALSE(review.verdicts[20].too_late);
  EXPECT_TRUE(review.verdicts.back().too_late);
}

TEST(TheCoach, CallsAPieceFatalOnlyIfItLostTheGameByItself) {
  const Recorder game = tapped("rules modern; queue O O O O O O; board " + times(19, "...XXXX..."), "drop");
  ASSERT_TRUE(game.match().over());
  EXPECT_EQ(reviewed(game).verdicts.at(0).reason.kind, Why::fatal);
}

TEST(TheCoach, ReviewsEitherPlayerOfAMatch) {
  Recorder game = new_match(rule_set("modern"), 2, 1, {.handling = bot::handling});
  for (int piece = 0; piece < 40; ++piece) {
    place(game, good_places);
    if (piece < 6) place(game, piece == 3 ? worst_places : good_places, Seat::second);
  }
  const coach::Review second = reviewed(game, Seat::second);
  EXPECT_TRUE(second.verdicts.at(3).is_mistake());
  const coach::Review first = reviewed(game);
  EXPECT_FALSE(first.verdicts.at(3).is_mistake());
  EXPECT_EQ(first.move(35).before.field().stats().pieces, 35);
}

TEST(TheCoach, StopsWhenItIsCancelled) {
  std::atomic<int> judged;
  const std::stop_source cancelled;
  cancelled.request_stop();
  EXPECT_THAT(
      coach::review_of(won_sprint(10).replay(), Seat::first, cancelled.get_token(), judged).run().verdicts,
      testing::IsEmpty());
}

}  // namespace
}  // namespace minowell::test
