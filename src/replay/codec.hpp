#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "replay/segment.hpp"

// The codec turns a `Replay` into bytes and back. It has two containers for the header and the segments of
// segment.hpp, and docs/formats.md specifies every byte.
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

namespace minowell {

inline constexpr int replay_format = 2;
inline constexpr std::string_view replay_magic = "MWREPLAY";
/// This limit applies both to a replay file and to its decompressed body.
inline constexpr std::size_t max_replay_bytes = std::size_t{64} << 20U;

std::string encode_replay(const Replay& replay);
/// Throws an InputError if the bytes are not a valid replay file. It does not play the game, so the replay
/// may still fail its checks during playback.
Replay decode_replay(std::string_view bytes);

/// Wraps `body` in the container of a replay file, without checking that it holds a header and a segment.
std::string wrap_replay_body(std::string_view body, int format = replay_format);

inline constexpr int journal_format = 2;

/// Returns the bytes to append to a journal that holds the replay as far as `before`. If nothing has been
/// written yet, they include the start of the file and the header.
std::string encode_journal(const Replay& replay, const WriteProgress& before);
/// Returns a frame that holds the whole replay in the present format, and takes the place of all the frames
/// before it. A journal of an older format needs one before it can be appended to.
std::string encode_journal_upgrade(const Replay& replay);

struct JournalContents {
  Replay replay;
  /// The replay came from this many bytes at the start of the journal.
  std::size_t size = 0;
  /// This is true if the next frame is corrupt, and false if there is none or it was merely cut off.
  bool damaged = false;
  bool needs_upgrade = false;
};

/// Decodes frames up to the first that is cut off or corrupt. Throws an InputError if not even the first
/// frame is intact, and a NewerVersionError if a frame is intact but makes no sense to this version.
JournalContents decode_journal(std::string_view bytes, KnownRules& known);
JournalContents decode_journal(std::string_view bytes);

}  // namespace minowell
