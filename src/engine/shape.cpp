#include "engine/shape.hpp"

#include <algorithm>
#include <utility>

namespace minowell {
namespace {

std::optional<Junction> find_junction(const std::vector<Cell>& cells) {
  constexpr std::array<Cell, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  for (const Cell centre : cells) {
    const auto open = [&](Cell side) { return std::ranges::find(cells, centre + side) == cells.end(); };
    if (std::ranges::count_if(sides, open) == 1) {
      return Junction{centre, Cell{} - *std::ranges::find_if(sides, open)};
    }
  }
  return std::nullopt;
}

}  // namespace

Shape::Shape(std::vector<Cell> cells)
    : cells_(std::move(cells)), low_(cells_.front()), high_(low_), junction_(find_junction(cells_)) {
  for (const Cell cell : cells_) {
    low_ = {std::min(low_.x, cell.x), std::min(low_.y, cell.y)};
    high_ = {std::max(high_.x, cell.x), std::max(high_.y, cell.y)};
  }
  for (const Cell cell : cells_) rows_.at(cell.y - low_.y) |= 1U << (cell.x - low_.x);
}

}  // namespace minowell
