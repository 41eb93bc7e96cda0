#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "paint/paint.hpp"

namespace minowell::paint {
namespace {

constexpr double panel_gap = 14;
constexpr double label_height = 22;
constexpr double guide_line = 21;
constexpr double callout_height = 96;
/// This limits how far the panels spread beside a short board in a tall window.
constexpr double tallest_column = 510;

/// This painter measures and paints the panels on one side of the board.
struct Column {
  PaintContext& context;
  const Skin& skin;
  Align align;
  double width;
  /// Pieces in a panel are drawn with cells of at most this size.
  double cell;
  Canvas& canvas = context.canvas;

  Face face() const { return skin.fixed_pitch ? Face::fixed : Face::bold; }
  double padding() const { return skin.card ? width / 10 : 0; }

  void label(const Box& box, const std::string& text, Colour colour, Align side) const {
    canvas.text(box, capitals(text), {skin.fixed_pitch ? 16.0 : 12.5, face(), colour, side});
  }

  double cell_for(const view::Pieces& panel) const {
    return canvas.floor_to_pixels(
        std::min(cell, (width - 2 * padding() - (width > 100 ? 10 : 0)) / panel.slot_size.x));
  }

  double height(const view::Pieces& panel) const {
    return label_height + padding() + panel.slots * (panel.slot_size.y + 0.7) * cell_for(panel);
  }
  double height(const view::Counts& panel) const {
    return label_height + padding() + 2 * cell * static_cast<double>(panel.pieces.size());
  }
  static double value_height(const view::Figure& figure) {
    return figure.role == view::Figure::Role::grade ? 72 : 32;
  }
  static double height(const view::Figure& figure) {
    return label_height + value_height(figure) + (figure.progress ? 12 : 0);
  }
  static double height(const view::Callout& /*callout*/) { return callout_height; }
  static double height(const view::Gap& /*gap*/) { return 0; }
  static double height(const view::Guide& guide) {
    return guide_line * static_cast<double>(guide.prompts.size());
  }

  double height(const std::vector<view::Panel>& panels) const {
    double total = -panel_gap;
    for (const auto& panel : panels)
      total += panel_gap + std::visit([this](auto& p) { return this->height(p); }, panel);
    return total;
  }

  /// Paints a panel's background and label, and returns the room under the label.
  Box paint_card(const std::string& title, Box box) const {
    if (skin.card) canvas.fill_round(box, 9, {*skin.card});
    box = box.inset(padding(), padding() / 2);
    label(box.cut_top(label_height), title, skin.label, Align::left);
    return box;
  }

  void paint(const view::Counts& panel, Box box) const {
    box = paint_card(panel.label, box);
    const double side = canvas.floor_to_pixels(cell * 0.6);
    for (const auto& [tiles, count] : panel.pieces) {
      Box line = box.cut_top(2 * cell);
      const Cell size = view::size_of(tiles);
      const BoardLayout layout{
          side, line.cut_left(box.width * 0.55).centred(size.x * side, size.y * side), {}};
      for (const view::Tile& tile : tiles) paint_tile(canvas, skin, tile, layout.box_of(tile.at));
      canvas.text(line, count, {cell * 0.9, face(), skin.value, Align::right});
    }
  }

  void paint(const view::Pieces& panel, Box box) const {
    box = paint_card(panel.label, box);
    const double side = cell_for(panel);
    const double slot_height = box.height / panel.slots;
    for (const std::vector<view::Tile>& tiles : panel.pieces) {
      const Cell size = view::size_of(tiles);
      BoardLayout layout{side, box.cut_top(slot_height).centred(size.x * side, size.y * side), {}};
      if (!skin.card) layout.inside.x = box.x;
      for (const view::Tile& tile : tiles) paint_tile(canvas, skin, tile, layout.box_of(tile.at));
    }
  }

