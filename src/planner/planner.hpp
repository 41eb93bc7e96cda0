#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "planner/beam.hpp"
#include "planner/forecast.hpp"
#include "planner/model.hpp"

// This header is the planner's interface: it chooses the strong bot's moves, and appraises a player's.

namespace minowell::planner {

/// `Planner` searches a game a little at a time, on the caller's thread. It runs one beam search after
/// another, each wider than the last, follows each with a forecast, and answers from the latest that has
/// finished. The best lines are kept from one move to the next. The same calls always give the same answers.
class Planner {
 public:
  /// If one move and any amount of garbage lead to the position from that of an `earlier` planner, its lines
  /// that begin with that move are kept.
  Planner(Model model, Position position, const Weights& weights, const Planner* earlier = nullptr);

  const Position& position() const { return position_; }

  /// Examines about that many more positions. Returns whether more thinking could still help.
  bool think(std::int64_t positions);
  /// Returns every placement of the falling piece and of the piece that hold would give, best first. It works
  /// even if `think` was never called. A placement's kind of piece says whether to hold.
  std::vector<movegen::Placement> suggestions();

  /// Makes a move. The placement must be of one of those two pieces, and must fit.
  void play(movegen::Placement placement);
  void add_piece(movegen::Tetromino piece);

 private:
  std::vector<Line> lines_after_reaching(const movegen::Stack& stack) const;
  void start_search(int width);
  /// Takes the answer of the search or the forecast that has just finished, and starts what comes after it.
  void start_next();

  Model model_;
  Position position_;
  Weights weights_;
  /// These lines were found for earlier moves, and every search considers them. The best is first.
  std::vector<Line> kept_lines_;
  /// These are the best lines that are known now, in the same order.
  std::vector<Line> lines_;
  /// The latest search has this width, which is 0 before the first. At most one of the two is under way.
  int width_ = 0;
  std::optional<Beam> beam_;
  std::optional<Forecast> forecast_;
  bool wider_may_help_ = false;
  /// This is the answer of the latest search or forecast that has finished.
  std::vector<movegen::Placement> ranking_;
};

struct Appraisal {
  movegen::Placement best;
  /// The loss is how much more `best` scores than the move played, on the scale of `attack_score`. It is 0 if
  /// `best` is no better.
  int loss = 0;
};

/// Compares a placement with the planner's own choice, by searching equally far after each, with a beam
/// of that width.
Job<Appraisal> appraise(const Model& model, const Position& position, movegen::Placement played, int width);
/// Returns `first`, and then the best placements of the other known pieces.
Job<std::vector<movegen::Placement>> best_line(const Model& model, Position position,
                                               movegen::Placement first, int width);

/// Chooses the initial rotation of the first piece of the queue, which is about to spawn. Returns nothing if
/// no rotation leads to a better placement.
std::optional<Rotation> best_initial_rotation(const Model& model, Position position, const Weights& weights);

}  // namespace minowell::planner
