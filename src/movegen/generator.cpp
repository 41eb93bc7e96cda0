#include "movegen/generator.hpp"

#include "movegen/geometry.hpp"

namespace minowell::movegen {
namespace {

using Corners = std::array<std::uint64_t, Stack::width>;

std::uint64_t column_moved(const Corners& corners, int x, Cell by) {
  if (x - by.x < 0 || x - by.x >= Stack::width) return 0;
  return by.y >= 0 ? corners[x - by.x] << by.y : corners[x - by.x] >> -by.y;
}

void spread(Corners& reached, const Corners& room) {
  for (Corners before{}; before != reached;) {
    before = reached;
    for (int x = 0; x < Stack::width; ++x) {
      reached[x] |= (column_moved(reached, x, {1, 0}) | column_moved(reached, x, {-1, 0})) & room[x];
      std::uint64_t open = room[x];
      for (unsigned step = 1; step < 64; step *= 2) {
        reached[x] |= reached[x] >> step & open;
        open &= open >> step;
      }
    }
  }
}

}  // namespace

void generate(const Stack& stack, Tetromino piece, int entry_row, bool spins,
              std::vector<Placement>& placements) {
  Corners empty{};
  for (int x = 0; x < Stack::width; ++x)
    empty[x] = ~stack.columns[x] & ((std::uint64_t{1} << Stack::rows) - 1);
  std::array<Corners, 4> room{}, reached{}, turned{}, last{}, stepped{};
  for (int turns = 0; turns < state_count(piece); ++turns) {
    room[turns].fill(~std::uint64_t{0});
    for (const Cell cell : shape_of(piece, turns))
      for (int x = 0; x < Stack::width; ++x) room[turns][x] &= column_moved(empty, x, Cell{} - cell);
  }
  reached[0][entry_column(piece)] = room[0][entry_column(piece)] & std::uint64_t{1} << entry_row;
  stepped[0] = reached[0];
  for (std::array<Corners, 4> done{}; done != reached;) {
    for (int from = 0; from < state_count(piece); ++from) {
      if (done[from] == reached[from]) continue;
      spread(reached[from], room[from]);
      done[from] = reached[from];
      if (piece == Tetromino::o) break;
      for (const int to : {(from + 1) % 4, (from + 3) % 4}) {
        Corners waiting = reached[from];
        const auto kicks = kicks_of(piece, from, to);
        for (const Cell& kick : kicks) {
          for (int x = 0; x < Stack::width; ++x) {
            const std::uint64_t arrived = column_moved(waiting, x, kick) & room[to][x];
            reached[to][x] |= arrived;
            (&kick == &kicks.back() ? last : turned)[to][x] |= arrived;
          }
          for (int x = 0; x < Stack::width; ++x) waiting[x] &= ~column_moved(room[to], x, Cell{} - kick);
        }
      }
    }
  }
  for (int turns = 0; turns < shape_count(piece); ++turns) {
    const Cell corner = corner_of(piece, turns);
    for (int x = 0; x < Stack::width; ++x) {
      std::uint64_t resting =
          (reached[turns][x] | reached[(turns + shape_count(piece)) % 4][x]) & ~(room[turns][x] << 1U);
      for (; resting != 0; resting &= resting - 1) {
        const int y = std::countr_zero(resting);
        const Cell centre = Cell{x, y} - corner;
        const auto add = [&](Spin spin) {
          placements.push_back({piece, static_cast<std::uint8_t>(turns), static_cast<std::uint8_t>(centre.x),
                                static_cast<std::uint8_t>(centre.y), spin});
        };
        if (!spins || piece != Tetromino::t) {
          add(Spin::none);
          continue;
        }
        const Cell stem = cells_of(piece, turns)[3];
        const Cell across{stem.y, stem.x};
        const auto blocked = [&](Cell cell) {
          return (column_moved(empty, 0, Cell{} - cell) & 1U) == 0 ? 1 : 0;
        };
        const int front = blocked(centre + stem + across) + blocked(centre + stem - across);
        const bool wedged = front + blocked(centre - stem + across) + blocked(centre - stem - across) >= 3;
        const auto has = [&](std::uint64_t column) { return (column >> y & 1U) != 0; };
        const Corners& own = reached[turns];
        if (!wedged || has(stepped[turns][x] | own[x] >> 1U | column_moved(own, x, {1, 0}) |
                           column_moved(own, x, {-1, 0})))
          add(Spin::none);
        if (wedged && front < 2 && has(turned[turns][x])) add(Spin::mini);
        if (wedged && (has(last[turns][x]) || (front == 2 && has(turned[turns][x])))) add(Spin::full);
      }
    }
  }
}

}  // namespace minowell::movegen