  void paint(const view::Figure& figure, Box box) const {
    const Colour colour = colour_of(figure, skin);
    const bool tinted = colour != skin.value;
    label(box.cut_top(label_height), figure.label, tinted ? colour : skin.label, align);
    const double size =
        value_height(figure) - (figure.role == view::Figure::Role::score && !figure.progress ? 1 : 6);
    canvas.text(box.cut_top(value_height(figure)), figure.value, {size, face(), colour, align});
    if (!figure.progress) return;
    Box bar = box.cut_bottom(6);
    const double radius = skin.fixed_pitch ? 0 : 3;
    canvas.fill_round(bar, radius, {skin.label, 0.25});
    bar.width *= *figure.progress;
    canvas.fill_round(bar, radius, {skin.sheet ? colour : palette::accent});
  }

  void paint(const view::Callout& callout, Box box) const {
    const double alpha = std::min(1.0, 4 * (1 - callout.age));
    const double slide = 14 * std::max(0.0, 1 - callout.age * 10);
    const double lines = 20.0 * static_cast<double>(callout.notes.size()) + 56;
    box = box.centred(box.width, lines);
    box.x += align == Align::right ? -slide : slide;
    canvas.text(box.cut_top(22), capitals(callout.lead), {17, face(), palette::logo, align, alpha});
    canvas.text(box.cut_top(34), capitals(callout.name), {27, face(), skin.value, align, alpha});
    for (const std::string& note : callout.notes) {
      canvas.text(box.cut_top(20), note, {14, Face::regular, skin.accent(), align, alpha});
    }
  }

  static void paint(const view::Gap& /*gap*/, const Box& /*box*/) {}

  void paint(const view::Guide& guide, Box box) const {
    const double line_height = box.height / static_cast<double>(guide.prompts.size());
    const TextStyle bold{12, Face::bold, skin.guide};
    const auto keys_of = [](const view::Prompt& prompt) {
      return fmt::format("{}", fmt::join(prompt.keys, "  "));
    };
    double widest = 0;
    for (const view::Prompt& prompt : guide.prompts)
      widest = std::max(widest, canvas.width_of(keys_of(prompt), bold));
    for (const view::Prompt& prompt : guide.prompts) {
      Box line = box.cut_top(line_height);
      const Colour colour = context.add_prompt_hotspot(prompt, line) ? skin.accent() : skin.guide;
      canvas.text(line.cut_left(std::min(widest, 64.0)), keys_of(prompt), bold);
      line.cut_left(6);
      canvas.text(line, prompt.label, {12, Face::regular, colour});
    }
  }

