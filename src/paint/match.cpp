#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "paint/panels.hpp"

namespace minowell::paint {
namespace {

constexpr PanelSpacing narrow_panels{80, 19, 20};
constexpr PanelSpacing slim_panels{52, 16, 0};
constexpr double name_height = 44;
constexpr double rates_height = 46;

/// Paints a player's name, over a pip for each round that it takes to win.
void paint_name(Canvas& canvas, const view::Contender& contender, Box box) {
  canvas.text(box.cut_top(26), contender.name,
              {canvas.tall() ? 16.0 : 20.0, Face::bold, palette::text, Align::centre});
  if (contender.goal == 1) return;
  const double step = std::min(17.0, box.width / contender.goal);
  box = box.centred(step * contender.goal, box.height);
  for (int round = 0; round < contender.goal; ++round)
    canvas.fill_round(box.cut_left(step).centred(10, 10), 5,
                      {round < contender.wins ? palette::accent : palette::raised});
}

void paint_clock(Canvas& canvas, const view::Figure& clock, Box box) {
  canvas.text(box.cut_top(26), clock.value,
              {canvas.tall() ? 19.0 : 24.0, Face::bold, palette::text, Align::centre});
  canvas.text(box.cut_top(18), capitals(clock.label), {11.5, Face::bold, palette::quiet, Align::centre});
}

/// Paints a stage with its player's figures under the board, and returns where the board is.
BoardLayout paint_side(PaintContext& context, const view::Stage& stage, const view::Contender& contender,
                       Box room, PanelSpacing spacing) {
  room.cut_bottom(rates_height);
  const bool on_a_sheet = stage.board.skin.sheet && !spacing.only_pieces();
  BoardLayout layout = paint_panelled_board(context, stage, on_a_sheet ? room.inset(14, 24) : room, spacing);
  // The name and the figures keep off the sheet, whose colour they are not made for.
  if (on_a_sheet) layout.outside = {layout.outside.x, room.y, layout.outside.width, room.height};
  const double top = std::min(room.bottom(), layout.outside.bottom()) + 3;
  const Box row{layout.outside.x, top, layout.outside.width, rates_height - 3};
  paint_figure_row(context.canvas, contender.figures, {},
                   row.centred(std::max(row.width, 170.0), row.height));
  return layout;
}

/// Paints the attacks that fly between the boards, which are given in the order of their seats.
void paint_flights(Canvas& canvas, const std::vector<view::Flight>& flights, const std::vector<Box>& boards) {
  for (const view::Flight& flight : flights) {
    const Box& from = boards.at(ordinal(flight.from));
    const Box& to = boards.at(ordinal(flight.to));
    // An attack flies between the nearer walls, and so hides neither stack. A cancel rises beside its meter.
    const Point start{to.x > from.x ? from.right() + 16 : from.x - 16, from.y + from.height * 0.8};
    const Point end{to.x >= from.x ? to.x - 16 : to.right() + 16,
                    to.y + to.height * (flight.cancels() ? 0.6 : 0.8)};
    const auto place_at = [&](double age) {
      const double gone = std::clamp(age / 0.8, 0.0, 1.0);
      const double arc = std::abs(end.x - start.x) * 0.16 * std::sin(std::numbers::pi * gone);
      return Box{std::lerp(start.x, end.x, gone), std::lerp(start.y, end.y, gone) - arc};
    };
    const double alpha = std::min(1.0, 5 * (1 - flight.age));
    const double side = 24 + 2.0 * std::min(flight.lines, 10);
    for (int behind = 12; behind > 0; --behind) {
      const double size = std::round(side * 0.6 * (1 - behind / 14.0));
      canvas.fill_round(place_at(flight.age - 0.022 * behind).centred(size, size), size,
                        {flight.colour(), 0.25 * alpha});
    }
    const Box ball = place_at(flight.age).centred(side, side);
    // It bursts as it lands.
    canvas.halo(ball, side, flight.age > 0.8 ? 44 : 14,
                {flight.colour(), (flight.age > 0.8 ? 0.7 : 0.35) * alpha});
    canvas.fill_round(ball, side, {flight.colour(), alpha});
    canvas.text(ball.inset(-4, 0), flight.text(),
                {side * 0.5, Face::bold, palette::backdrop, Align::centre, alpha});
  }
}

/// Paints a rival's name and small board, and returns where the board is.
Box paint_rival(PaintContext& context, const view::Rival& rival, Box room) {
  Canvas& canvas = context.canvas;
  const double line_height = canvas.tall() ? 20 : 26;
  const Point padding = canvas.tall() ? Point{7, 4} : Point{16, 10};
  const BoardLayout layout = lay_out_board(
      canvas, rival.board,
      Box{room.x, room.y + line_height, room.width, room.height - line_height - (canvas.tall() ? 0 : 14)}
          .inset(padding.x, padding.y));
  Box card{layout.outside.x - padding.x * 0.8, layout.outside.y - line_height - 2,
           layout.outside.width + padding.x * 1.3, layout.outside.height + line_height + padding.y};
  context.hotspots.push_back({card, {.seat = rival.seat}});
  if (rival.targeted || context.hovered == context.hotspots.back().click)
    canvas.fill_round(card, 8, {palette::raised});
  if (rival.targeted) canvas.outline(card, 8, 2, {palette::accent});
  Box line = card.cut_top(line_height).inset(padding.x * 0.6, 0);
  // A rival who is attacking the player carries a red mark, or a red name where that has no room.
  if (rival.attacking && line.width > 70) {
    const Box badge = line.cut_right(20).cut_right(16).centred(16, 16);
    canvas.fill_round(badge, 8, {palette::bad});
    canvas.text(badge, "!", {12, Face::bold, black, Align::centre});
  }
  const Colour ink = rival.targeted ? palette::accent : palette::quiet;
  canvas.text(line, rival.name,
              {canvas.tall() ? 12.0 : 14.0, Face::bold, rival.attacking ? palette::bad : ink});
  paint_board(canvas, rival.board, layout);
  if (!canvas.tall())
    canvas.text({card.x - 4, card.bottom() + 2, card.width + 8, 14}, rival.note,
                {11.5, Face::bold, rival.attacking ? palette::bad : ink, Align::centre});
  return layout.inside;
}

/// Paints the player's board large, under a small one for the opponent.
std::vector<Box> paint_unequal_duel(PaintContext& context, const view::Duel& duel, Box room) {
  Canvas& canvas = context.canvas;
  Box top = room.cut_top(room.height * 0.23);
  paint_clock(canvas, duel.clock, Box{top}.cut_left(100));
  paint_name(canvas, duel.contenders[0], top.cut_left(100).cut_bottom(name_height).moved(0, 10));
  canvas.fill_round(top, 12, {palette::card});
  top = top.inset(6);
  view::Board small = duel.sides[1].board;
  small.particles.clear();
  const BoardLayout other = lay_out_board(canvas, small, top.cut_right(82));
  paint_board(canvas, small, other);
  top = top.centred(top.width - 10, name_height + rates_height + 8);
  paint_name(canvas, duel.contenders[1], top.cut_top(name_height));
  paint_figure_row(canvas, duel.contenders[1].figures, {}, top.cut_bottom(rates_height));
  return {paint_side(context, duel.sides[0], duel.contenders[0], room, slim_panels).inside, other.inside};
}

}  // namespace

void paint_duel(PaintContext& context, const view::Duel& duel, Box room) {
  Canvas& canvas = context.canvas;
  if (canvas.tall() && !duel.equals) {
    paint_flights(canvas, duel.flights, paint_unequal_duel(context, duel, room));
    return;
  }
  room = room.centred(std::min(room.width, room.height * 1.85), std::min(room.height, room.width * 1.15));
  const Box top = room.cut_top(canvas.tall() ? 2 * name_height : name_height - 5);
  std::vector<Box> boards;
  for (int side = 0; side < 2; ++side) {
    const BoardLayout layout = paint_side(context, duel.sides.at(side), duel.contenders.at(side),
                                          room.column(side, 2, canvas.tall() ? 8 : 44),
                                          canvas.tall() ? PanelSpacing{24, 7, 0} : narrow_panels);
    const Box name{layout.outside.x, std::max(top.y - 6, layout.outside.y - name_height),
                   layout.outside.width, name_height};
    paint_name(canvas, duel.contenders.at(side), name.inset(-30, 0));
    boards.push_back(layout.inside);
  }
  paint_clock(canvas, duel.clock, top.centred(130, top.height));
  paint_flights(canvas, duel.flights, boards);
}

void paint_arena(PaintContext& context, const view::Arena& arena, Box room) {
  Canvas& canvas = context.canvas;
  const int count = static_cast<int>(arena.rivals.size());
  const int rows = canvas.tall() ? 1 : 2;
  const int columns = (count + rows - 1) / rows;
  const double shape = static_cast<double>(arena.own.board.columns) / arena.own.board.rows;
  Box grid;
  if (canvas.tall()) {
    const double slot_width = std::min(84.0, room.width / columns);
    grid = room.cut_top(std::min((slot_width - 14) / shape + 32, room.height / 4));
    grid = grid.centred(slot_width * columns, grid.height);
  } else {
    const double own_width = std::min(room.height * shape + 190, room.width * (columns > 2 ? 0.5 : 0.62));
    const double slot_width =
        std::min((room.height / 2 - 66) * shape + 44, (room.width - own_width) / columns);
    room = room.centred(own_width + columns * slot_width, room.height);
    grid = room.cut_right(columns * slot_width);
    grid = grid.centred(grid.width, std::min(room.height, 2 * ((slot_width - 32) / shape + 76)));
  }
  Box top = room.cut_top(name_height - (canvas.tall() ? 0 : 14));
  top = Box{top.x, top.y, top.width, name_height}.centred(std::min(room.width, 420.0), name_height);
  paint_clock(canvas, arena.clock, top.cut_right(130));
  paint_name(canvas, arena.contender, top.cut_left(130));
  std::vector<Box> boards{
      paint_side(context, arena.own, arena.contender, room, canvas.tall() ? slim_panels : narrow_panels)
          .inside};
  for (int index = 0; const view::Rival& rival : arena.rivals) {
    const auto [row, column] = std::div(index++, columns);
    const Box line{grid.x, grid.y + row * grid.height / rows, grid.width, grid.height / rows};
    boards.push_back(paint_rival(context, rival, line.column(column, columns, 0)));
  }
  paint_flights(canvas, arena.flights, boards);
}

}  // namespace minowell::paint
