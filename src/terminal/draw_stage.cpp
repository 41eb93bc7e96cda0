#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "engine/rules.hpp"
#include "terminal/draw.hpp"
#include "terminal/prompts.hpp"

namespace minowell::terminal {
namespace {

constexpr int largest_scale = 4;

struct StageSpacing {
  int panel_width = 12;
  int left_gutter = 2;
  int right_gutter = 2;
  int sheet_margin = 2;
};

/// This painter measures and draws the panels on one side of the board.
struct Column {
  Grid& grid;
  Hotspots& hotspots;
  const Skin& skin;
  const std::vector<view::Panel>& panels;
  Align align;
  int panel_width;
  int gutter;
  /// Pieces are drawn at the board's scale, unless they would not fit.
  int scale = 1;
  int widest_scale = 1;
  /// Where even half blocks leave too little room, this is lowered to drop the last previews.
  int max_slots = max_previews;

  int width() const {
    int width = panels.empty() ? 0 : panel_width;
    for (const view::Panel& panel : panels) {
      if (const auto* guide = std::get_if<view::Guide>(&panel)) {
        width = std::max(width, Prompts(grid, guide->prompts).column_size().x);
      } else if (const auto* pieces = std::get_if<view::Pieces>(&panel)) {
        width = std::max(width, 2 * widest_scale * pieces->slot_size.x);
      }
    }
    return width;
  }
  int width_with_gutter() const { return panels.empty() ? 0 : width() + gutter; }

  int height(const view::Pieces& panel) const {
    return std::min(panel.slots, max_slots) * (characters_for(panel.slot_size, scale).y + 1);
  }
  static int height(const view::Counts& panel) {
    return 1 + std::min(12, static_cast<int>(panel.pieces.size()));
  }
  static int height(const view::Figure& figure) { return figure.progress ? 3 : 2; }
  static int height(const view::Callout& /*callout*/) { return 3; }
  int height(const view::Palette& panel) const {
    return 1 + (static_cast<int>(panel.tiles.size()) + panel_width / 4 - 1) / (panel_width / 4);
  }
  static int height(const view::Gap& /*gap*/) { return -1; }
  static int height(const view::Guide& guide) { return static_cast<int>(guide.prompts.size()); }

  int height() const {
    int total = -1;
    for (const auto& panel : panels)
      total += 1 + std::visit([this](auto& p) { return this->height(p); }, panel);
    return total;
  }

  void draw(const view::Pieces& panel, Rect rect) const {
    grid.text(rect.cut_top(1), capitals(panel.label), {skin.label}, align);
    const Cell slot = characters_for(panel.slot_size, scale);
    for (const std::vector<view::Tile>& tiles : panel.pieces) {
      const Cell size = characters_for(view::size_of(tiles), scale);
      Rect place = rect.cut_top(slot.y).cut_top(size.y);
      if (align == Align::right) place = place.cut_right(size.x);
      draw_tiles(grid, skin, tiles, place, scale);
      rect.cut_top(1);
    }
  }

  void draw(const view::Counts& panel, Rect rect) const {
    grid.text(rect.cut_top(1), capitals(panel.label), {skin.label}, align);
    for (const auto& [tiles, count] : panel.pieces) {
      Rect line = rect.cut_top(1);
      line = align == Align::right ? line.cut_right(7) : line.cut_left(7);
      grid.text(line, std::string(1, tiles.front().letter), {tiles.front().colour, {}, Weight::bold});
      grid.text(line, count, {skin.value}, Align::right);
    }
  }

  void draw(const view::Figure& figure, Rect rect) const {
    const Colour colour = colour_of(figure, skin);
    grid.text(rect.cut_top(1), capitals(figure.label), {colour != skin.value ? colour : skin.label}, align);
    grid.text(rect.cut_top(1), figure.value, {colour, {}, Weight::bold}, align);
    if (!figure.progress || rect.height == 0) return;
    const Rect bar = align == Align::right ? rect.cut_right(10) : rect.cut_left(10);
    draw_bar(grid, bar, *figure.progress, skin.sheet ? colour : palette::accent);
  }

  void draw(const view::Callout& callout, Rect rect) const {
    const auto write = [&](const std::string& text, const Pen& pen) {
      for (const std::string& line : grid.lines_of(text, rect.width)) {
        grid.text(rect.cut_top(1), line, pen, align);
      }
    };
    write(callout.badge, {skin.accent(), {}, Weight::bold});
    write(capitals(callout.lead), {skin.legible(palette::logo), {}, Weight::bold});
    write(capitals(callout.name), callout.colour ? Pen{skin.legible(*callout.colour), {}, Weight::inverse}
                                                 : Pen{skin.value, {}, Weight::bold});
    for (const std::string& note : callout.notes) write(note, {skin.value});
  }

  void draw(const view::Palette& panel, Rect rect) const {
    grid.text(rect.cut_top(1), capitals(panel.label), {skin.label}, align);
    rect = align == Align::right ? rect.cut_right(panel_width) : rect;
    for (int index = 0; const view::Tile& tile : panel.tiles) {
      const auto [row, column] = std::div(index, panel_width / 4);
      const Rect place{rect.x + 4 * column, rect.y + row, 4, 1};
      if (row >= rect.height) return;
      hotspots.push_back({place, {view::Palette::id, index}});
      if (index++ == panel.chosen) grid.put({place.x, place.y}, U"[  ]", {skin.accent(), {}, Weight::bold});
      draw_tiles(grid, {.board = skin.board, .patterns = true}, {&tile, 1}, place.inset(1, 0), 1);
    }
  }