  void paint(const std::vector<view::Panel>& panels, Box box) {
    // The cells shrink until all the previews fit.
    while (height(panels) > box.height && cell > 6) cell -= 1;
    const auto gaps = std::ranges::count_if(panels, view::stretches);
    const double spare = box.height - height(panels);
    for (const view::Panel& panel : panels) {
      const double extra = view::stretches(panel) ? spare / static_cast<double>(gaps) : 0;
      std::visit(
          [&, this](const auto& shape) { this->paint(shape, box.cut_top(this->height(shape) + extra)); },
          panel);
      box.cut_top(panel_gap);
    }
  }
};

BoardLayout paint_stage(PaintContext& context, const view::Stage& stage, const Box& room, double column_width,
                        double column_gap) {
  Canvas& canvas = context.canvas;
  const Skin& skin = stage.board.skin;
  const double margin = skin.sheet ? 20 : 0;
  const double left = stage.left.empty() ? 0 : column_width + column_gap;
  const double right = stage.right.empty() ? 0 : column_width + column_gap;
  Box board_room = room.inset(margin);
  board_room.cut_left(left);
  board_room.cut_right(right);
  const BoardLayout layout = lay_out_board(canvas, stage.board, board_room);

  // The panels line up with the board, unless it is too short for them.
  Box all{layout.outside.x - left, layout.outside.y, layout.outside.width + left + right,
          layout.outside.height};
  const Box around =
      all.centred(all.width, std::max(all.height, std::min(board_room.height * 0.9, tallest_column)));
  if (stage.board.hidden_rows_shown > 0) all.cut_top(layout.inside.y - all.y - layout.cell * 0.2);
  if (all.height < around.height * 0.89) all = around;
  if (skin.sheet) canvas.fill_round(around.inset(-margin * 1.4, -margin), 14, {*skin.sheet});

  paint_board(canvas, stage.board, layout);
  const double cell = std::clamp(layout.cell * 0.92, 16.0, 26.0);
  Column{context, skin, skin.card ? Align::right : Align::left, column_width, cell}.paint(
      stage.left, all.cut_left(column_width));
  Column{context, skin, Align::left, column_width, cell}.paint(stage.right, all.cut_right(column_width));
  return layout;
}

void paint_rival(PaintContext& context, const view::Rival& rival, Box room) {
  Canvas& canvas = context.canvas;
  constexpr double name_height = 26;
  const BoardLayout layout =
      lay_out_board(canvas, rival.board, Box{room}.cut_bottom(room.height - name_height).inset(16, 10));
  Box card{layout.outside.x - 12, layout.outside.y - name_height - 2, layout.outside.width + 20,
           layout.outside.height + name_height + 8};
  context.hotspots.push_back({card, {.seat = rival.seat}});
  if (rival.targeted || context.hovered == context.hotspots.back().click)
    canvas.fill_round(card, 10, {palette::raised});
  if (rival.targeted) canvas.outline(card, 10, 2, {palette::accent});
  Box line = card.cut_top(name_height).inset(12, 0);
  // A rival who is attacking the player carries a red mark.
  if (rival.attacking) {
    const Box badge = line.cut_right(16).centred(16, 16);
    canvas.fill_round(badge, 8, {palette::bad});
    canvas.text(badge, "!", {12, Face::bold, black, Align::centre});
  }
  canvas.text(line, rival.name, {14, Face::bold, rival.targeted ? palette::accent : palette::quiet});
  paint_board(canvas, rival.board, layout);
}

}  // namespace

void paint_stage(PaintContext& context, const view::Stage& stage, const Box& room) {
  const BoardLayout layout = paint_stage(context, stage, room, 132, 20);
  for (int y = 0; stage.board.clickable && y < stage.board.rows; ++y) {
    for (int x = 0; x < stage.board.columns; ++x)
      context.hotspots.push_back({layout.box_of({x, y}), {.cell = Cell{x, y}}});
  }
}

void paint_arena(PaintContext& context, const view::Arena& arena, Box room) {
  const int count = static_cast<int>(arena.rivals.size());
  const int columns = (count + 1) / 2;
  const view::Board& board = arena.own.board;
  const double shape = static_cast<double>(board.columns) / board.rows;
  const double own_width = std::min(room.height * shape + 230, room.width * (columns > 2 ? 0.5 : 0.62));
  const double slot_width = std::min((room.height / 2 - 46) * shape + 44, (room.width - own_width) / columns);
  const double slot_height = std::min(room.height / 2, (slot_width - 32) / shape + 56);
  room = room.centred(own_width + columns * slot_width, room.height);
  paint_stage(context, arena.own, room.cut_left(own_width).inset(board.skin.sheet ? 12 : 6, 0), 84, 14);
  room = room.centred(room.width, 2 * slot_height);
  for (int index = 0; index < count; ++index) {
    const Cell slot{index % columns, index / columns};
    paint_rival(context, arena.rivals[index],
                {room.x + slot.x * slot_width, room.y + slot.y * slot_height, slot_width, slot_height});
  }
}

void paint_duel(PaintContext& context, const view::Duel& duel, Box room) {
  room = room.centred(std::min(room.width, room.height * 1.85), room.height);
  const double half = room.width / 2;
  for (const view::Stage& side : duel.sides)
    paint_stage(context, side, room.cut_left(half).inset(side.board.skin.sheet ? 12 : 6, 0), 84, 14);
}

}  // namespace minowell::paint
