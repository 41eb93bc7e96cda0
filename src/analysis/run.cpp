#include "analysis/run.hpp"

#include <algorithm>

#include "analysis/moves.hpp"
#include "replay/playback.hpp"

namespace minowell {

Run run_of(const Replay& replay) {
  Run run;
  for (Playhead head(replay); !head.at_end();) {
    head.advance_to_piece(head.match().pieces() + 1);
    const Playfield& field = head.match().game().field();
    run.locks.resize(head.match().at(Seat::first).pieces(), head.now());
    run.lines.resize(field.line_goal() - field.lines_to_go().value_or(0), head.now());
  }
  return run;
}

std::vector<RoundSummary> rounds_of(const Replay& replay) {
  std::vector<RoundSummary> rounds(1);
  for (Playhead head(replay); !head.at_end();) {
    head.advance_one_step();
    const Match& match = head.match();
    rounds.resize(match.round() + 1, {head.now()});
    if (match.in_play()) continue;
    rounds.back().own = {};
    rounds.back().own.add(match.game());
    for (const Seat seat : match.seats()) {
      if (match.at(seat).won_round()) rounds.back().winner = seat;
    }
  }
  return rounds;
}

Job<std::vector<Highlight>> highlights_of(const Replay& replay, ActionSet bound, std::stop_token stop) {
  std::vector<Highlight> highlights;
  bound.add(actions_used(replay));
  MoveReader reader(replay);
  for (std::optional<Move> move; !stop.stop_requested() && (move = reader.next());) {
    const Clear& clear = move->clear;
    const bool big = clear.all_clear || is_difficult_clear(clear.lines, clear.spin);
    if (clear.lines > 0)
      highlights.push_back({big ? Highlight::Kind::big_clear : Highlight::Kind::clear, move->locked});
    if (extra_presses(*move, bound) > 0) highlights.push_back({Highlight::Kind::fault, move->locked});
    co_yield EndOfStep{};
  }
  for (const LogEntry& entry : replay.at(Seat::first).log) {
    if (entry.input.kind == GameInput::Kind::next_round)
      highlights.push_back({Highlight::Kind::round, whole_millis(entry.at)});
  }
  std::ranges::sort(highlights, {}, [](const Highlight& each) { return std::pair(each.at, each.kind); });
  co_return highlights;
}

}  // namespace minowell
