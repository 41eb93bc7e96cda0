#include "replay/recorder.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "replay/playback.hpp"

namespace minowell {

Recorder::Recorder(Replay replay)
    : replay_(std::move(replay)),
      match_(replay_.untouched() ? Match(replay_.configs()) : play_to_end(replay_)) {
  record_rulings({});
}

void Recorder::advance(Millis time, const EventSinks& reports) {
  assert(time >= Millis::zero());
  const Millis end = std::min<Millis>(replay_.length + time, longest_replay);
  while (!match_.over() && match_.now() < end) {
    const Millis next_hash_at = (std::ssize(replay_.hashes) + 1) * hash_interval;
    match_.advance_to(std::min(end, next_hash_at), reports);
    record_rulings(reports);
    replay_.length = std::chrono::ceil<Millis>(match_.now());
    if (replay_.length == next_hash_at && (match_.over() || match_.now() == next_hash_at))
      replay_.hashes.push_back(state_hash(match_));
  }
  retire_if_full(reports);
}

void Recorder::apply(Seat seat, const GameInput& input, const EventSinks& reports) {
  assert(!input.is_ruling());
  if (match_.over()) return;
  record(seat, input, reports);
  record_rulings(reports);
  retire_if_full(reports);
}

void Recorder::apply_together(std::span<const std::pair<Seat, GameInput>> inputs) {
  if (match_.over()) return;
  for (const auto& [seat, input] : inputs) {
    if (match_.accepts(seat, input)) record(seat, input, {});
  }
  record_rulings({});
}

void Recorder::record(Seat seat, const GameInput& input, const EventSinks& reports) {
  replay_.at(seat).log.push_back({match_.now(), input});
  match_.apply(seat, input, reports);
}

void Recorder::record_rulings(const EventSinks& reports) {
  while (const std::optional<Ruling> ruling = match_.next_ruling())
    record(ruling->seat, ruling->input, reports);
}

bool Recorder::is_full(Seat seat) const {
  // A log keeps some room for the rulings that may come before the next check.
  constexpr std::size_t reserve = 10'000;
  const Playfield& field = match_.game(seat).field();
  const int count = std::max({field.stats().pieces, field.stats().attack, field.score().lines()});
  return replay_.length == longest_replay || replay_.at(seat).log.size() + reserve >= longest_log ||
         count >= highest_count;
}

void Recorder::retire_if_full(const EventSinks& reports) {
  if (std::ranges::none_of(match_.seats(), [this](Seat seat) { return is_full(seat); })) return;
  for (const Seat seat : match_.seats()) {
    if (!match_.over()) record(seat, {GameInput::Kind::retire}, reports);
  }
}

void Recorder::stamp(Date now) {
  replay_.date = now;
  replay_.last_hash = state_hash(match_);
  for (const Seat seat : match_.seats()) replay_.at(seat).outcome = outcome_of(match_, seat);
}

}  // namespace minowell
