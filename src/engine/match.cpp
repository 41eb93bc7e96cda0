#include "engine/match.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace minowell {
namespace {

using Kind = GameInput::Kind;

constexpr Millis between_rounds{1500};

Random holes_for(const Game& game) {
  return {game.field().config().seed, Random::Stream::attacks};
}

/// Returns a value that is higher for a seat that has done better in the current round.
auto rank_in_round(const SeatGame& play) {
  const bool still_in = play.playing() || play.won_round();
  return std::pair(still_in, still_in ? Time{} : play.played_until());
}

/// Returns a value that is higher for a seat that has done better in a race.
auto rank_in_race(const SeatGame& play) {
  const Playfield& field = play.game().field();
  const bool by_time = field.config().mode.ranked_by_time();
  // Rules with a goal of their own end the game there, so the score cannot tell those who reach it apart.
  const bool finished = field.ending() == Ending::reached_score || field.ending() == Ending::reached_level ||
                        (by_time && field.ending() == Ending::reached_lines);
  const std::int64_t progress = by_time ? -field.lines_to_go().value_or(0) : field.score().points();
  // Of two who have come equally far without finishing, the one who lasted longer is ahead.
  return std::tuple(finished, finished ? -play.played_until().count() : progress,
                    play.playing() ? never : play.played_until());
}

/// Returns 1 more than the number of seats that rank above that one.
template <class Standing>
int place_by(const Match& match, Seat seat, Standing standing) {
  return 1 + static_cast<int>(std::ranges::count_if(match.seats(), [&](Seat other) {
           return standing(match.at(other)) > standing(match.at(seat));
         }));
}

}  // namespace

Match::Match(std::span<const GameConfig> configs) {
  assert(!configs.empty() && configs.size() <= max_seats);
  sides_.reserve(configs.size());
  for (const GameConfig& config : configs) {
    const SeatGame play(config);
    sides_.push_back({play, holes_for(play.game())});
  }
}

template <class Play>
void Match::watch(Seat seat, EventSink report, Play play) {
  if (!versus()) return play(report);
  std::vector<Event> events;
  play(EventSink(events));
  std::vector<Attack>& attacks = side(seat).attacks;
  const std::size_t earlier = attacks.size();
  for (const Event& event : events) {
    report(event);
    const auto* const attack = std::get_if<event::Attacked>(&event);
    if (attack == nullptr) continue;
    if (online()) {
      const Seat victim = target_of(seat);
      Crossings& crossings = side(seat).crossings[victim];
      crossings.note_sent(attack->lines);
      attacks.push_back({victim, attack->lines, std::chrono::ceil<Millis>(at(seat).now()) + attack_travel,
                         crossings.landed()});
      continue;
    }
    // Revision 1 of the engine joined all that a seat sent at one go into a single attack.
    if (attacks.size() == earlier || config().revision > 1) attacks.push_back({target_of(seat)});
    attacks.back().lines = sum_of_lines(attacks.back().lines, attack->lines);
  }
}

void Match::write_off_attacks_on_seats_that_are_out() {
  for (Side& sender : sides_) {
    const auto is_wasted = [this](const Attack& attack) { return !at(attack.to).playing(); };
    for (const Attack& attack : sender.attacks) sender.wasted += is_wasted(attack) ? attack.lines : 0;
    std::erase_if(sender.attacks, is_wasted);
  }
}

void Match::advance_to(Time time, const EventSinks& reports) {
  while (now_ < time && !over() && !next_ruling()) {
    now_ = std::min(time, deadline());
    for (const Seat seat : seats())
      watch(seat, reports[seat], [&](EventSink report) { side(seat).play.advance_to(now_, report); });
    write_off_attacks_on_seats_that_are_out();
  }
}

void Match::advance_seat(Seat seat, Time time, const EventSinks& reports) {
  assert(online());
  SeatGame& play = side(seat).play;
  // It goes from deadline to deadline, so that each attack gets its exact time.
  while (play.now() < time)
    watch(seat, reports[seat],
          [&](EventSink report) { play.advance_to(std::min(time, play.deadline()), report); });
  now_ = std::max(now_, time);
  write_off_attacks_on_seats_that_are_out();
}

void Match::apply(Seat seat, const GameInput& input, const EventSinks& reports) {
  assert(accepts(seat, input));
  Side& own = side(seat);
  watch(seat, reports[seat], [&](EventSink report) { own.play.apply(input, report); });
  if (input.kind == Kind::target) {
    own.chosen_target = input.other;
  } else if (input.kind == Kind::garbage) {
    std::vector<Attack>& attacks = side(input.other).attacks;
    const auto attack = std::ranges::find(attacks, seat, &Attack::to);
    if (online()) own.crossings[input.other].land(attack->lines, attack->seen);
    attacks.erase(attack);
    own.holes.below(game(seat).rules().board.width);
  } else if (input.kind == Kind::next_round) {
    own = {own.play, holes_for(own.play.game())};
  }
  write_off_attacks_on_seats_that_are_out();
}

