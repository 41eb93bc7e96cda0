#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "planner/beam.hpp"
#include "planner/position.hpp"
#include "planner/weights.hpp"

namespace minowell::planner {

/// Searches a game of the modern rules, a little at a time, on the caller's thread. The same calls
/// always give the same answers.
class Planner {
 public:
  explicit Planner(Position position);
  Planner(Position position, const Weights& weights);

  const Position& position() const { return position_; }

  /// Looks at about that many more positions. Says whether there is any point in more.
  bool think(std::int64_t positions);
  /// Every placement of the falling piece and of the one that hold would give, the best first, with no
  /// further thought needed. The kind of piece says whether to hold.
  std::vector<movegen::Placement> suggestions();

  /// The placement must be of one of those two pieces, and must fit.
  void play(movegen::Placement placement);
  void add_piece(movegen::Tetromino piece);

 private:
  /// The search under way, which is begun if there is none.
  Beam& beam();
  void forget();

  Position position_;
  Weights weights_;
  std::optional<Beam> beam_;
  /// From the widest search that has finished, once a wider one is under way.
  std::vector<movegen::Placement> ranking_;
};

struct Appraisal {
  movegen::Placement best;
  /// How much more that is worth, on the scale of `attack_worth`; 0 if it is no better.
  int loss = 0;
};

/// Compares a placement with the planner's own, by following both equally far.
Appraisal appraise(const Position& position, movegen::Placement played);

}  // namespace minowell::planner
