#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "replay/bytes.hpp"
#include "replay/replay.hpp"

// The codec turns a `Replay` into bytes and back. docs/formats.md specifies every byte.
//
// There are two containers, and both are built from the same two parts. The header holds all that is known
// before play begins: the engine revision, the whole text of the rules and each player's `GameConfig`. A
// segment holds the inputs and state hashes since the previous segment, and the outcome so far.
//
// A replay file is written once. It holds the header and a single segment, compressed together:
//
//     "MWREPLAY", format, size of the body, zlib(header, segment), CRC-32 of all that
//
// A journal is an append-only log that is written during play. It gains a frame whenever a piece locks:
//
//     "MWJOURNL", format, frame(header, segment), frame(segment), frame(segment), ...
//
// Each frame carries its own size and checksum. Whatever stops the writing, only the last frame can be
// incomplete, and the frames before it still make a valid replay.
//
// The decoders treat their input as untrusted, and check every size and value against a limit.

namespace minowell {

/// This cache maps a stored rule set's name, variant and text to the parsed rules. Parsing them takes far
/// longer than decoding the rest of a journal, and many journals share the same rules.
using KnownRules =
    std::map<std::tuple<std::string, std::uint32_t, std::string>, std::shared_ptr<const RuleSet>>;

/// Writes all that is known before play begins: the rules and each player's `GameConfig`.
void write_header(ByteWriter& out, const Replay& replay);
/// Returns a replay in which no time has passed. Throws an InputError for anything that the engine could not
/// play.
Replay read_header(ByteReader& in, KnownRules& known);

/// Reads a version number, and throws a NewerVersionError if it is above `known`.
int read_version(ByteReader& in, int known, std::string_view what);

/// A `WriteProgress` marks how much of a replay has been written, and so where the next segment begins.
struct WriteProgress {
  Millis length{};
  std::size_t inputs = 0;
  std::size_t hashes = 0;

  static WriteProgress all_of(const Replay& replay) {
    return {replay.length, replay.inputs.size(), replay.hashes.size()};
  }
  bool operator==(const WriteProgress&) const = default;
};

/// Writes the play since `before`, and the outcome so far.
void write_segment(ByteWriter& out, const Replay& replay, const WriteProgress& before);
/// Reads a segment and appends it to `replay`. The segment must reach to the end of `in`. Throws an
/// InputError.
void read_segment(ByteReader& in, Replay& replay);

inline constexpr int replay_format = 1;
inline constexpr std::string_view replay_magic = "MWREPLAY";
/// This limit applies both to a replay file and to its decompressed body.
inline constexpr std::size_t max_replay_bytes = std::size_t{64} << 20U;

std::string encode_replay(const Replay& replay);
/// Throws an InputError if the bytes are not a valid replay file. It does not play the game, so the replay
/// may still fail its checks during playback.
Replay decode_replay(std::string_view bytes);

/// Wraps `body` in the container of a replay file, without checking that it holds a header and a segment.
std::string wrap_replay_body(std::string_view body);

inline constexpr int journal_format = 1;

/// Returns the bytes to append to a journal that holds the replay as far as `before`. If nothing has been
/// written yet, they include the start of the file and the header.
std::string encode_journal(const Replay& replay, const WriteProgress& before);

struct JournalContents {
  Replay replay;
  /// The replay came from this many bytes at the start of the journal.
  std::size_t size = 0;
  /// This is true if the next frame is corrupt, and false if there is none or it was merely cut off.
  bool damaged = false;
};

/// Decodes frames up to the first that is cut off or corrupt. Throws an InputError if not even the first
/// frame is intact, and a NewerVersionError if a frame is intact but makes no sense to this version.
JournalContents decode_journal(std::string_view bytes, KnownRules& known);
JournalContents decode_journal(std::string_view bytes);

}  // namespace minowell
