#include "training/opener_attempt.hpp"

#include <algorithm>
#include <bit>

#include "movegen/conversion.hpp"

namespace minowell {

Setup OpenerAttempt::setup() const {
  return {Blueprint(dealt_.blueprint.stack_after(0)).picture(), letters_of(dealt_.queue)};
}

int OpenerAttempt::steps() const {
  return dealt_.blueprint.parts().back().step + (dealt_.pieces_to_clear > 0 ? 2 : 1);
}

std::vector<movegen::Placement> OpenerAttempt::perfect_clear_on(const Playfield& field) {
  return finder_.by_piece(static_cast<int>(dealt_.blueprint.parts().size()) + dealt_.pieces_to_clear, field);
}

OpenerAttempt::Verdict OpenerAttempt::judge(const Playfield& field, const event::Locked& lock) {
  Blueprint& blueprint = dealt_.blueprint;
  const auto pieces = static_cast<std::size_t>(field.stats().pieces);
  if (pieces > blueprint.parts().size()) {
    if (lock.clear.all_clear) return Verdict::built;
    return perfect_clear_on(field).empty() ? Verdict::no_clear : Verdict::going_on;
  }
  placed_.resize(pieces);
  const Blueprint::Parts before = placed_.back();
  const std::vector<Cell> cells = field.rules().cells(lock.piece);
  for (std::size_t part = 0; part < blueprint.parts().size(); ++part) {
    if ((before >> part & 1U) != 0 ||
        !std::ranges::is_permutation(blueprint.cells_after(part, before), cells))
      continue;
    if (const int lines = blueprint.parts()[part].spin_lines;
        lines > 0 && (lock.clear.spin != Spin::full || lock.clear.lines != lines))
      return Verdict::no_spin;
    placed_.push_back(before | Blueprint::Parts{1} << part);
    if (placed_.back() == blueprint.all() && dealt_.pieces_to_clear == 0) return Verdict::built;
    return blueprint.can_finish(placed_.back(), PiecesToPlay::dealt_in(field).queue) ? Verdict::going_on
                                                                                     : Verdict::wrong_order;
  }
  return Verdict::misplaced;
}

OpenerAttempt::Target OpenerAttempt::target(const Playfield& field) {
  Blueprint& blueprint = dealt_.blueprint;
  if (field.stats().pieces >= std::ssize(blueprint.parts())) {
    const std::vector<movegen::Placement> line = perfect_clear_on(field);
    return {Blueprint(movegen::stack_of(field.board()), line).parts(),
            line.empty() ? std::nullopt : std::optional(line.front()), steps() - 1, true};
  }
  const Blueprint::Parts placed = placed_.at(field.stats().pieces);
  Target target{.step = blueprint.step_after(placed)};
  for (std::size_t part = 0; part < blueprint.parts().size(); ++part) {
    if ((placed >> part & 1U) != 0 || blueprint.parts()[part].step != target.step) continue;
    target.parts.emplace_back(blueprint.parts()[part]).cells = blueprint.cells_after(part, placed);
  }

  const PiecesToPlay pieces = PiecesToPlay::dealt_in(field);
  const int falling = field.held_kind() ? 1 : 0;
  for (const int choice : {falling, 1 - falling}) {
    if (choice != falling && pieces.hold != Hold::free) break;
    Queue rest = pieces.queue;
    rest.erase(rest.begin() + choice);
    for (Blueprint::Parts ready = blueprint.ready(placed, pieces.queue[choice]); ready != 0;
         ready &= ready - 1) {
      const int part = std::countr_zero(ready);
      if (!blueprint.can_finish(placed | Blueprint::Parts{1} << part, rest)) continue;
      target.next = blueprint.placement_of(part, placed);
      return target;
    }
  }
  return target;
}

}  // namespace minowell
