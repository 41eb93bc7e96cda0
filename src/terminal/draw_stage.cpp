#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "engine/rules.hpp"
#include "terminal/draw.hpp"
#include "terminal/prompts.hpp"
#include "view/wrap.hpp"

namespace minowell::terminal {
namespace {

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
  bool halves = false;
  /// Where even half blocks leave too little room, this is lowered to drop the last previews.
  int max_slots = max_previews;

  int width() const {
    int width = panels.empty() ? 0 : panel_width;
    for (const view::Panel& panel : panels) {
      if (const auto* guide = std::get_if<view::Guide>(&panel)) {
        width = std::max(width, Prompts(grid, guide->prompts).column_size().x);
      } else if (const auto* pieces = std::get_if<view::Pieces>(&panel)) {
        width = std::max(width, 2 * pieces->slot_size.x);
      }
    }
    return width;
  }
  int width_with_gutter() const { return panels.empty() ? 0 : width() + gutter; }

  int height(const view::Pieces& panel) const {
    return std::min(panel.slots, max_slots) * (characters_for(panel.slot_size, halves).y + 1);
  }
  static int height(const view::Counts& panel) {
    return 1 + std::min(12, static_cast<int>(panel.pieces.size()));
  }
  static int height(const view::Figure& figure) { return figure.progress ? 3 : 2; }
  static int height(const view::Callout& /*callout*/) { return 3; }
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
    const Cell slot = characters_for(panel.slot_size, halves);
    for (const std::vector<view::Tile>& tiles : panel.pieces) {
      const Cell size = characters_for(view::size_of(tiles), halves);
      Rect place = rect.cut_top(slot.y).cut_top(size.y);
      if (align == Align::right) place = place.cut_right(size.x);
      draw_tiles(grid, skin, tiles, place, halves);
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
      for (const std::string& line :
           wrapped(text, [&](auto& part) { return grid.width_of(part) <= rect.width; })) {
        grid.text(rect.cut_top(1), line, pen, align);
      }
    };
    write(capitals(callout.lead), {palette::logo, {}, Weight::bold});
    write(capitals(callout.name), {skin.value, {}, Weight::bold});
    for (const std::string& note : callout.notes) write(note, {skin.accent()});
  }

  static void draw(const view::Gap& /*gap*/, const Rect& /*rect*/) {}
  void draw(const view::Guide& guide, const Rect& rect) const {
    Prompts(grid, guide.prompts).draw_column(grid, hotspots, rect, skin.guide, skin.guide);
  }

  void draw(Rect rect) {
    halves = height() > rect.height && grid.capabilities().half_blocks();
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
  const int beside = left.width_with_gutter() + right.width_with_gutter() + 2 * margin;
  const BoardFit fit = fit_board(grid, stage.board, {room.width - beside, room.height});
  const int width = fit.size.x + beside;
  const int height = std::min(room.height, std::max({fit.size.y, left.height(), right.height()}));

  // The key guide goes below the board if there are lines to spare, and otherwise beside it.
  const Prompts prompts(grid, stage.guide);
  const int lines = prompts.lines(room.width - 2);
  const int column = prompts.column_size().x + gutter;
  const bool below = height + lines <= room.height || width + column > room.width;
  Rect guide = below ? room.cut_bottom(std::min(lines, room.height - height)) : Rect{};
  Rect all = room.centred(width + (below ? 0 : column), height);
  if (below) {
    guide.y = std::min(guide.y, all.bottom() + 2);
  } else {
    guide = all.cut_right(column).cut_right(column - gutter).cut_bottom(prompts.column_size().y + 1);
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
  return draw_stage(grid, hotspots, stage, room, show_guide, StageSpacing{});
}

void draw_narrow_stage(Grid& grid, const view::Stage& stage, Rect room) {
  Hotspots none;
  draw_stage(grid, none, stage, room, false, {8, 1, 1, 0});
}

void draw_duel(Grid& grid, const view::Duel& duel, Rect room) {
  room = room.centred(std::min(room.width, 88), room.height);
  // The panels of the two sides must not run together. At 80 columns, the gap has to come from their gutters.
  const int half = room.width / 2 - 1;
  const int gutter = half < 40 ? 0 : 1;
  Hotspots none;
  draw_stage(grid, none, duel.sides[0], room.cut_left(half), false, {8, 1, gutter, 0});
  draw_stage(grid, none, duel.sides[1], room.cut_right(half), false, {8, gutter, 1, 0});
}

}  // namespace minowell::terminal
