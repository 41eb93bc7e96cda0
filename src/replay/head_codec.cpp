#include "replay/head_codec.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/engine_names.hpp"

namespace minowell {
namespace {

constexpr std::size_t longest_name = 1024;
constexpr int highest_goal = 100'000;

void write_setup(ByteWriter& out, const Setup& setup) {
  out.text(mode_names[setup.mode.kind]);
  out.number(setup.mode.goal);
  out.number(setup.level ? *setup.level + 1 : 0);
  out.number(setup.seed);
  for (const GameInput& part : inputs_for(setup.handling)) out.number(part.value);
  out.number(setup.stack.size());
  for (const std::string& row : setup.stack) out.raw(row);
  out.number(setup.queue.size());
  for (const Deal deal : setup.queue) {
    out.number(deal.kind);
    out.number(deal.state);
  }
}

Mode read_stored_mode(ByteReader& in) {
  const std::string_view name = in.text(longest_name, "the mode");
  const std::optional<Mode::Kind> kind = mode_names.find(name);
  if (!kind) throw TooNew("the mode " + cited(name) + " needs a newer version of minowell");
  const Mode mode{*kind, in.number(highest_goal, "the goal")};
  if (mode.counts_down() && mode.goal == 0) in.fail("the mode needs a goal");
  return mode;
}

Setup read_setup(ByteReader& in, const RuleSet& set) {
  const Rules& rules = *set.rules;
  Setup setup{.rules = set.rules, .mode = read_stored_mode(in)};
  if (const int level = in.number(rules.levels.highest_start + 1, "the level"); level > 0) {
    check_starting_level(set, level - 1);
    setup.level = level - 1;
  }
  setup.seed = in.any_number("the seed");
  const auto time = [&] { return Millis{in.number(Handling::longest_ms, "the handling")}; };
  setup.handling = {time(), time(), in.number(Handling::highest_sdf, "the handling"), time(), time()};
  setup.stack.resize(in.number(rules.well.rows(), "the height of the stack"));
  for (std::string& row : setup.stack) {
    row = in.raw(rules.well.width, "the stack");
    if (!Board::is_picture(row)) in.fail("a stack holds only letters and dots");
  }
  setup.queue.resize(in.number(std::min(longest_queue, in.left()), "the length of the queue"));
  for (Deal& deal : setup.queue) {
    deal.kind = in.number(static_cast<int>(rules.kinds.size()) - 1, "a piece of the queue");
    deal.state = in.number(rules.kinds[deal.kind].state_count() - 1, "a piece's state");
  }
  return setup;
}

std::shared_ptr<const RuleSet> read_stored_rules(ByteReader& in, KnownRules& known) {
  RuleSource source{.name = std::string(in.text(longest_name, "the name of the rules")), .file = "its rules"};
  const std::uint32_t variant = in.word("the variant of the rules");
  source.text = in.text(max_text_bytes, "the rules");
  std::shared_ptr<const RuleSet>& stored = known[{source.name, variant, source.text}];
  if (stored) return stored;
  // A replay must never make the game read another file.
  const RuleFinder refuse = [](const std::string&, const RuleSource&) -> RuleSource {
    throw Fault("the rules in a replay cannot extend others");
  };
  RuleSet set = read_rule_set({source, refuse});
  set.variant = variant;
  return stored = std::make_shared<const RuleSet>(std::move(set));
}

}  // namespace

void write_head(ByteWriter& out, const Replay& replay) {
  out.number(engine_revision);
  out.text(replay.set->name);
  out.word(replay.set->variant);
  out.text(replay.set->text);
  out.number(replay.players.size());
  for (const Setup& setup : replay.players) write_setup(out, setup);
}

Replay read_head(ByteReader& in, KnownRules& known) {
  read_version(in, engine_revision, "engine revision");
  Replay replay{read_stored_rules(in, known), {}};
  replay.players.resize(in.number(max_players, "the number of players"));
  if (replay.players.empty()) in.fail("there are no players");
  for (Setup& setup : replay.players) {
    setup = read_setup(in, *replay.set);
    if (setup.mode.versus() != (replay.players.size() > 1))
      in.fail("versus, and only versus, is for two players");
  }
  return replay;
}

void read_version(ByteReader& in, int known, std::string_view what) {
  const std::uint64_t version = in.any_number(what);
  if (version == 0) in.fail(fmt::format("there is no {} 0", what));
  if (std::cmp_greater(version, known)) {
    throw TooNew(fmt::format("{} {} needs a newer version of minowell; this one knows up to {}", what,
                             version, known));
  }
}

}  // namespace minowell
