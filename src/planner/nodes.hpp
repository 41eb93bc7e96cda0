#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "planner/position.hpp"

// This header defines the nodes of the planner's search, and the list that keeps the best of them.

namespace minowell::planner {

/// A `Line` is a sequence of placements, which is short enough to keep in every node.
class Line {
 public:
  static constexpr int longest = 10;

  int size() const { return size_; }
  movegen::Placement front() const { return moves_.front(); }
  auto begin() const { return moves_.begin(); }
  auto end() const { return moves_.begin() + size_; }
  void push_back(movegen::Placement move) { moves_[size_++] = move; }

  /// Returns what is left after the first move, once garbage has lifted the stack by that many rows.
  Line rest(int lift) const {
    Line line;
    for (int i = 1; i < size(); ++i) {
      movegen::Placement move = moves_[i];
      move.y = static_cast<std::uint8_t>(move.y + lift);
      line.push_back(move);
    }
    return line;
  }

 private:
  std::array<movegen::Placement, longest> moves_{};
  std::uint8_t size_ = 0;
};

/// A `Node` is the state that a sequence of placements has led to.
struct Node {
  Field field{};
  /// The spare is the held piece or, if hold is empty, the falling one. Either way, it may be played in place
  /// of the next piece of the queue.
  movegen::Tetromino spare = movegen::Tetromino::o;
  bool holding = false;
  Line line{};
  /// If there is an opponent, this is the height that it is expected to have by now.
  std::optional<int> opponent_height{};
  /// This is the index of the root move, the placement that the sequence began with.
  int root = 0;
  /// `earned` sums the rewards along the way, and `score` adds the evaluation of the field to that.
  int earned = 0;
  int score = 0;
};

/// Returns the moves by their merits, highest first. `merit_of` is given a move's index. Equal moves keep
/// their order, so that every standard library gives the same ranking.
template <class MeritOf>
std::vector<movegen::Placement> ranked(const std::vector<movegen::Placement>& moves, MeritOf merit_of) {
  std::vector<int> order(moves.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::greater{}, [&](int i) { return std::pair{merit_of(i), -i}; });
  std::vector<movegen::Placement> ranking(order.size());
  std::ranges::transform(order, ranking.begin(), [&](int i) { return moves[i]; });
  return ranking;
}

/// `BestNodes` keeps the `size` best of the nodes that it is offered. A node with the same field and spare
/// piece as an earlier one (a transposition) is dropped, unless its score is higher.
class BestNodes {
 public:
  explicit BestNodes(int size) : size_(static_cast<std::size_t>(size)), seen_(std::bit_ceil(size_ * 16)) {}

  /// Returns whether a node of that score is good enough to be offered.
  bool has_room_for(int score) const { return ranks_.size() < size_ || score > ranks_.front().score; }

  void offer(const Node& node) {
    if (!has_room_for(node.score)) return;
    const std::uint64_t hash = node.field.hash() + static_cast<std::uint64_t>(node.spare);
    Seen& seen = seen_[hash & (seen_.size() - 1)];
    if (seen.hash == hash && seen.score >= node.score) return;
    seen = {hash, node.score};

    if (ranks_.size() == size_) {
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

}  // namespace minowell::planner
