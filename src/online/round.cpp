#include "online/round.hpp"

#include <algorithm>
#include <utility>

namespace minowell::online {

Round::Round(Match match) : match_(std::move(match)), began_(match_.now()) {
  for (const Seat seat : match_.seats()) logs_.emplace_back(seat);
}

void Round::advance(Seat seat, Millis time, const EventSinks& reports) {
  if (time <= log(seat).until()) return;
  match_.advance_seat(seat, began_ + time, reports);
  logs_.at(ordinal(seat)).extend_to(time);
}

void Round::record(Seat seat, const GameInput& input, const EventSinks& reports) {
  if (playing(seat) || input.kind == GameInput::Kind::retire) match_.apply(seat, input, reports);
  logs_.at(ordinal(seat)).add(input);
}

void Round::apply(Seat seat, const GameInput& input, const EventSinks& reports) {
  if (playing(seat) || input.kind == GameInput::Kind::retire) record(seat, input, reports);
}

std::optional<Millis> Round::landing_due(Seat from, Seat to) const {
  const Time due = match_.landing_due(from, to);
  return due == never ? std::nullopt : std::optional(whole_millis(due - began_));
}

void Round::play_until(Seat seat, Millis time, const EventSinks& reports) {
  time = std::min<Millis>(time, longest_round);
  if (const Seat target = match_.target_of(seat); match_.versus() && !playing(target)) {
    const Seat next = match_.target_after(seat, target);
    if (next != seat && playing(next)) apply(seat, {.kind = GameInput::Kind::target, .other = next}, reports);
  }
  while (playing(seat)) {
    const Seat from =
        std::ranges::min(match_.seats(), {}, [&](Seat other) { return match_.landing_due(other, seat); });
    const Millis due = landing_due(from, seat).value_or(Millis::max());
    advance(seat, std::min(time, due), reports);
    const std::optional<GameInput> landing = match_.landing(from, seat);
    if (due > log(seat).until() || !landing) break;
    apply(seat, *landing, reports);
  }
  if (time == longest_round) apply(seat, {GameInput::Kind::concede}, reports);
}

void Round::check(const LogPart& part) const {
  if (ordinal(part.seat) >= match_.seat_count()) throw InputError("there is no such seat");
  const SeatLog& known = log(part.seat);
  if (part.first != known.size()) throw InputError("a log does not go on from where it was");
  if (part.until < known.until() || (!part.entries.empty() && part.entries.front().at < known.until()))
    throw InputError("a log goes back in time");
  if (part.until > longest_round) throw InputError("a log is longer than a round");
  if (std::cmp_greater(part.first + part.entries.size(),
                       (part.until.count() + 2000) * most_entries_a_second / 1000))
    throw InputError("a log has too many entries");
}

GameInput Round::checked(Seat seat, const GameInput& input) const {
  using Kind = GameInput::Kind;
  if (input.is_ruling() && input.kind != Kind::garbage) throw InputError("a log has a ruling of its own");
  if (input.kind != Kind::garbage && input.kind != Kind::target) return input;
  if (input.other == seat || ordinal(input.other) >= match_.seat_count())
    throw InputError("a log names a wrong seat");
  if (input.kind == Kind::target || !playing(seat)) return input;
  if (landing_due(input.other, seat).value_or(Millis::max()) > log(seat).until())
    throw InputError("a log has a landing that is not due");
  return match_.landing(input.other, seat).value();
}

void Round::follow(std::span<const LogPart> parts, const EventSinks& reports) {
  PerSeat<bool> has_part{};
  PerSeat<std::span<const LogEntry>> unplayed{};
  for (const LogPart& part : parts) {
    check(part);
    if (std::exchange(has_part[part.seat], true)) throw InputError("a seat has two logs");
    unplayed[part.seat] = part.entries;
  }
  const auto next_entry_at = [&](Seat seat) {
    return unplayed[seat].empty() ? never : unplayed[seat].front().at;
  };
  // All these seats keep pace, since a landing in one log needs its attack in another to have been played.
  const auto advance_all = [&](Millis time) {
    for (const LogPart& part : parts) advance(part.seat, std::min(time, part.until), reports);
  };
  while (true) {
    const Seat seat = std::ranges::min(match_.seats(), {}, next_entry_at);
    if (unplayed[seat].empty()) break;
    advance_all(std::chrono::ceil<Millis>(next_entry_at(seat)));
    record(seat, checked(seat, unplayed[seat].front().input), reports);
    unplayed[seat] = unplayed[seat].subspan(1);
  }
  advance_all(Millis::max());
}

bool Round::decided() const {
  std::optional<Seat> survivor;
  Time last_out{};
  for (const Seat seat : match_.seats()) {
    if (!playing(seat)) {
      last_out = std::max(last_out, match_.at(seat).played_until());
    } else if (std::exchange(survivor, seat) || match_.race()) {
      return false;
    }
  }
  return !survivor || began_ + log(*survivor).until() > last_out;
}

}  // namespace minowell::online
