#include "view/input_timing.hpp"

#include <algorithm>
#include <span>

namespace minowell {
namespace {

const KeyInput* key_with(Stroke stroke, const PendingInput& arrival) {
  const auto* const key = std::get_if<KeyInput>(&arrival.input);
  return key != nullptr && key->stroke == stroke ? key : nullptr;
}

bool has_stroke(std::span<const PendingInput> arrivals, Stroke stroke, const KeyInput& wanted) {
  return std::ranges::any_of(arrivals, [&](const PendingInput& arrival) {
    const KeyInput* const key = key_with(stroke, arrival);
    return key != nullptr && key->key == wanted.key && key->seat == wanted.seat;
  });
}

}  // namespace

std::vector<PendingInput> timed_inputs(std::vector<PendingInput> arrivals, Millis early, Millis now) {
  std::vector<PendingInput> timed;
  std::vector<PendingInput> late;
  for (std::size_t index = 0; index < arrivals.size(); ++index) {
    PendingInput& arrival = arrivals[index];
    const KeyInput* const press = key_with(Stroke::press, arrival);
    const KeyInput* const release = key_with(Stroke::release, arrival);
    const bool still_down = !arrival.at && press != nullptr &&
                            !has_stroke(std::span(arrivals).subspan(index), Stroke::release, *press);
    const bool overtakes = release != nullptr && !has_stroke(late, Stroke::press, *release);
    if (still_down || (!late.empty() && !overtakes)) {
      late.push_back({std::move(arrival.input), now});
    } else {
      timed.push_back({std::move(arrival.input), std::min(arrival.at.value_or(early), now)});
    }
  }
  std::ranges::move(late, std::back_inserter(timed));
  return timed;
}

Millis EventClock::time_of(std::uint32_t stamp_ms, Millis last_poll, Millis now) {
  constexpr Millis longest_delivery{50};
  const Millis stamp{stamp_ms};
  // An impossible time means either that this delivery was the quickest so far, or that a clock has jumped,
  // as it does when the computer sleeps. In both cases the offset is measured again.
  if (!offset_ || stamp + *offset_ > now || stamp + *offset_ < last_poll - longest_delivery)
    offset_ = now - stamp;
  return stamp + *offset_;
}

}  // namespace minowell
