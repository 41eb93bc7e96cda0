#include <algorithm>

#include "paint/panels.hpp"
#include "paint/prompts.hpp"

namespace minowell::paint {
namespace {

constexpr double tools_width = 216;
constexpr double caption_line = 21;
/// A list of tools keeps this much room under it, for a caption of three lines.
constexpr double caption_room = 3 * caption_line + 20;

double usual_tool_height(std::size_t tools) {
  return tools > 10 ? 30 : 33;
}

/// Paints a caption at the bottom of `room`, in as many lines as fit there.
void paint_caption(PaintContext& context, const std::string& caption, Box room) {
  const std::vector<view::Block> note{view::Note{caption, view::Tone::accent}};
  const double height = blocks_height(context, note, MenuStyle::inside_card, room.width);
  paint_blocks(context, note, MenuStyle::inside_card, room.cut_bottom(std::min(height, room.height)));
}

void paint_tool_list(PaintContext& context, const std::vector<view::Tool>& tools, const std::string& caption,
                     Box box) {
  Canvas& canvas = context.canvas;
  const auto count = static_cast<double>(tools.size());
  const double line_height =
      std::clamp((box.height - 20 - caption_room) / count, canvas.touched() ? 30.0 : 24.0,
                 canvas.touched() ? 52.0 : usual_tool_height(tools.size()));
  Box under = box;
  box = under.cut_top(line_height * count + 20);
  canvas.fill_round(box, 12, {palette::card});
  box = box.inset(10);
  for (const auto& [prompt, state] : tools) {
    Box line = box.cut_top(line_height);
    if (context.add_prompt_hotspot(prompt, line))
      canvas.fill_round(line, 7, {plate_colour(MenuStyle::inside_card)});
    line = line.inset(6, 0);
    for (const std::string& key : prompt.keys) {
      paint_keycap(canvas, key, line.cut_right(keycap_width(canvas, key)));
      line.cut_right(8);
    }
    const TextStyle style{13, Face::bold, palette::quiet, Align::right};
    canvas.text(line.cut_right(canvas.width_of(state, style)), state, style);
    canvas.text(line, prompt.label, {14});
  }
  paint_blocks(context, {view::Note{caption, view::Tone::accent}}, MenuStyle::cards, under.inset(16, 10));
}

/// Paints the tools that can be clicked as buttons at the bottom of `room`, and cuts their height off that.
void paint_tool_buttons(PaintContext& context, std::vector<view::Tool> tools, bool one_row, Box& room) {
  constexpr int per_row = 4;
  constexpr double button_height = 44;
  Canvas& canvas = context.canvas;
  std::erase_if(tools, [](const view::Tool& tool) { return !tool.prompt.on_click; });
  // A finger also needs the buttons that move the piece, and finds the other tools in the menu.
  if (one_row && std::ssize(tools) > per_row) tools.resize(per_row);
  const int rows = (static_cast<int>(tools.size()) + per_row - 1) / per_row;
  const Box grid = room.cut_bottom(rows * button_height);
  for (int index = 0; const auto& [prompt, state] : tools) {
    const auto [row, column] = std::div(index++, per_row);
    Box button =
        Box{grid.x, grid.y + row * button_height, grid.width, button_height - 4}.column(column, per_row, 4);
    canvas.fill_round(button, 8,
                      {context.add_prompt_hotspot(prompt, button) ? palette::raised : palette::card});
    button = button.inset(4, 3);
    const std::string under =
        prompt.keys.empty() ? state : prompt.keys.front() + (state.empty() ? "" : "  " + state);
    canvas.text(button.cut_top(under.empty() ? button.height : 19), prompt.label,
                {13, Face::bold, palette::text, Align::centre});
    canvas.text(button, under, {11.5, Face::regular, palette::quiet, Align::centre});
  }
}

/// Paints the figures across the top, since the columns beside the board have room only for pieces.
BoardLayout paint_tall_stage(PaintContext& context, const view::Stage& stage, const view::View& view,
                             Box room) {
  constexpr double figure_row = 50;
  Canvas& canvas = context.canvas;
  const Skin& skin = stage.board.skin;
  if (skin.sheet) canvas.fill_round(room.inset(-6, -2), 12, {*skin.sheet});
  std::vector<view::Figure> figures;

  for (const std::vector<view::Panel>* const column : {&stage.right, &stage.left}) {
    for (const view::Panel& panel : *column) {
      if (const auto* const figure = std::get_if<view::Figure>(&panel)) figures.push_back(*figure);
    }
  }
  const std::size_t per_row = figures.size() <= 4 ? 4 : (figures.size() + 1) / 2;
  // A drill's figures come and go with its caption, and the board must keep its size.
  Box strip = room.cut_top(
      figure_row * (figures.size() > per_row || (stage.tools.empty() && !view.caption.empty()) ? 2 : 1));
  if (figures.empty()) room.cut_top(-strip.height);
  for (std::span<const view::Figure> rest = figures; !rest.empty();
       rest = rest.subspan(std::min(per_row, rest.size()))) {
    const std::size_t count = std::min(per_row, rest.size());
    const double share = static_cast<double>(count) / static_cast<double>(std::min(per_row, figures.size()));
    paint_figure_row(canvas, rest.first(count), skin,
                     strip.cut_top(figure_row).centred(strip.width * share, figure_row));
  }
  return paint_panelled_board(context, stage, room, {56, 5, 0});
}

}  // namespace

void paint_stage(PaintContext& context, const view::Stage& stage, const view::View& view, Box room) {
  Canvas& canvas = context.canvas;
  const bool has_tools = !stage.tools.empty();
  Box tools;
  if (canvas.tall()) {
    paint_tool_buttons(context, stage.tools, view.touch && !view.touch->buttons.empty(), room);
    // A caption may come and go beside tools, and then the board must keep its size.
    if (has_tools || !view.caption.empty())
      paint_caption(context, view.caption, room.cut_bottom(2 * caption_line + 4).inset(4, 2));
  } else if (has_tools) {
    room = room.centred(std::min(room.width, 1040.0), room.height);
    tools = room.cut_right(tools_width + 10).cut_right(tools_width);
  } else if (!view.caption.empty()) {
    canvas.text(room.cut_bottom(30).cut_bottom(22), view.caption,
                {16, Face::regular, palette::accent, Align::centre});
  }
  const BoardLayout layout =
      canvas.tall() ? paint_tall_stage(context, stage, view, room)
                    : paint_panelled_board(context, stage, room, {.callout_reach = has_tools ? 30.0 : 70.0});
  if (has_tools && !canvas.tall()) {
    // The tools line up with the board, as far as they leave room for a caption.
    const double wanted =
        usual_tool_height(stage.tools.size()) * static_cast<double>(stage.tools.size()) + 20 + caption_room;
    tools.cut_top(std::clamp(layout.inside.y - tools.y, 0.0, std::max(0.0, tools.height - wanted)));
    paint_tool_list(context, stage.tools, view.caption, tools);
  }
  for (int y = 0; stage.board.clickable && y < stage.board.rows; ++y) {
    for (int x = 0; x < stage.board.columns; ++x)
      context.hotspots.push_back({layout.box_of({x, y}), {.cell = Cell{x, y}}});
  }
}

}  // namespace minowell::paint
