#include "online/seat_log.hpp"

#include <algorithm>
#include <utility>

namespace minowell::online {

void SeatLog::add(const GameInput& input) {
  write_entry(packed_, {end_.until, input}, std::exchange(end_.last_entry, end_.until));
  end_.bytes = packed_.bytes().size();
  ++end_.entries;
}

LogPart SeatLog::part_from(Place place) const {
  LogPart part{.seat = seat_, .first = place.entries, .until = end_.until};
  for (ByteReader in(std::string_view(packed_.bytes()).substr(place.bytes)); in.left() > 0;)
    place.last_entry = part.entries.emplace_back(read_entry(in, {}, place.last_entry)).at;
  return part;
}

LogPart SeatLog::part_after(std::size_t entries) const {
  LogPart part = part_from({});
  part.first = std::min(entries, size());
  part.entries.erase(part.entries.begin(), part.entries.begin() + static_cast<std::ptrdiff_t>(part.first));
  return part;
}

std::optional<LogPart> SeatLog::take_news() {
  if (taken_.entries == end_.entries && taken_.until == end_.until) return std::nullopt;
  return part_from(std::exchange(taken_, end_));
}

}  // namespace minowell::online