const Match::Attack* Match::oldest_attack(Seat from, Seat to) const {
  const std::vector<Attack>& attacks = side(from).attacks;
  const auto attack = std::ranges::find(attacks, to, &Attack::to);
  return attack != attacks.end() ? &*attack : nullptr;
}

std::optional<GameInput> Match::landing(Seat from, Seat to) const {
  const Attack* const attack = oldest_attack(from, to);
  if (attack == nullptr) return std::nullopt;
  const int lines = Crossings(side(to).crossings[from]).land(attack->lines, attack->seen);
  const int hole = Random(side(to).holes).below(game(to).rules().board.width);
  return GameInput{
      .kind = Kind::garbage, .value = lines, .hole = static_cast<std::uint8_t>(hole), .other = from};
}

Time Match::landing_due(Seat from, Seat to) const {
  const Attack* const attack = oldest_attack(from, to);
  return attack != nullptr ? attack->due : never;
}

std::optional<Ruling> Match::next_ruling() const {
  if (!versus() || over()) return std::nullopt;
  for (const Seat from : seats()) {
    if (const std::vector<Attack>& attacks = side(from).attacks; !attacks.empty() && !online())
      return Ruling{attacks.front().to, landing(from, attacks.front().to).value()};
  }
  // Nearly always the round simply goes on, and then no seat has to be asked.
  const auto in_this_round = [this](const Side& one) { return one.play.round() == round(); };
  if (playing() > 1 && std::ranges::all_of(sides_, in_this_round)) return std::nullopt;
  for (const Kind kind : {Kind::next_round, Kind::win_round}) {
    for (const Seat seat : seats()) {
      if (accepts(seat, {kind})) return Ruling{seat, {kind}};
    }
  }
  return std::nullopt;
}

bool Match::accepts(Seat seat, const GameInput& input) const {
  if (!input.is_ruling()) return true;
  if (input.kind == Kind::garbage)
    return ordinal(input.other) < seat_count() && landing_due(input.other, seat) <= at(seat).now() &&
           landing(input.other, seat) == input;
  // A new round reaches the seats one after another, so for a moment their rounds differ.
  const int round = at(seat).round();
  if (std::ranges::any_of(sides_, [&](const Side& one) { return one.play.round() > round; }))
    return input.kind == Kind::next_round;
  if (std::ranges::any_of(sides_, [&](const Side& one) { return one.play.round() < round; })) return false;
  if (input.kind == Kind::win_round) return versus() && at(seat).playing() && playing() == 1;
  return now_ == next_round_at() && !over();
}

int Match::playing() const {
  return static_cast<int>(std::ranges::count_if(sides_, [](const Side& one) { return one.play.playing(); }));
}

Time Match::next_round_at() const {
  if (playing() > 0) return never;
  Time ended{};
  for (const Side& one : sides_) ended = std::max(ended, one.play.played_until());
  return std::chrono::ceil<Millis>(ended) + between_rounds;
}

Time Match::deadline() const {
  if (over()) return never;
  Time earliest = next_round_at();
  for (const Side& one : sides_) earliest = std::min(earliest, one.play.deadline());
  return earliest;
}

bool Match::over() const {
  if (!versus()) return playing() == 0;
  const int goal = config().mode.goal;
  return std::ranges::any_of(sides_, [&](const Side& one) { return one.play.wins() >= goal; }) ||
         std::ranges::count_if(sides_, [](const Side& one) { return !one.play.retired(); }) <= 1;
}

std::optional<Ending> Match::ending(Seat seat) const {
  if (!versus()) return game(seat).field().ending();
  if (!over()) return std::nullopt;
  return place(seat) == 1 ? Ending::won_match : Ending::lost_match;
}

int Match::pieces() const {
  int pieces = 0;
  for (const Side& one : sides_) pieces += one.play.pieces();
  return pieces;
}

bool Match::may_attack(Seat seat, Seat other) const {
  // A seat that goes out at this very instant is still a target, whichever of the two was heard first.
  return other != seat && ordinal(other) < seat_count() &&
         (at(other).playing() || at(other).played_until() == now_);
}

Seat Match::target_of(Seat seat) const {
  const std::optional<Seat> chosen = side(seat).chosen_target;
  if (online()) {
    const bool valid = chosen && chosen != seat && ordinal(*chosen) < seat_count();
    return valid ? *chosen : static_cast<Seat>((ordinal(seat) + 1) % seat_count());
  }
  return chosen && may_attack(seat, *chosen) ? *chosen : target_after(seat, seat);
}

Seat Match::target_after(Seat seat, Seat previous) const {
  const auto after = [&](int steps) { return static_cast<Seat>((ordinal(previous) + steps) % seat_count()); };
  for (int steps = 1; steps <= seat_count(); ++steps) {
    if (may_attack(seat, after(steps))) return after(steps);
  }
  return after(1);
}

int Match::place_in_round(Seat seat) const {
  return place_by(*this, seat, rank_in_round);
}

int Match::place(Seat seat) const {
  if (race()) return place_by(*this, seat, rank_in_race);
  return place_by(*this, seat, [](const SeatGame& play) {
    return std::tuple(!play.retired(), play.wins(), rank_in_round(play));
  });
}

}  // namespace minowell
