#include "analysis/blueprint.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace minowell {

Blueprint::Blueprint(const movegen::Stack& given, std::span<const movegen::Placement> line, Reach reach)
    : Blueprint(given, std::move(reach)) {
  for (const movegen::Placement placement : line) add({placement.piece, placement.cells()}, all());
}

void Blueprint::add(Part part, Parts after) {
  assert(parts_.size() < most_parts);
  const std::uint64_t cleared = full_rows(after);
  for (Cell& cell : part.cells) {
    for (int row = 0; row <= cell.y; ++row) cell.y += static_cast<int>(cleared >> row & 1U);
  }
  of_kind_[part.piece] |= Parts{1} << parts_.size();
  parts_.push_back(part);
  ready_.clear();
}

void Blueprint::demand_spin(std::size_t part, int lines) {
  parts_.at(part).spin_lines = lines;
  ready_.clear();
}

Blueprint Blueprint::mirrored() const {
  constexpr std::string_view images = "IOTZSLJ";
  Blueprint image(given_, reach_);
  std::ranges::reverse(image.given_.columns);
  for (Part part : parts_) {
    part.piece = movegen::tetromino_of(images[ordinal(part.piece)]).value();
    for (Cell& cell : part.cells) cell.x = movegen::Stack::width - 1 - cell.x;
    image.add(part, 0);
  }
  return image;
}

Blueprint Blueprint::under(Reach reach) const {
  Blueprint other = *this;
  other.reach_ = std::move(reach);
  other.ready_.clear();
  return other;
}

int Blueprint::step_after(Parts placed) const {
  if (parts_.empty()) return 0;
  return parts_[std::min<std::size_t>(std::countr_one(placed), parts_.size() - 1)].step;
}

movegen::Stack Blueprint::cells_of(Parts placed) const {
  movegen::Stack stack = given_;
  for (; placed != 0; placed &= placed - 1) {
    for (const Cell cell : parts_[std::countr_zero(placed)].cells) stack.fill(cell);
  }
  return stack;
}

std::uint64_t Blueprint::full_rows(Parts placed) const {
  return cells_of(placed).full_rows();
}

movegen::Stack Blueprint::stack_after(Parts placed) const {
  movegen::Stack stack = cells_of(placed);
  stack.clear(stack.full_rows());
  return stack;
}

Blueprint::Cells Blueprint::cells_after(std::size_t part, Parts placed) const {
  const std::uint64_t cleared = full_rows(placed);
  Cells cells = parts_.at(part).cells;
  for (Cell& cell : cells) cell.y -= std::popcount(cleared & ((std::uint64_t{1} << cell.y) - 1));
  return cells;
}

std::vector<std::string> Blueprint::picture() const {
  const int height = cells_of(all()).height();
  std::vector<std::string> rows(height, std::string(movegen::Stack::width, Board::empty_cell));
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < movegen::Stack::width; ++x) {
      if (given_.filled({x, y})) rows[y][x] = Board::garbage_cell;
    }
  }
  for (const Part& part : parts_) {
    for (const Cell cell : part.cells) rows[cell.y][cell.x] = letter_of(part.piece);
  }
  std::ranges::reverse(rows);
  return rows;
}

std::optional<movegen::Placement> Blueprint::placement_of(std::size_t part, Parts placed) const {
  const movegen::Stack stack = stack_after(placed);
  const Cells cells = cells_after(part, placed);
  const auto is_supported = [&](Cell cell) { return cell.y == 0 || stack.filled(cell + one_down); };
  if (std::ranges::none_of(cells, is_supported)) return std::nullopt;

  const Part& wanted = parts_[part];
  std::vector<movegen::Placement> placements;
  reach_.generate(stack, wanted.piece, wanted.piece == movegen::Tetromino::t, placements);
  std::optional<movegen::Placement> best;
  for (const movegen::Placement placement : placements) {
    const auto is_wanted = [&](Cell cell) { return std::ranges::find(cells, cell) != cells.end(); };
    if (std::ranges::all_of(placement.cells(), is_wanted) && (!best || placement.spin > best->spin))
      best = placement;
  }
  if (!best || wanted.spin_lines == 0) return best;
  const bool spins = best->spin == Spin::full && movegen::Stack(stack).place(*best) == wanted.spin_lines;
  return spins ? best : std::nullopt;
}

Blueprint::Parts Blueprint::ready(Parts placed) {
  const auto [entry, is_new] = ready_.try_emplace(placed);
  for (Parts left = is_new ? all() & ~placed : 0; left != 0; left &= left - 1) {
    const int part = std::countr_zero(left);
    if (parts_[part].step == step_after(placed) && placement_of(part, placed))
      entry->second |= Parts{1} << part;
  }
  return entry->second;
}

void Blueprint::advance(std::span<const Progress> from, movegen::Tetromino piece, std::vector<Progress>& to) {
  to.clear();
  if (from.empty()) to.push_back({0, piece});
  for (const auto [placed, spare] : from) {
    const Parts can_come = ready(placed);
    for (const auto& [played, kept] : {std::pair{spare, piece}, std::pair{piece, spare}}) {
      for (Parts parts = can_come & of_kind_[played]; parts != 0; parts &= parts - 1) {
        const Progress next{placed | Parts{1} << std::countr_zero(parts), kept};
        if (std::ranges::find(to, next) == to.end()) to.push_back(next);
      }
    }
  }
}

bool Blueprint::is_within_reach(Progress progress) {
  const Parts left = all() & ~progress.placed;
  return left == 0 || (std::has_single_bit(left) && ready(progress.placed, progress.spare) != 0);
}

bool Blueprint::can_finish(Parts placed, std::span<const movegen::Tetromino> queue) {
  if (placed == all() || queue.empty()) return placed == all();
  std::vector<Progress> stages{{placed, queue.front()}};
  std::vector<Progress> next;
  for (queue = queue.subspan(1); !stages.empty(); queue = queue.subspan(1)) {
    if (std::ranges::any_of(stages, [this](Progress stage) { return is_within_reach(stage); })) return true;
    if (queue.empty()) break;
    advance(stages, queue.front(), next);
    std::swap(stages, next);
  }
  return false;
}

}  // namespace minowell
