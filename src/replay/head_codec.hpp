#pragma once

#include <map>
#include <tuple>

#include "replay/bytes.hpp"
#include "replay/replay.hpp"

namespace minowell {

/// Rule sets by the bytes that they were read from. Parsing one takes far longer than the rest of a journal.
using KnownRules =
    std::map<std::tuple<std::string, std::uint32_t, std::string>, std::shared_ptr<const RuleSet>>;

/// The head of a replay is all that is known before play begins: the rules and each player's set-up.
void write_head(ByteWriter& out, const Replay& replay);
/// Gives a replay of no length. Throws a Fault for anything that the engine could not play.
Replay read_head(ByteReader& in, KnownRules& known);

/// Reads a version number, and throws a TooNew if it is above `known`.
void read_version(ByteReader& in, int known, std::string_view what);

}  // namespace minowell
