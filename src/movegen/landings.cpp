#include "movegen/landings.hpp"

#include <algorithm>
#include <cstdint>

namespace minowell {
namespace {

class Search {
 public:
  Search(const Rules& rules, const Board& board, PieceKind kind, SearchOptions options)
      : rules_(rules),
        board_(board),
        options_(options),
        seen_(static_cast<std::size_t>(rules.piece(kind).state_count()) * board.rows() * board.columns()) {}

  std::vector<Landing> from(const Piece& start) {
    step_to(start);
    while (!unexplored_.empty()) {
      const Piece piece = unexplored_.back();
      unexplored_.pop_back();
      explore(piece);
    }
    return std::move(landings_);
  }

 private:
  void explore(const Piece& piece) {
    const Shape& shape = rules_.shape(piece);
    if (board_.fits(shape, piece.at + one_down)) {
      const int rows = options_.descent == Descent::by_row ? 1 : board_.drop_distance(shape, piece.at);
      reach({piece.kind, piece.state, piece.at - Cell{0, rows}}, LastMove::other);
      if (options_.descent == Descent::at_once) return;
    }
    if (rules_.may_move(piece)) {
      for (const int direction : {-1, 1}) step_to({piece.kind, piece.state, piece.at + Cell{direction, 0}});
    }
    for (const Rotation rotation : {Rotation::cw, Rotation::ccw, Rotation::half}) {
      if (rotation == Rotation::ccw && !rules_.moves.rotate_ccw) continue;
      if (rotation == Rotation::half && !(options_.rotate_180 && rules_.moves.rotate_180)) continue;
      if (const std::optional<RotatedPiece> result = try_rotate(rules_, board_, piece, rotation))
        reach(result->piece, result->how);
    }
  }

  void step_to(const Piece& piece) {
    if (board_.fits(rules_.shape(piece), piece.at)) reach(piece, LastMove::other);
  }

  void reach(const Piece& piece, LastMove how) {
    const Shape& shape = rules_.shape(piece);
    const Cell corner = piece.at + shape.low();
    std::uint8_t& ways =
        seen_[(ordinal(piece.state) * board_.rows() + corner.y) * board_.columns() + corner.x];
    const unsigned way = 1U << static_cast<unsigned>(options_.spins ? how : LastMove::other);
    if ((ways & way) != 0) return;
    if (ways == 0) unexplored_.push_back(piece);
    ways |= way;
    if (board_.fits(shape, piece.at + one_down)) return;
    const Landing landing{piece, options_.spins ? spin_of(rules_, board_, piece, how) : Spin::none};
    const auto same = [&](const Landing& known) {
      return known.spin == landing.spin && same_cells(rules_, known.piece, piece);
    };
    if (std::ranges::none_of(landings_, same)) landings_.push_back(landing);
  }

  const Rules& rules_;
  const Board& board_;
  SearchOptions options_;
  /// Each position has a bit for each `LastMove` that has led to it.
  std::vector<std::uint8_t> seen_;
  std::vector<Piece> unexplored_;
  std::vector<Landing> landings_;
};

}  // namespace

std::vector<Landing> find_landings(const Rules& rules, const Board& board, const Piece& start,
                                   SearchOptions options) {
  return Search(rules, board, start.kind, options).from(start);
}

bool same_cells(const Rules& rules, const Piece& a, const Piece& b) {
  const Shape& first = rules.shape(a);
  const Shape& second = rules.shape(b);
  return a.kind == b.kind && a.at + first.low() == b.at + second.low() && first.looks_like(second);
}

}  // namespace minowell