  static void draw(const view::Gap& /*gap*/, const Rect& /*rect*/) {}
  void draw(const view::Guide& guide, const Rect& rect) const {
    Prompts(grid, guide.prompts).draw_column(grid, hotspots, rect, skin.guide, skin.guide);
  }

  void draw(Rect rect) {
    while (height() > rect.height && scale > (grid.capabilities().half_blocks() ? half_scale : 1)) --scale;
    while (height() > rect.height && max_slots > 1) --max_slots;
    int spare = std::max(0, rect.height - height());
    for (const view::Panel& panel : panels) {
      const int extra = view::stretches(panel) ? std::exchange(spare, 0) : 0;
      std::visit(
          [&, this](const auto& shape) { this->draw(shape, rect.cut_top(this->height(shape) + extra + 1)); },
          panel);
    }
  }
};

Rect draw_stage(Grid& grid, Hotspots& hotspots, const view::Stage& stage, Rect room, bool show_guide,
                const StageSpacing& spacing) {
  const int gutter = spacing.right_gutter;
  const Skin& skin = stage.board.skin;
  Column left{grid,
              hotspots,
              skin,
              stage.left,
              skin.card ? Align::right : Align::left,
              spacing.panel_width,
              spacing.left_gutter};
  Column right{grid, hotspots, skin, stage.right, Align::left, spacing.panel_width, gutter};

  const int margin = skin.sheet ? spacing.sheet_margin : 0;
  // Larger cells need wider panels, so each scale is tried with the panels that it would have.
  int beside = 0;
  BoardFit fit;
  for (int scale = largest_scale; scale >= 1; --scale) {
    left.widest_scale = right.widest_scale = scale;
    beside = left.width_with_gutter() + right.width_with_gutter() + 2 * margin;
    fit = fit_board(grid, stage.board, {room.width - beside, room.height - (scale > 1 ? 2 : 0)}, scale);
    if (fit.scale == scale) break;
  }
  left.scale = right.scale = fit.scale;
  const int width = fit.size.x + beside;
  const int height = std::min(room.height, std::max({fit.size.y, left.height(), right.height()}));

  // The key guide goes below the board if there are lines to spare and no tools, and otherwise beside it.
  const Prompts prompts(grid, stage.guide);
  const int lines = prompts.lines(room.width - 2);
  const int column = prompts.column_size().x + gutter;
  const bool below = (stage.tools.empty() && height + lines <= room.height) || width + column > room.width;
  Rect guide = below ? room.cut_bottom(std::min(lines, room.height - height)) : Rect{};
  Rect all = room.centred(width + (below ? 0 : column), height);
  if (below) {
    guide.y = std::min(guide.y, all.bottom() + 2);
  } else {
    guide = all.cut_right(column).cut_right(column - gutter);
    guide = stage.tools.empty()
                ? guide.cut_bottom(prompts.column_size().y + 1)
                : Rect{guide.x, std::max(room.y, std::min(guide.y, room.bottom() - prompts.column_size().y)),
                       guide.width, prompts.column_size().y};
  }
  if (show_guide && below) prompts.draw_lines(grid, hotspots, guide.inset(1, 0), Align::centre);
  if (show_guide && !below) prompts.draw_column(grid, hotspots, guide, palette::text, palette::quiet);

  if (skin.sheet) grid.fill(all.inset(0, room.height - height >= 2 ? -1 : 0), *skin.sheet);
  all = all.inset(margin, 0);
  left.draw(all.cut_left(left.width_with_gutter()).cut_left(left.width()));
  right.draw(all.cut_right(right.width_with_gutter()).cut_right(right.width()));
  std::ranges::copy(draw_board(grid, stage.board, fit, {all.x, all.centred(0, fit.size.y).y}),
                    std::back_inserter(hotspots));
  return all;
}

}  // namespace

Rect draw_stage(Grid& grid, Hotspots& hotspots, const view::Stage& stage, Rect room, bool show_guide) {
  if (stage.tools.empty()) return draw_stage(grid, hotspots, stage, room, show_guide, StageSpacing{});
  // The tools take the key guide's place, and the game's own keys follow them as far as there is room.
  std::vector<view::Prompt> prompts;
  for (const auto& [prompt, state] : stage.tools) {
    prompts.push_back(prompt);
    if (!state.empty()) prompts.back().label += ": " + state;
  }
  const int spare_lines = room.height - static_cast<int>(prompts.size()) - 2;
  if (!stage.guide.empty() && std::ssize(stage.guide) <= spare_lines) {
    prompts.emplace_back();
    prompts.insert(prompts.end(), stage.guide.begin(), stage.guide.end());
  }
  view::Stage with_tools = stage;
  with_tools.guide = std::move(prompts);
  return draw_stage(grid, hotspots, with_tools, room, show_guide, StageSpacing{});
}

Rect draw_narrow_stage(Grid& grid, const view::Stage& stage, Rect room, Cell gutters) {
  Hotspots none;
  return draw_stage(grid, none, stage, room, false, {8, gutters.x, gutters.y, 0});
}

}  // namespace minowell::terminal
