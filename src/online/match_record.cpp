#include "online/match_record.hpp"

#include <algorithm>
#include <map>

namespace minowell::online {
namespace {

Millis until_next_deadline(const Match& match) {
  return std::chrono::ceil<Millis>(std::min<Time>(match.deadline() - match.now(), longest_round));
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

}  // namespace minowell::online
