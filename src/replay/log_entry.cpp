#include "replay/log_entry.hpp"

#include <fmt/format.h>

#include <utility>

namespace minowell {
namespace {

using Kind = GameInput::Kind;

// Entries are most of a replay, so each is packed into one varint: 64 times the milliseconds since the seat's
// previous entry, plus a code. The press, release and tap of each action have codes of their own, so most
// entries take two bytes. Any other has the code `spelled_out`, and its kind and operands follow. These
// radices are part of the format, and leave room for more actions.
constexpr int code_radix = 64;
constexpr int action_radix = 16;
constexpr int spelled_out = 63;
static_assert(all_actions.size() <= action_radix);

Millis ceil_millis(Time time) {
  return std::chrono::ceil<Millis>(time);
}

int highest_value(Kind kind) {
  if (kind == Kind::garbage) return most_lines_counted;
  if (kind >= Kind::initial_rotation) return 1;
  return kind == Kind::sdf ? Handling::highest_sdf : Handling::longest_ms;
}

void read_operands(ByteReader& in, const EntryLimits& limits, LogEntry& entry) {
  GameInput& input = entry.input;
  const std::uint64_t kind = in.any_number("the kind of an input");
  if (std::cmp_greater(kind, ordinal(Kind::next_round)))
    throw NewerVersionError(fmt::format("an input of kind {} needs a newer version of minowell", kind));
  input.kind = static_cast<Kind>(kind);
  if (input.kind <= Kind::tap) in.fail("an input that has a code of its own is spelled out");
  if (input.is_ruling()) entry.at -= Time{in.number(Time{Millis{1}}.count() - 1, "the instant of a ruling")};
  if (input.kind == Kind::press_charged) input.action = in.number(all_actions.back(), "an action");
  if (input.kind == Kind::press_charged || input.sets_handling() || input.kind == Kind::garbage)
    input.value = in.number(highest_value(input.kind), "the value of an input");
  if (input.kind == Kind::garbage && input.value == 0 && !limits.online) in.fail("garbage has no lines");
  if (input.kind == Kind::garbage) input.hole = in.number(limits.columns - 1, "the column of a hole");
  if (input.kind == Kind::garbage || input.kind == Kind::target)
    input.other = static_cast<Seat>(in.number(limits.seats - 1, "a seat"));
}

}  // namespace

void write_entry(ByteWriter& out, const LogEntry& entry, Time before) {
  const GameInput& input = entry.input;
  const int code =
      input.kind <= Kind::tap ? ordinal(input.kind) * action_radix + ordinal(input.action) : spelled_out;
  out.number((ceil_millis(entry.at) - ceil_millis(before)).count() * code_radix + code);
  if (code != spelled_out) return;
  out.number(ordinal(input.kind));
  if (input.is_ruling()) out.number((ceil_millis(entry.at) - entry.at).count());
  if (input.kind == Kind::press_charged) out.number(ordinal(input.action));
  if (input.kind == Kind::press_charged || input.sets_handling() || input.kind == Kind::garbage)
    out.number(input.value);
  if (input.kind == Kind::garbage) out.number(input.hole);
  if (input.kind == Kind::garbage || input.kind == Kind::target) out.number(ordinal(input.other));
}

LogEntry read_entry(ByteReader& in, const EntryLimits& limits, Time before) {
  const std::uint64_t number = in.any_number("an input");
  const auto code = static_cast<int>(number % code_radix);
  const Millis at = ceil_millis(before) + Millis{number / code_radix};
  if (at > limits.length) in.fail("an input comes after the end");
  LogEntry entry{at, {}};
  if (code == spelled_out) {
    read_operands(in, limits, entry);
  } else if (code / action_radix <= ordinal(Kind::tap) && code % action_radix < std::ssize(all_actions)) {
    entry.input = {static_cast<Kind>(code / action_radix), static_cast<Action>(code % action_radix)};
  } else {
    in.fail("an unknown input");
  }
  if (entry.at < before) in.fail("an input comes before the one that it follows");
  return entry;
}

}  // namespace minowell
