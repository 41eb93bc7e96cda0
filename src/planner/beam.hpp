#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "planner/model.hpp"
#include "planner/nodes.hpp"
#include "planner/weights.hpp"

// This header holds the planner's beam search. The comment on `Beam` explains it.

namespace minowell::planner {

/// `Beam` is one beam search. The tree of placements is far too big to search in full, so only the best
/// `width` nodes of each depth are followed:
///
/// 1. The constructor scores every placement of the falling piece, and of the piece that hold would give.
///    These are the root moves.
/// 2. Each `step` expands one node, best first. It tries every placement of the node's spare piece and of the
///    next piece of the queue, and whichever is not played becomes the spare. So all nodes of one depth have
///    the same queue left, and their scores can be compared. Under rules without hold, only the spare is
///    tried.
/// 3. Children that lose the game are dropped. The others are scored, and offered to the next depth.
/// 4. When every node of a depth has been expanded, the best `width` children take their place.
/// 5. The search ends with the queue, at the depth `Line::longest`, or when no node survives.
///
/// Each root move remembers how deep its descendants got, and their best score there. The search can
/// therefore be stopped after any step and asked for its ranking.
class Beam {
 public:
  /// Scores the root moves at once. If `only` is given, it is the only root move.
  Beam(Model model, const Position& position, const Weights& weights, int width,
       std::optional<movegen::Placement> only = {});

  /// Lets a line that an earlier search found compete at its own depth, however it would fare on the way
  /// there. A line that cannot be played is ignored. Call it before the first `step`.
  void consider(const Line& line);
  /// Returns a search of that width which goes on from the leaves of this finished one, as if the queue were
  /// that of `longer`. That must be the position which was searched, with more pieces added.
  Beam continued(const Position& longer, int width) const;

  int width() const { return width_; }
  bool finished() const { return nodes_.empty(); }
  /// Returns whether the beam was full at some depth, so that a wider one might do better.
  bool was_full() const { return was_full_; }

  /// Expands one more node of an unfinished search. Returns the number of positions that it examined.
  int step();
  /// Returns the root moves, best first.
  std::vector<movegen::Placement> ranking() const;
  /// Returns the best score of a finished search, or nothing if every sequence loses.
  std::optional<int> best_score() const;
  /// Returns the best nodes at the end of a finished search, with the best last. There are none if every
  /// sequence loses.
  const std::vector<Node>& leaves() const { return leaves_; }

 private:
  /// A `Result` says how a root move has fared. Results compare by the depth reached, and then by the best
  /// score there.
  struct Result {
    int depth = 0;
    int score = 0;

    auto operator<=>(const Result&) const = default;
  };
  struct WithoutNodes {};

  Beam(WithoutNodes tag, Model model, const Position& position, const Weights& weights, int width);

  int longest_line() const;
  int expand(const Node& node, movegen::Tetromino piece, const std::optional<Piece>& falling = {});
  bool may_play(const Node& node, movegen::Placement placement);
  Node about_to_play(const Node& node, movegen::Tetromino piece) const;
  bool place(Node& node, movegen::Placement placement) const;
  bool survives(const Node& node) const;
  void note_result(const Node& node, int depth);
  void start_next_depth();

  Model model_;
  Weights weights_;
  int width_;
  std::optional<movegen::Placement> only_;
  /// These pieces come after the first spare one. Each placement takes one of them.
  std::vector<movegen::Tetromino> queue_;
  /// Entry n is the number of pieces before the next T, once n have been taken from `queue_`.
  std::vector<int> waits_for_t_;
  Node start_;
  /// Every node in `nodes_` has made this many placements.
  int depth_ = 0;
  bool was_full_ = false;
  /// Each root move has its result at the same index.
  std::vector<movegen::Placement> roots_;
  std::vector<Result> results_;
  /// These nodes are still to be expanded at this depth, and the best is last.
  std::vector<Node> nodes_;
  BestNodes next_nodes_;
  /// These nodes come from `consider`, and wait for the search to get to their depth.
  std::vector<Node> considered_;
  std::vector<Node> leaves_;
  std::vector<movegen::Placement> placements_;
};

}  // namespace minowell::planner
