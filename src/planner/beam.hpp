#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "planner/position.hpp"
#include "planner/weights.hpp"

namespace minowell::planner {

/// Where a run of placements has led.
struct Node {
  Field field{};
  /// The held piece, or with an empty hold the falling one: either way, the one that may be played in
  /// place of the next from the queue.
  movegen::Tetromino spare = movegen::Tetromino::o;
  bool holding = false;
  /// Which of the first placements it began with.
  int root = 0;
  /// The rewards along the way, and those plus the field's promise.
  int earned = 0;
  int worth = 0;
};

/// Keeps the best few of the lines that are offered. One that ends like an earlier line must be better.
class BestNodes {
 public:
  explicit BestNodes(int size) : size_(static_cast<std::size_t>(size)), seen_(std::bit_ceil(size_ * 16)) {}

  void offer(const Node& node) {
    const bool full = ranks_.size() == size_;
    if (full && node.worth <= ranks_.front().worth) return;
    const std::uint64_t hash = node.field.hash() + static_cast<std::uint64_t>(node.spare);
    Seen& seen = seen_[hash & (seen_.size() - 1)];
    if (seen.hash == hash && seen.worth >= node.worth) return;
    seen = {hash, node.worth};

    if (full) {
      std::ranges::pop_heap(ranks_, better);
      ranks_.back().worth = node.worth;
      nodes_[ranks_.back().place] = node;
    } else {
      ranks_.push_back({node.worth, nodes_.size()});
      nodes_.push_back(node);
    }
    std::ranges::push_heap(ranks_, better);
  }

  /// Empties the list, and gives what it held with the best last.
  std::vector<Node> take() {
    std::ranges::sort(ranks_, better);
    std::vector<Node> nodes;
    nodes.reserve(ranks_.size());
    for (; !ranks_.empty(); ranks_.pop_back()) nodes.push_back(nodes_[ranks_.back().place]);
    nodes_.clear();
    std::ranges::fill(seen_, Seen{});
    return nodes;
  }

 private:
  struct Rank {
    int worth = 0;
    std::size_t place = 0;
  };
  struct Seen {
    std::uint64_t hash = ~std::uint64_t{0};
    int worth = 0;
  };

  /// No two ranks are equal, so every standard library keeps and sorts the same lines.
  static constexpr auto better = [](Rank a, Rank b) {
    return a.worth != b.worth ? a.worth > b.worth : a.place < b.place;
  };

  std::size_t size_;
  std::vector<Node> nodes_;
  /// A heap with the worst on top.
  std::vector<Rank> ranks_;
  /// An entry that is overwritten only lets a twin through.
  std::vector<Seen> seen_;
};

/// One beam search: for each piece in turn, every way of placing it in each of the best `width` lines
/// so far. It can be stopped and asked at any point.
class Beam {
 public:
  /// No more pieces than this are looked at, however long the queue.
  static constexpr int deepest = 10;

  /// Judges the first placements at once: all of them, or only the one that is given.
  Beam(const Position& position, const Weights& weights, int width,
       std::optional<movegen::Placement> only = {});

  int width() const { return width_; }
  bool finished() const { return nodes_.empty(); }
  /// Whether a line was dropped for want of room, so that a wider beam could do better.
  bool crowded() const { return crowded_; }

  /// Follows one more line of an unfinished search. Returns the number of positions looked at.
  int step();
  /// The first placements, best first.
  std::vector<movegen::Placement> ranking() const;
  /// Of the best line of a finished search; nothing if every line loses.
  std::optional<int> best_worth() const;

 private:
  /// How a first placement has fared: first by how far its lines got, then by the best of them there.
  struct Result {
    int depth = 0;
    int worth = 0;

    auto operator<=>(const Result&) const = default;
  };
  struct RootMove {
    movegen::Placement placement;
    Result result{};
  };

  int branch(const Node& node, movegen::Tetromino piece);
  bool survives(const Node& node) const;
  void descend();

  Weights weights_;
  int width_;
  std::optional<movegen::Placement> only_;
  /// The pieces after the first spare one. A line takes one with each placement.
  std::vector<movegen::Tetromino> queue_;
  /// By how many of those have been taken.
  std::vector<int> waits_for_t_;
  /// How many placements each of `nodes_` has made.
  int depth_ = 0;
  bool crowded_ = false;
  std::vector<RootMove> roots_;
  /// Still to be followed at this depth, the best last.
  std::vector<Node> nodes_;
  BestNodes next_nodes_;
  std::vector<movegen::Placement> placements_;
};

}  // namespace minowell::planner
