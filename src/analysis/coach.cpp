#include "analysis/coach.hpp"

#include <algorithm>
#include <ranges>

#include "bot/route.hpp"

namespace minowell::coach {
namespace {

/// Returns whether a quick player could have put the piece there, under the gravity of the moment.
bool was_in_reach(Game game, const Landing& landing) {
  constexpr Millis between_keys{70};
  game.release_all();
  game.apply({GameInput::Kind::sdf, {}, Handling::instant});
  return bot::can_reach(game, landing, between_keys);
}

/// Returns whether all that the piece covered lies above the rows that the sprint still had to clear.
bool is_above_the_finish(const Move& move, const Reason& reason) {
  const Playfield& field = move.before.field();
  return field.board().height_of(reason.column) >= field.lines_to_go().value_or(max_rows);
}

/// Returns what a quad scores at that level, with no bonus. The planner counts that as four lines.
std::int64_t points_for_a_quad(const Playfield& field) {
  return Score(field.score().level(), false).record_lock(field.rules(), quad_lines, Spin::none, false).points;
}

int hundredths_of(Millis time) {
  return static_cast<int>(std::min<std::int64_t>(time.count() / 10, highest_cost));
}

}  // namespace

/// A `Reviewer` builds up a review, one piece at a time.
// GCC warns if a public coroutine's frame holds a type from an unnamed namespace.
// NOLINTNEXTLINE(misc-use-internal-linkage)
class Reviewer {
 public:
  Reviewer(const Replay& replay, Seat seat);

  /// Judges one more piece, and returns false if there is none left.
  Job<bool> judge_next();
  /// Adds what can be told only from the game as a whole.
  Review finish() &&;

 private:
  void account_for_time();
  void find_trouble(int round);

  const Replay& replay_;
  ActionSet actions_;
  MoveReader reader_;
  Review review_;
};

int Review::mistakes() const {
  return static_cast<int>(std::ranges::count_if(verdicts, &Verdict::is_mistake));
}

std::vector<std::size_t> Review::costliest(std::size_t most) const {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < verdicts.size(); ++index) {
    if (verdicts[index].is_mistake()) indices.push_back(index);
  }
  std::ranges::sort(indices, {},
                    [this](std::size_t index) { return std::pair(-verdicts[index].cost, index); });
  indices.resize(std::min(indices.size(), most));
  return indices;
}

Move Review::move(std::size_t index) const {
  MoveReader reader = bookmarks.at(index / bookmark_interval);
  for (std::size_t skipped = 0; skipped < index % bookmark_interval; ++skipped) reader.next();
  return reader.next().value();
}

Reviewer::Reviewer(const Replay& replay, Seat seat)
    : replay_(replay),
      actions_(actions_used(replay, seat)),
      reader_(replay, seat),
      review_{seat, aim_of(replay.mode())} {
  review_.unit = unit_of(*replay.set->rules, review_.aim);
}

Job<bool> Reviewer::judge_next() {
  if (review_.verdicts.size() % Review::bookmark_interval == 0) review_.bookmarks.push_back(reader_);
  const std::optional<Move> move = reader_.next();
  if (!move) co_return false;
  const Playfield& field = move->before.field();
  const bot::Observation observation(field, move->before.now());
  Appraisal appraisal;
  if (!move->wins) appraisal = co_await appraise(observation, review_.aim, move->landing);
  if (appraisal.reason && ((review_.aim == Aim::speed && is_above_the_finish(*move, appraisal.reason)) ||
                           !was_in_reach(move->before, appraisal.better.front())))
    appraisal = {};

  Verdict& verdict = review_.verdicts.emplace_back(Verdict{std::move(appraisal)});
  verdict.round = move->round;
  verdict.took = move->locked - move->began;
  verdict.presses = move->pressed.presses;
  verdict.height = field.height_with_garbage();
  if (review_.aim == Aim::speed) verdict.extra_presses = extra_presses(*move, actions_);
  if (review_.aim == Aim::score && review_.unit == Unit::lines)
    verdict.points = points_for_a_quad(field) / quad_lines * verdict.cost / 100;
  co_return true;
}

