#include "paint/panels.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace minowell::paint {
namespace {

constexpr double panel_gap = 12;
constexpr double label_height = 20;
constexpr double guide_line = 21;
constexpr double callout_height = 104;
constexpr double badge_height = 26;
constexpr double swatch = 44;
/// This limits how far the panels spread beside a short board in a tall window.
constexpr double tallest_column = 510;

Face face_of(const Skin& skin) {
  return skin.fixed_pitch ? Face::fixed : Face::bold;
}

bool is_left_out(const view::Panel& panel, PanelSpacing spacing) {
  const auto* const callout = std::get_if<view::Callout>(&panel);
  const bool has_badge = callout != nullptr && !callout->badge.empty();
  return spacing.only_pieces() && !std::holds_alternative<view::Pieces>(panel) &&
         !std::holds_alternative<view::Palette>(panel) && !has_badge;
}

void paint_badge(Canvas& canvas, const Skin& skin, const std::string& badge, const Box& box) {
  if (badge.empty()) return;
  canvas.fill_round(box, box.height / 2, {skin.accent(), 0.18});
  canvas.text(box.inset(4, 0), badge, {box.height * 0.54, face_of(skin), skin.accent(), Align::centre});
}

/// Paints the words of a callout from the top of the box. They slide in from the board's side, and fade out.
void paint_callout(Canvas& canvas, const Skin& skin, const view::Callout& callout, Box box, Align align) {
  const double alpha = std::min(1.0, 4 * (1 - callout.age));
  const double slide = 18 * std::pow(std::max(0.0, 1 - callout.age * 8), 2);
  if (align != Align::centre) box.x += align == Align::right ? -slide : slide;
  const Colour colour = callout.colour ? skin.legible(*callout.colour) : skin.value;
  const std::string name = capitals(callout.name);
  TextStyle large{callout.colour ? 42.0 : 24.0, face_of(skin), colour, align, alpha};
  while (large.size > 16 && canvas.width_of(name, large) > box.width) large.size -= 3;
  canvas.text(box.cut_top(callout.lead.empty() ? 8 : 24), capitals(callout.lead),
              {box.width > 120 ? 24.0 : 18.0, face_of(skin), skin.legible(palette::logo), align, alpha});
  const Box line = box.cut_top(large.size + 4);
  if (callout.colour && !skin.text_screen) {
    const double width = std::min(line.width, canvas.width_of(name, large));
    const Box word{line.x + (line.width - width) * static_cast<int>(align) / 2, line.centre().y, width, 0};
    canvas.halo(word.inset(large.size * 0.2, 0), 0, large.size * 1.1, {colour, 0.24 * alpha});
  }
  canvas.text(line, name, large);
  for (const std::string& note : callout.notes)
    canvas.text(box.cut_top(19), capitals(note), {14, face_of(skin), skin.value, align, alpha});
}

/// This painter measures and paints the panels on one side of the board.
struct Column {
  PaintContext& context;
  const Skin& skin;
  Align align;
  PanelSpacing spacing;
  /// Pieces in a panel are drawn with cells of at most this size.
  double cell;
  double width = spacing.width;
  Canvas& canvas = context.canvas;

  Face face() const { return face_of(skin); }
  double padding() const { return skin.card ? width / (spacing.only_pieces() ? 14 : 10) : 0; }
  double title_height() const { return spacing.only_pieces() ? 0 : label_height; }
  int swatches_per_row() const { return std::max(1, static_cast<int>(width / swatch)); }

  void label(const Box& box, const std::string& text, Colour colour, Align side) const {
    canvas.text(box, capitals(text), {skin.fixed_pitch ? 16.0 : 12.5, face(), colour, side});
  }

  double cell_for(const view::Pieces& panel) const {
    return canvas.floor_to_pixels(
        std::min(cell, (width - 2 * padding() - (width > 100 ? 10 : 0)) / panel.slot_size.x));
  }

