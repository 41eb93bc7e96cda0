#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "replay/bytes.hpp"
#include "replay/replay.hpp"

// Replay files and journals are both built from two parts, which this header reads and writes.
// docs/formats.md specifies every byte.
//
// The header holds all that is known before play begins: the engine revision, the whole text of the rules and
// each seat's `GameConfig`. A segment holds what each seat's log has gained since the previous segment, with
// the state hashes and the outcome so far.
//
// The readers treat their input as untrusted, check every size and value against a limit, and throw an
// InputError for anything that the engine could not play.

namespace minowell {

/// This cache maps a stored rule set's name, variant and text to the parsed rules. Parsing them takes far
/// longer than decoding the rest of a journal, and many journals share the same rules.
using KnownRules =
    std::map<std::tuple<std::string, std::uint32_t, std::string>, std::shared_ptr<const RuleSet>>;

/// Reads a version number, and throws a NewerVersionError if it is above `known`.
int read_version(ByteReader& in, int known, std::string_view what);

void write_header(ByteWriter& out, const Replay& replay);
/// Returns a replay in which no time has passed.
Replay read_header(ByteReader& in, int format, KnownRules& known);

/// A `WriteProgress` marks how much of a replay has been written, and so where the next segment begins.
struct WriteProgress {
  Millis length{};
  PerSeat<std::size_t> entries{};
  std::size_t hashes = 0;

  static WriteProgress all_of(const Replay& replay);
  bool operator==(const WriteProgress&) const = default;
};

/// Writes the play since `before`, and the outcome so far.
void write_segment(ByteWriter& out, const Replay& replay, const WriteProgress& before);
/// Reads a segment and appends it to `replay`. The segment must reach to the end of `in`.
void read_segment(ByteReader& in, Replay& replay);

// These fields of a segment are the same in format 1.
/// Reads the length, the date and the marks.
void read_segment_start(ByteReader& in, Replay& replay);
/// Reads the state hashes that the replay's new length calls for.
void read_hashes(ByteReader& in, Replay& replay);
Player read_player(ByteReader& in);
Outcome read_outcome(ByteReader& in);

}  // namespace minowell
