#pragma once

#include <string>
#include <string_view>

#include "replay/head_codec.hpp"
#include "replay/stretch_codec.hpp"

// A journal is a replay that is written as it is played. It is only ever added to, in frames that each
// have a checksum, so whatever stops the writing, all frames but the last are whole.
namespace minowell {

inline constexpr int journal_format = 1;

/// What to add to a journal that holds the replay as far as `before`.
std::string encode_journal(const Replay& replay, const Written& before);

struct JournalContents {
  Replay replay;
  /// How many bytes gave it.
  std::size_t size = 0;
  /// What follows them is no frame that was cut off, but one that has been changed.
  bool damaged = false;
};

/// Reads as far as the frames are whole. Throws a Fault if not even the first is, and a TooNew if one is
/// whole but makes no sense to this version.
JournalContents decode_journal(std::string_view bytes, KnownRules& known);
JournalContents decode_journal(std::string_view bytes);

}  // namespace minowell