  double height(const view::Pieces& panel) const {
    return title_height() + padding() + panel.slots * (panel.slot_size.y + 0.7) * cell_for(panel);
  }
  double height(const view::Counts& panel) const {
    return label_height + padding() + 2 * cell * static_cast<double>(panel.pieces.size());
  }
  static double value_height(const view::Figure& figure) {
    if (figure.role == view::Figure::Role::main) return 44;
    return figure.role == view::Figure::Role::grade ? 72 : 30;
  }
  static double height(const view::Figure& figure) {
    return label_height + value_height(figure) + (figure.progress ? 12 : 0);
  }
  static double height(const view::Callout& /*callout*/) { return callout_height; }
  double height(const view::Palette& panel) const {
    const int rows = (static_cast<int>(panel.tiles.size()) + swatches_per_row() - 1) / swatches_per_row();
    return title_height() + rows * swatch * cell / 26;
  }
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
    if (!spacing.only_pieces()) label(box.cut_top(label_height), title, skin.label, Align::left);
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
    // Where panels have no labels, an empty one says what it is for.
    if (spacing.only_pieces() && panel.pieces.empty() && width > 40)
      canvas.text(box, capitals(panel.label), {11, Face::bold, skin.label, Align::centre});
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
    Box line = box.cut_top(value_height(figure));
    if (figure.role == view::Figure::Role::main && align == Align::left && !skin.sheet)
      line.width += spacing.callout_reach;
    canvas.text(line, figure.value, {size, face(), colour, align});
    if (!figure.progress) return;
    Box bar = box.cut_bottom(6);
    const double radius = skin.fixed_pitch ? 0 : 3;
    canvas.fill_round(bar, radius, {skin.label, 0.25});
    bar.width *= *figure.progress;
    canvas.fill_round(bar, radius, {skin.sheet ? colour : palette::accent});
  }

  void paint(const view::Callout& callout, Box box) const {
    const Box badge = box.cut_top(badge_height);
    paint_badge(canvas, skin, callout.badge,
                badge.centred(badge.width, spacing.only_pieces() ? 20 : badge_height));
    if (spacing.only_pieces()) return;
    const double reach = skin.sheet ? 12 : spacing.callout_reach;
    box.width += reach;
    box.cut_top(std::clamp(box.height - callout_height + badge_height, 0.0, 8.0));
    paint_callout(canvas, skin, callout, box.moved(align == Align::right ? -reach : 0, 0), align);
  }

