#include "present/thumbnail.hpp"

#include "bot/greedy_brain.hpp"
#include "present/board_view.hpp"

namespace minowell {
namespace {

/// Stacks pieces where the greedy bot likes them best. The right-hand column stays open, so no line clears.
std::vector<std::string> sample_stack(const GameConfig& config) {
  constexpr int most_pieces = 40;
  const Rules& rules = *config.rules;
  Board board(rules.board.width, rules.board.rows());
  Randomizer randomizer(config);
  for (int pieces = 0; pieces < most_pieces && board.height() <= rules.board.height / 4; ++pieces) {
    std::vector<Landing> landings =
        find_landings(rules, board, spawned(rules, board, randomizer.take(config)));
    std::erase_if(landings, [&](const Landing& landing) {
      const Cell corner = landing.piece.at + rules.shape(landing.piece).high();
      return corner.x == rules.board.width - 1 || corner.y >= rules.board.height;
    });
    if (landings.empty()) break;
    const auto cost = [&](const Landing& landing) { return bot::greedy_cost(rules, board, landing); };
    const Piece piece = std::ranges::min(landings, {}, cost).piece;
    board.fill(rules.shape(piece), piece.at, rules.letter(piece.kind));
  }
  return board.picture();
}

}  // namespace

Playfield sample_position(const std::shared_ptr<const Rules>& rules) {
  GameConfig config{.rules = rules, .seed = 11};
  config.stack = sample_stack(config);
  Playfield field(config);
  field.spawn_next({});
  while (field.piece() && field.bottom() > rules->board.height * 2 / 3 && field.fall()) {
  }
  return field;
}

view::Board thumbnail(const Playfield& field, const Style& style) {
  view::Board board = board_view(field, style);
  fit_into_visible_rows(board);
  return board;
}

}  // namespace minowell