// A sprint's costs are seconds. A piece is charged for the worst of three things: the pieces that its misdrop
// added to the game, its time beyond the usual, or the time that its extra presses took.
void Reviewer::account_for_time() {
  using Lost = TimeLost::Kind;
  std::vector<Millis> times;
  Millis total{};
  int presses = 0;
  for (const Verdict& verdict : review_.verdicts) {
    total += times.emplace_back(verdict.took);
    presses += verdict.presses + 1;  // The hard drop is a press too.
  }
  std::ranges::sort(times);
  const Millis usual = review_.usual_time = times[times.size() / 2];
  const auto charge = [this](Lost kind, int count, Millis time) {
    review_.time_lost[kind].count += count;
    review_.time_lost[kind].time += time;
    return hundredths_of(time);
  };
  for (Verdict& verdict : review_.verdicts) {
    const Millis for_presses = total * verdict.extra_presses / presses;
    const Millis beyond_usual = verdict.took - usual - for_presses;
    const bool slow = beyond_usual > std::max(usual * 3 / 2, Millis{300});
    const int finesse_cost = charge(Lost::finesse_faults, verdict.extra_presses, for_presses);
    const int slow_cost = slow ? charge(Lost::slow_pieces, 1, beyond_usual) : 0;
    if (verdict.is_mistake()) {
      verdict.cost = std::max(1, charge(Lost::misdrops, 1, usual * verdict.cost / 100));
    } else if (slow_cost > finesse_cost) {
      static_cast<Appraisal&>(verdict) = {
          Grade::mistake, slow_cost, {Reason::Kind::slow, static_cast<int>(verdict.took.count())}};
    } else if (verdict.extra_presses > 1) {
      static_cast<Appraisal&>(verdict) = {
          Grade::mistake, std::max(1, finesse_cost), {Reason::Kind::finesse, verdict.extra_presses}};
    }
  }
  const Outcome outcome = outcome_of(reader_.playhead().match(), review_.seat);
  const int needed = (replay_.mode().goal * replay_.set->rules->board.width + 3) / 4;
  if (const int wasted = outcome.pieces - needed; wasted > 0 && outcome.ending && is_win(*outcome.ending))
    charge(Lost::wasted_pieces, wasted, usual * wasted);
  review_.unit = Unit::seconds;
}

// Once a stack is near the top, every placement looks costly and none is the real cause. So the coach goes
// back to when the stack was last low, takes the first piece from about there that left a hole, or else the
// first mistake, and says nothing of the last stretch.
void Reviewer::find_trouble(int round) {
  constexpr std::ptrdiff_t a_few = 5;
  const std::span<Verdict> pieces = std::ranges::equal_range(review_.verdicts, round, {}, &Verdict::round);
  if (pieces.empty()) return;
  const int rows = replay_.set->rules->board.height;
  const auto last_at_most = [&](int height) {
    std::ptrdiff_t index = std::ssize(pieces) - 1;
    while (index > 0 && pieces[index].height > height) --index;
    return index;
  };
  // A dig starts high, and stays so while its garbage lasts.
  const std::ptrdiff_t calm = last_at_most(std::max(rows * 2 / 5, pieces.front().height + 2));
  const std::span<Verdict> since = pieces.subspan(std::max<std::ptrdiff_t>(0, calm - a_few));
  auto first_mistake = std::ranges::find_if(since, &Reason::is_covering, &Verdict::reason);
  if (first_mistake == since.end()) first_mistake = std::ranges::find_if(since, &Verdict::is_mistake);
  Verdict& trouble = first_mistake != since.end() ? *first_mistake : pieces[calm];
  trouble.began_trouble = true;
  if (&trouble == &pieces.back() && trouble.is_mistake()) trouble.reason = {Reason::Kind::fatal};

  const std::ptrdiff_t last_stretch = std::min(last_at_most(rows * 3 / 4) + 1, std::ssize(pieces) - a_few);
  for (Verdict& verdict : pieces.subspan(std::max<std::ptrdiff_t>(0, last_stretch))) {
    if (verdict.began_trouble) continue;
    static_cast<Appraisal&>(verdict) = {};
    verdict.points = 0;
    verdict.too_late = true;
  }
}

Review Reviewer::finish() && {
  for (const int round : reader_.lost_rounds()) find_trouble(round);
  if (review_.aim == Aim::speed && !review_.verdicts.empty()) account_for_time();
  if (review_.aim == Aim::dig) {
    const Playfield& end = reader_.playhead().match().game(review_.seat).field();
    review_.lines_dug = end.line_goal() - end.lines_to_go().value_or(0);
  }
  return std::move(review_);
}

Job<Review> review_of(const Replay& replay, Seat seat, std::stop_token stop, std::atomic<int>& judged) {
  Reviewer reviewer(replay, seat);
  while (!stop.stop_requested()) {
    const bool found = co_await reviewer.judge_next();
    if (!found) break;
    ++judged;
    co_yield EndOfStep{};
  }
  co_return std::move(reviewer).finish();
}

}  // namespace minowell::coach