  void paint(const view::Palette& panel, Box box) const {
    if (!spacing.only_pieces()) label(box.cut_top(label_height), panel.label, skin.label, Align::left);
    const double step = std::min(
        swatch, box.height / std::ceil(static_cast<double>(panel.tiles.size()) / swatches_per_row()));
    for (int index = 0; const view::Tile& tile : panel.tiles) {
      const auto [row, column] = std::div(index, swatches_per_row());
      const Box place = Box{box.x, box.y + row * step, box.width, step}.column(column, swatches_per_row(), 0);
      const double side = canvas.floor_to_pixels(step - 10);
      context.hotspots.push_back({place, {view::Palette::id, index}});
      if (index++ == panel.chosen) canvas.outline(place.centred(side + 9, side + 9), 7, 2, {skin.accent()});
      paint_tile(canvas, skin, tile, place.centred(side, side));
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

  void paint(std::vector<view::Panel> panels, Box box) {
    std::erase_if(panels, [this](const view::Panel& panel) { return is_left_out(panel, spacing); });
    // The cells shrink until all the previews fit. A callout, which is seldom full, gives up room before they
    // get tiny.
    const bool has_callout = std::ranges::any_of(
        panels, [](const view::Panel& panel) { return std::holds_alternative<view::Callout>(panel); });
    const auto slack = [&] { return has_callout && cell <= 14 ? callout_height / 3 : 0; };
    while (height(panels) > box.height + slack() && cell > 6) cell -= 1;
    const auto gaps =
        std::ranges::count_if(panels, [](const view::Panel& panel) { return view::stretches(panel); });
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

void paint_callouts_on_board(Canvas& canvas, const view::Stage& stage, const BoardLayout& layout) {
  const view::Banner& banner = stage.board.banner;
  if (!banner.text.empty() && banner.kind == view::Banner::Kind::sign) return;
  // The words may reach over the sides of a narrow board.
  const Box room = layout.inside.inset(std::min(4.0, (layout.inside.width - 120) / 2),
                                       layout.inside.height * (banner.text.empty() ? 0.06 : 0.42));
  for (const std::vector<view::Panel>* const column : {&stage.left, &stage.right}) {
    for (const view::Panel& panel : *column) {
      if (const auto* const callout = std::get_if<view::Callout>(&panel))
        paint_callout(canvas, stage.board.skin, *callout, room, Align::centre);
    }
  }
}

}  // namespace

BoardLayout paint_panelled_board(PaintContext& context, const view::Stage& stage, const Box& room,
                                 PanelSpacing spacing) {
  Canvas& canvas = context.canvas;
  const Skin& skin = stage.board.skin;
  const double margin = skin.sheet && !spacing.only_pieces() ? 20 : 0;

  const auto room_for = [&](const std::vector<view::Panel>& column) {
    // A badge alone gets no room, or the board would jump when it comes.
    const auto needs_none = [&](const view::Panel& panel) {
      return is_left_out(panel, spacing) ||
             (spacing.only_pieces() && std::holds_alternative<view::Callout>(panel));
    };
    return std::ranges::all_of(column, needs_none) ? 0 : spacing.width + spacing.gap;
  };
  const double left = room_for(stage.left);
  const double right = room_for(stage.right);
  Box board_room = room.inset(margin);
  board_room.cut_left(left);
  board_room.cut_right(right);
  const BoardLayout layout = lay_out_board(canvas, stage.board, board_room);

  // The panels line up with the board, unless it is too short for them.
  Box all = layout.outside.inset(-(left + right) / 2, 0).moved((right - left) / 2, 0);
  const double least_height = spacing.only_pieces() ? 0 : std::min(board_room.height * 0.9, tallest_column);
  const Box around = all.centred(all.width, std::max(all.height, least_height));
  if (stage.board.hidden_rows_shown > 0) all.cut_top(layout.inside.y - all.y);
  if (all.height < around.height * 0.84) all = around;
  if (skin.sheet) canvas.fill_round(around.inset(-margin * 1.4, -margin), 14, {*skin.sheet});

  paint_board(canvas, stage.board, layout, [&] {
    if (spacing.only_pieces()) paint_callouts_on_board(canvas, stage, layout);
  });
  const double cell = std::clamp(layout.cell * 0.92, 16.0, 26.0);
  if (left > 0)
    Column{context, skin, skin.card ? Align::right : Align::left, spacing, cell}.paint(
        stage.left, all.cut_left(spacing.width));
  if (right > 0)
    Column{context, skin, Align::left, spacing, cell}.paint(stage.right, all.cut_right(spacing.width));
  return layout;
}

void paint_figure_row(Canvas& canvas, std::span<const view::Figure> figures, const Skin& skin,
                      const Box& row) {
  for (int index = 0; const view::Figure& figure : figures) {
    Box box = row.column(index++, static_cast<int>(figures.size()), 4);
    canvas.text(box.cut_top(16), capitals(figure.label), {11.5, Face::bold, skin.label, Align::centre});
    canvas.text(box.cut_top(26), figure.value,
                {figure.role == view::Figure::Role::main ? 26.0 : std::min(21.0, box.width / 3),
                 face_of(skin), colour_of(figure, skin), Align::centre});
  }
}

}  // namespace minowell::paint
