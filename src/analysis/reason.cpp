#include "analysis/reason.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "bot/greedy_brain.hpp"
#include "engine/attack.hpp"

namespace minowell::coach {
namespace {

using Kind = Reason::Kind;

int holes_in(const Board& board, int x) {
  return static_cast<int>(std::ranges::count_if(std::views::iota(0, board.height_of(x)),
                                                [&](int y) { return !board.blocked({x, y}); }));
}

int holes_in(const Board& board) {
  int holes = 0;
  for (int x = 0; x < board.columns(); ++x) holes += holes_in(board, x);
  return holes;
}

/// Returns how far the column stands above the lower of its neighbours.
int cliff_at(const Board& board, int x) {
  const int height = board.height_of(x);
  return height - std::min(x > 0 ? board.height_of(x - 1) : height,
                           x + 1 < board.columns() ? board.height_of(x + 1) : height);
}

/// A `PlayedLine` holds what a sequence of placements does to the board.
struct PlayedLine {
  PlayedLine(const bot::Observation& observation, std::span<const Landing> line)
      : landings(line), first_board(observation.board), last_board(observation.board) {
    const Rules& rules = *observation.rules;
    Streaks streaks = observation.streaks;
    for (const Landing& landing : line) {
      const bot::LockResult result(rules, last_board, landing.piece);
      last_board = result.board;
      Clear& clear = clears.emplace_back(Clear{
          result.lines, scored_spin(rules.scoring, landing.spin, result.lines), last_board.height() == 0});
      streaks.count(rules, clear);
      if (clears.size() > 1) continue;
      first_board = last_board;
      keeps_chain = streaks.chain > 0;
      attack = clear.lines > 0 ? attacks_of(rules.attack, clear, observation.time).total() : 0;
    }
  }

  int lines() const { return clears.front().lines; }
  int difficult_clears() const {
    return static_cast<int>(std::ranges::count_if(
        clears, [](const Clear& clear) { return is_difficult_clear(clear.lines, clear.spin); }));
  }

  std::span<const Landing> landings;
  std::vector<Clear> clears;
  Board first_board;
  Board last_board;
  /// These two describe the first placement.
  bool keeps_chain = false;
  int attack = 0;
};

/// `Comparison` has a function for each reason, which returns none unless that reason is true.
struct Comparison {
  const bot::Observation& observation;
  PlayedLine played;
  PlayedLine better;
  bool is_blunder = false;
  const Rules& rules = *observation.rules;
  const Board& before = observation.board;
  std::vector<Cell> cells = rules.cells(played.landings.front().piece);

  Reason covered() const {
    const int holes = holes_in(played.first_board);
    // If the better placement leaves as many holes, they are the reason only if a blunder cannot mend them
    // too.
    const int with_better =
        std::min(holes_in(better.first_board), holes_in(is_blunder ? better.last_board : better.first_board));
    if (holes <= holes_in(before) || holes <= with_better) return {};
    const auto added_in = [&](Cell cell) {
      return holes_in(played.first_board, cell.x) - holes_in(before, cell.x);
    };
    const Cell worst = std::ranges::max(cells, {}, added_in);
    const int column = worst.x;
    // An overhang in one column, which a spin then uses up, may well have been built on purpose.
    const auto is_spin = [](const Clear& clear) { return clear.lines > 0 && clear.spin == Spin::full; };
    if (!is_blunder && added_in(worst) == holes - holes_in(before) &&
        std::ranges::any_of(played.clears, is_spin) && holes_in(played.last_board) <= holes_in(before))
      return {};
    int depth = 0;
    for (Cell cell{column, before.height_of(column)};
         cell.y < played.first_board.height_of(column) && std::ranges::count(cells, cell) == 0 &&
         before.blocked(cell + Cell{1, 0}) && before.blocked(cell - Cell{1, 0});
         ++cell.y)
      ++depth;
    return {depth >= 3 ? Kind::covered_well : Kind::covered_column, holes - holes_in(before), column};
  }

  Reason buried_hole() const {
    for (int y = before.height() - 1; y >= 0; --y) {
      for (int x = 0; x < before.columns(); ++x) {
        if (before.blocked({x, y}) || before.height_of(x) <= y) continue;
        const auto added = [&](const PlayedLine& line) {
          return static_cast<int>(
              std::ranges::count_if(rules.cells(line.landings.front().piece),
                                    [&](Cell cell) { return cell.x == x && cell.y > y; }));
        };
        return played.lines() == 0 && added(played) > added(better)
                   ? Reason{Kind::buried_hole, added(played), x}
                   : Reason{};
      }
    }
    return {};
  }

