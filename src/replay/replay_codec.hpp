#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "replay/replay.hpp"

// The replay file of docs/replays.md.
namespace minowell {

inline constexpr int replay_format = 1;
inline constexpr std::string_view replay_magic = "MWREPLAY";
/// Of a file, and of what it expands to.
inline constexpr std::size_t max_replay_bytes = std::size_t{64} << 20U;

std::string encode_replay(const Replay& replay);
/// Throws a Fault. It does not play the game, so the replay may yet fail its checks.
Replay decode_replay(std::string_view bytes);

/// A file around a head and a stretch, whether or not they make sense.
std::string sealed_replay(std::string_view body);

}  // namespace minowell
