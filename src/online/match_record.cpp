#include "online/match_record.hpp"

#include <algorithm>
#include <map>

#include "replay/playback.hpp"

namespace minowell::online {
namespace {

Millis until_next_deadline(const Match& match) {
  return std::chrono::ceil<Millis>(std::min<Time>(match.deadline() - match.now(), longest_round));
}

void renumber(std::vector<LogEntry>& entries, const SeatOrder& order) {
  for (LogEntry& entry : entries) {
    if (entry.input.kind == GameInput::Kind::garbage || entry.input.kind == GameInput::Kind::target)
      entry.input.other = order.here(entry.input.other);
  }
}

}  // namespace

void append_round(Recorder& record, const Round& round) {
  const Match& match = record.match();
  const Millis began = record.replay().length;
  std::map<Millis, std::vector<std::pair<Seat, GameInput>>> instants;
  for (const Seat seat : match.seats()) {
    const LogPart whole = round.log(seat).part_after(0);
    for (const LogEntry& entry : whole.entries)
      instants[began + whole_millis(entry.at)].emplace_back(seat, entry.input);
    instants.try_emplace(began + whole.until);
  }
  for (auto& [time, inputs] : instants) {
    while (match.in_play() && record.replay().length < time)
      record.advance(std::min(time - record.replay().length, until_next_deadline(match)));
    if (!match.in_play())
      std::erase_if(inputs, [](const auto& input) { return input.second.kind != GameInput::Kind::retire; });
    record.apply_together(inputs);
  }
}

void skip_to_next_round(Recorder& record) {
  const Match& match = record.match();
  if (!match.in_play() && !match.over()) record.advance(until_next_deadline(match));
}

Seat SeatOrder::here(Seat seat) const {
  // A seat that does not exist stays one, for the round to refuse.
  return ordinal(seat) < seats ? static_cast<Seat>((ordinal(seat) + seats - ordinal(own)) % seats) : seat;
}

LogPart SeatOrder::here(LogPart part) const {
  part.seat = here(part.seat);
  renumber(part.entries, *this);
  return part;
}

Replay SeatOrder::here(const Replay& replay) const {
  Replay turned = replay;
  std::ranges::rotate(turned.seats, turned.seats.begin() + ordinal(own));
  for (RecordedSeat& seat : turned.seats) renumber(seat.log, *this);
  Playhead head(replay);
  for (Millis time{}; std::uint32_t& hash : turned.hashes) {
    time += hash_interval;
    while (head.match().now() < time && !head.match().over()) head.advance_one_step();
    hash = state_hash(head.match(), own);
  }
  head.advance_to(replay.length);
  check_outcome(replay, head);
  turned.last_hash = state_hash(head.match(), own);
  return turned;
}

}  // namespace minowell::online
