#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "base/job.hpp"
#include "replay/replay.hpp"

// These functions play a replay through to find out when things happened, for the charts of a result and the
// marks on a timeline. Each throws an InputError unless the replay plays as recorded.

namespace minowell {

/// A `Run` is the course of the first player's game.
struct Run {
  /// Each piece locked at one of these times, and each line of the mode's goal was cleared at one of these.
  std::vector<Millis> locks;
  std::vector<Millis> lines;
};

Run run_of(const Replay& replay);

struct RoundSummary {
  Millis began{};
  /// There is no winner if the last players went out together, or if the match was given up.
  std::optional<Seat> winner{};
  /// These are the first player's figures in this round alone.
  MatchStats own{};
};

std::vector<RoundSummary> rounds_of(const Replay& replay);

/// A `Highlight` is a moment that a viewer may want to find.
struct Highlight {
  /// A big clear is a quad, a spin or an all clear. A fault is one of finesse.
  enum class Kind : std::uint8_t { clear, big_clear, fault, round };

  Kind kind = Kind::clear;
  Millis at{};
};

/// Returns the first player's clears and faults, and the start of each later round, in order of time. It
/// returns early if it is asked to stop.
Job<std::vector<Highlight>> highlights_of(const Replay& replay, ActionSet bound, std::stop_token stop);

}  // namespace minowell
