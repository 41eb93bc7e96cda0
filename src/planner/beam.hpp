#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "planner/model.hpp"
#include "planner/weights.hpp"

// This header holds the planner's beam search. The comment on `Beam` explains it.

namespace minowell::planner {

/// A `Node` is the state that a sequence of placements has led to.
struct Node {
  Field field{};
  /// The spare is the held piece or, if hold is empty, the falling one. Either way, it may be played in place
  /// of the next piece of the queue.
  movegen::Tetromino spare = movegen::Tetromino::o;
  bool holding = false;
  /// This is the index of the root move, the placement that the sequence began with.
  int root = 0;
  /// `earned` sums the rewards along the way, and `score` adds the evaluation of the field to that.
  int earned = 0;
  int score = 0;
};

/// `BestNodes` keeps the `size` best of the nodes that it is offered. A node with the same field and spare
/// piece as an earlier one (a transposition) is dropped, unless its score is higher.
class BestNodes {
 public:
  explicit BestNodes(int size) : size_(static_cast<std::size_t>(size)), seen_(std::bit_ceil(size_ * 16)) {}

  void offer(const Node& node) {
    const bool full = ranks_.size() == size_;
    if (full && node.score <= ranks_.front().score) return;
    const std::uint64_t hash = node.field.hash() + static_cast<std::uint64_t>(node.spare);
    Seen& seen = seen_[hash & (seen_.size() - 1)];
    if (seen.hash == hash && seen.score >= node.score) return;
    seen = {hash, node.score};

    if (full) {
      std::ranges::pop_heap(ranks_, better);
      ranks_.back().score = node.score;
      nodes_[ranks_.back().index] = node;
    } else {
      ranks_.push_back({node.score, nodes_.size()});
      nodes_.push_back(node);
    }
    std::ranges::push_heap(ranks_, better);
  }

  /// Returns the nodes with the best last, and leaves the list empty.
  std::vector<Node> take() {
    std::ranges::sort(ranks_, better);
    std::vector<Node> nodes;
    nodes.reserve(ranks_.size());
    for (; !ranks_.empty(); ranks_.pop_back()) nodes.push_back(nodes_[ranks_.back().index]);
    nodes_.clear();
    std::ranges::fill(seen_, Seen{});
    return nodes;
  }

 private:
  struct Rank {
    int score = 0;
    std::size_t index = 0;
  };
  struct Seen {
    std::uint64_t hash = ~std::uint64_t{0};
    int score = 0;
  };

  /// Ties are broken by index, so that every standard library keeps and sorts the same nodes.
  static constexpr auto better = [](Rank a, Rank b) {
    return a.score != b.score ? a.score > b.score : a.index < b.index;
  };

  std::size_t size_;
  std::vector<Node> nodes_;
  /// The ranks form a heap with the worst on top, which is the next to be replaced.
  std::vector<Rank> ranks_;
  /// This is a lossy transposition table. A collision costs only a duplicate node.
  std::vector<Seen> seen_;
};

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
/// 5. The search ends with the queue, at depth `deepest`, or when no node survives.
///
/// Each root move remembers how deep its descendants got, and their best score there. The search can
/// therefore be stopped after any step and asked for its ranking.
class Beam {
 public:
  /// The search looks at no more pieces than this, however long the queue is.
  static constexpr int deepest = 10;

  /// Scores the root moves at once. If `only` is given, it is the only root move.
  Beam(Model model, const Position& position, const Weights& weights, int width,
       std::optional<movegen::Placement> only = {});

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

 private:
  /// A `Result` says how a root move has fared. Results compare by the depth reached, and then by the best
  /// score there.
  struct Result {
    int depth = 0;
    int score = 0;

    auto operator<=>(const Result&) const = default;
  };
  struct RootMove {
    movegen::Placement placement;
    Result result{};
  };

  int expand(const Node& node, movegen::Tetromino piece, const std::optional<Piece>& falling = {});
  bool survives(const Node& node) const;
  void start_next_depth();

  Model model_;
  Weights weights_;
  int width_;
  std::optional<movegen::Placement> only_;
  /// These pieces come after the first spare one. Each placement takes one of them.
  std::vector<movegen::Tetromino> queue_;
  /// Entry n is the number of pieces before the next T, once n have been taken from `queue_`.
  std::vector<int> waits_for_t_;
  /// Every node in `nodes_` has made this many placements.
  int depth_ = 0;
  bool was_full_ = false;
  std::vector<RootMove> roots_;
  /// These nodes are still to be expanded at this depth, and the best is last.
  std::vector<Node> nodes_;
  BestNodes next_nodes_;
  std::vector<movegen::Placement> placements_;
};

}  // namespace minowell::planner
