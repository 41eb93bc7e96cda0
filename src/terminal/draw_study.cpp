#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "terminal/draw.hpp"
#include "terminal/prompts.hpp"

namespace minowell::terminal {
namespace {

/// Writes a paragraph at the top of `room`, and cuts its lines off that.
void draw_paragraph(Grid& grid, const std::string& text, const Pen& pen, Rect& room) {
  for (const std::string& line : grid.lines_of(text, room.width)) grid.text(room.cut_top(1), line, pen);
}

/// Draws a remark at the top of `room`, and cuts its lines off that. It takes at least six, so that what is
/// under it seldom moves.
void draw_remark(Grid& grid, Hotspots& hotspots, const view::Remark& remark, Rect& room) {
  const int top = room.y;
  Rect line = room.cut_top(1);
  if (!remark.badge.empty()) {
    const std::string badge = ' ' + capitals(remark.badge) + ' ';
    const bool fits = grid.width_of(remark.label + badge) < line.width;
    grid.text(fits ? line.cut_right(grid.width_of(badge)) : room.cut_top(1), badge,
              {colour_of(remark.tone), {}, Weight::inverse});
  }
  grid.text(line, capitals(remark.label), {palette::logo});
  draw_paragraph(grid, remark.title, {palette::text, {}, Weight::bold}, room);
  draw_paragraph(grid, remark.text, {palette::quiet}, room);
  draw_paragraph(grid, remark.advice, {palette::good}, room);
  if (!remark.keys.empty()) {
    std::vector<view::Prompt> steps = remark.keys;
    for (view::Prompt& step : steps) step.keys = {'[' + step.keys.front() + ']'};
    const Prompts keys(grid, steps);
    keys.draw_lines(grid, hotspots, room.cut_top(keys.lines(room.width)), Align::left);
  }
  room.cut_top(std::max(0, top + 6 - room.y));
}

void draw_strip(Grid& grid, Hotspots& hotspots, const view::Strip& strip, Rect line) {
  const std::u32string_view eighths = grid.pick(U"▁▂▃▄▅▆▇█", U"__--==##");
  for (const int index : strip.shown_in(line.width)) {
    const view::Strip::Bar& bar = strip.bars[index];
    const Rect place = line.cut_left(1);
    const Colour ink = bar.tone == view::Tone::quiet ? palette::garbage : colour_of(bar.tone);
    hotspots.push_back({place, {view::Strip::id, index}});
    grid.put({place.x, place.y},
             index == strip.chosen ? grid.pick(U"◆", U"^") : eighths.substr(std::lround(7 * bar.height), 1),
             {index == strip.chosen ? palette::text : ink});
  }
}

}  // namespace

void draw_study(Grid& grid, Hotspots& hotspots, const view::Study& study,
                const std::vector<view::Prompt>& prompts, Rect room) {
  // A board with its panels is 40 columns wide, and twice that where there are lines for larger cells.
  constexpr int widest_column = 44;
  const bool large = room.height >= 48 && room.width >= 84 + widest_column;
  room = room.centred(std::min(room.width, (large ? 84 : 46) + widest_column),
                      std::min(room.height, large ? 52 : 28));
  if (study.strip) draw_strip(grid, hotspots, *study.strip, room.cut_bottom(1).inset(1, 0));
  Rect column = room.cut_right(std::clamp(room.width - 40, 28, widest_column));
  draw_narrow_stage(grid, study.stage, room);

  const bool roomy = column.height > 24;
  column.cut_left(2);
  column.cut_right(study.strip ? 1 : 0);
  const Prompts guide(grid, prompts);
  guide.draw_lines(grid, hotspots, column.cut_bottom(std::min(guide.lines(column.width), roomy ? 6 : 4)),
                   Align::left);
  grid.text(column.cut_top(1), study.title, {palette::text, {}, Weight::bold});
  draw_paragraph(grid, study.subtitle, {palette::quiet}, column);
  column.cut_top(1);
  draw_remark(grid, hotspots, study.remark, column);
  column.cut_top(roomy ? 1 : 0);
  column.cut_bottom(1);
  // Blocks leave their first two columns to the mark of the focus.
  if (column.height >= 5)
    draw_blocks(grid, hotspots, study.blocks, {column.x - 2, column.y, column.width + 2, column.height},
                roomy ? 1 : 0);
}

}  // namespace minowell::terminal
