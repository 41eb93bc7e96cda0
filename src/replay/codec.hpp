#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include "replay/bytes.hpp"
#include "replay/replay.hpp"

// The replay file of docs/replays.md.
// A journal is a replay that is written as it is played. It is only ever added to, in frames that each
// have a checksum, so whatever stops the writing, all frames but the last are whole.

namespace minowell {

/// Rule sets by the bytes that they were read from. Parsing one takes far longer than the rest of a journal.
using KnownRules =
    std::map<std::tuple<std::string, std::uint32_t, std::string>, std::shared_ptr<const RuleSet>>;

/// The head of a replay is all that is known before play begins: the rules and each player's set-up.
void write_header(ByteWriter& out, const Replay& replay);
/// Gives a replay of no length. Throws an InputError for anything that the engine could not play.
Replay read_header(ByteReader& in, KnownRules& known);

/// Reads a version number, and throws a NewerVersionError if it is above `known`.
void read_version(ByteReader& in, int known, std::string_view what);

/// How much of a replay has been written.
struct WriteProgress {
  Millis length{};
  std::size_t inputs = 0;
  std::size_t hashes = 0;

  static WriteProgress all_of(const Replay& replay) {
    return {replay.length, replay.inputs.size(), replay.hashes.size()};
  }
  bool operator==(const WriteProgress&) const = default;
};

/// A stretch is the play since the last one, and the outcome so far. A replay file has one stretch,
/// and a journal has one for each piece.
void write_segment(ByteWriter& out, const Replay& replay, const WriteProgress& before);
/// Adds it to the replay. Throws an InputError.
void read_segment(ByteReader& in, Replay& replay);

inline constexpr int replay_format = 1;
inline constexpr std::string_view replay_magic = "MWREPLAY";
/// Of a file, and of what it expands to.
inline constexpr std::size_t max_replay_bytes = std::size_t{64} << 20U;

std::string encode_replay(const Replay& replay);
/// Throws an InputError. It does not play the game, so the replay may yet fail its checks.
Replay decode_replay(std::string_view bytes);

/// A file around a head and a stretch, whether or not they make sense.
std::string replay_file_around(std::string_view body);

inline constexpr int journal_format = 1;

/// What to add to a journal that holds the replay as far as `before`.
std::string encode_journal(const Replay& replay, const WriteProgress& before);

struct JournalContents {
  Replay replay;
  /// How many bytes gave it.
  std::size_t size = 0;
  /// What follows them is no frame that was cut off, but one that has been changed.
  bool damaged = false;
};

/// Reads as far as the frames are whole. Throws an InputError if not even the first is, and a
/// NewerVersionError if one is whole but makes no sense to this version.
JournalContents decode_journal(std::string_view bytes, KnownRules& known);
JournalContents decode_journal(std::string_view bytes);

}  // namespace minowell
