#include "play/panel_balance.hpp"

#include <algorithm>

namespace minowell {
namespace {

/// Heights are in cells of a preview, and only roughly those of either front end.
constexpr double room_beside_the_board = 25;

struct PanelHeight {
  double operator()(const view::Pieces& panel) const { return 1.5 + panel.slots * (panel.slot_size.y + 0.7); }
  double operator()(const view::Counts& panel) const {
    return 1.5 + 2 * static_cast<double>(panel.pieces.size());
  }
  double operator()(const view::Figure& /*figure*/) const { return 3; }
  double operator()(const view::Callout& /*callout*/) const { return 4.5; }
  double operator()(const view::Guide& guide) const { return static_cast<double>(guide.hints.size()); }
  double operator()(const view::Gap& /*gap*/) const { return 0; }
};

double height_of(const std::vector<view::Panel>& column) {
  double height = 0;
  for (const view::Panel& panel : column) height += std::visit(PanelHeight{}, panel);
  return height;
}

void relieve(view::Stage& stage, std::vector<view::Panel>& column, std::vector<view::Panel>& other) {
  if (height_of(column) <= room_beside_the_board) return;
  const auto guide = std::ranges::find_if(
      column, [](const view::Panel& panel) { return std::holds_alternative<view::Guide>(panel); });
  if (guide != column.end()) {
    stage.guide = std::get<view::Guide>(*guide).hints;
    column.erase(guide);
  }
  const auto first_moved = std::ssize(other);
  while (!column.empty() && std::holds_alternative<view::Figure>(column.back()) &&
         height_of(other) + std::visit(PanelHeight{}, column.back()) < height_of(column)) {
    other.insert(other.begin() + first_moved, std::move(column.back()));
    column.pop_back();
  }
}

}  // namespace

void relieve_crowded_columns(view::Stage& stage) {
  relieve(stage, stage.left, stage.right);
  relieve(stage, stage.right, stage.left);
}

}  // namespace minowell