  Reason did_not_cancel() const {
    const int lines = std::min(observation.garbage, better.attack);
    return lines > 1 && played.attack == 0 ? Reason{Kind::did_not_cancel, lines} : Reason{};
  }

  Reason t_without_spin() const {
    const auto is_t = [&](const Landing& landing) { return rules.letter(landing.piece.kind) == 'T'; };
    const auto first_t = std::ranges::find_if(better.landings, is_t);
    if (!is_t(played.landings.front()) || played.clears.front().spin != Spin::none ||
        first_t == better.landings.end())
      return {};
    const Clear& clear = better.clears[first_t - better.landings.begin()];
    return clear.spin == Spin::full && clear.lines > 0 ? Reason{Kind::t_without_spin, clear.lines} : Reason{};
  }

  Reason broke_back_to_back() const {
    const bool broke = observation.streaks.chain > 0 && !played.keeps_chain && better.keeps_chain;
    return {broke && rules.rewards_back_to_back() ? Kind::broke_back_to_back : Kind::none};
  }

  Reason missed_clear() const {
    return better.lines() > played.lines() ? Reason{Kind::missed_clear, better.lines()} : Reason{};
  }

  Reason gave_up() const {
    if (played.difficult_clears() > 0 || better.difficult_clears() == 0) return {};
    const auto best = std::ranges::max_element(better.clears, {}, [](const Clear& clear) {
      return is_difficult_clear(clear.lines, clear.spin) ? clear.lines : 0;
    });
    if (best->lines >= quad_lines) return {Kind::gave_up_quad, best->lines};
    return {Kind::gave_up_spin, best->lines, 0,
            rules.letter(better.landings[best - better.clears.begin()].piece.kind)};
  }

  Reason too_high() const {
    const int height = played.first_board.height();
    const bool high = height > before.height() && height >= better.first_board.height() + 2 &&
                      2 * height >= rules.board.height;
    return high ? Reason{Kind::too_high, height} : Reason{};
  }

  Reason cliff() const {
    const auto growth = [&](Cell cell) {
      return cliff_at(played.first_board, cell.x) -
             std::max({2, cliff_at(before, cell.x), cliff_at(better.first_board, cell.x)});
    };
    const Cell worst = std::ranges::max(cells, {}, growth);
    return growth(worst) > 0 ? Reason{Kind::cliff, cliff_at(played.first_board, worst.x), worst.x} : Reason{};
  }

  /// Returns the first of those reasons that is true.
  Reason first_of(std::initializer_list<Reason (Comparison::*)() const> candidates) const {
    for (const auto candidate : candidates) {
      if (const Reason reason = (this->*candidate)()) return reason;
    }
    return {};
  }
};

}  // namespace

Aim aim_of(const Mode& mode) {
  if (mode.versus()) return Aim::attack;
  if (mode.counts_garbage()) return Aim::dig;
  return mode.ranked_by_time() ? Aim::speed : Aim::score;
}

int holes_added(const bot::Observation& observation, const Landing& played) {
  const bot::LockResult result(*observation.rules, observation.board, played.piece);
  return std::max(0, holes_in(result.board) - holes_in(observation.board));
}

Reason reason_for(const bot::Observation& observation, Aim aim, Grade grade, std::span<const Landing> played,
                  std::span<const Landing> better) {
  using C = Comparison;
  const Comparison comparison{
      observation, {observation, played}, {observation, better}, grade == Grade::blunder};
  // A sprinter may stack in any style, as long as nothing has to be dug out again.
  if (aim == Aim::speed) return comparison.covered();
  const Reason plain = aim == Aim::dig
                           ? comparison.first_of({&C::covered, &C::missed_clear})
                           : comparison.first_of({&C::covered, &C::did_not_cancel, &C::t_without_spin,
                                                  &C::broke_back_to_back, &C::missed_clear, &C::gave_up});
  const bool cleared_more = comparison.played.lines() > comparison.better.lines();
  return plain || cleared_more || grade != Grade::blunder
             ? plain
             : comparison.first_of({&C::buried_hole, &C::too_high, &C::cliff});
}

}  // namespace minowell::coach
