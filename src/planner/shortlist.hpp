#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "planner/field.hpp"

namespace minowell::planner {

/// Where a run of placements has led.
struct Line {
  Field field{};
  /// The held piece, or with an empty hold the falling one: either way, the one that may be played in
  /// place of the next from the queue.
  movegen::Tetromino spare = movegen::Tetromino::o;
  bool holding = false;
  /// Which of the first placements it began with.
  int opening = 0;
  /// The rewards along the way, and those plus the field's promise.
  int earned = 0;
  int worth = 0;
};

/// Keeps the best few of the lines that are offered. One that ends like an earlier line must be better.
class Shortlist {
 public:
  explicit Shortlist(int size) : size_(static_cast<std::size_t>(size)), seen_(std::bit_ceil(size_ * 16)) {}

  void offer(const Line& line) {
    const bool full = ranks_.size() == size_;
    if (full && line.worth <= ranks_.front().worth) return;
    const std::uint64_t hash = line.field.hash() + static_cast<std::uint64_t>(line.spare);
    Seen& seen = seen_[hash & (seen_.size() - 1)];
    if (seen.hash == hash && seen.worth >= line.worth) return;
    seen = {hash, line.worth};

    if (full) {
      std::ranges::pop_heap(ranks_, better);
      ranks_.back().worth = line.worth;
      lines_[ranks_.back().place] = line;
    } else {
      ranks_.push_back({line.worth, lines_.size()});
      lines_.push_back(line);
    }
    std::ranges::push_heap(ranks_, better);
  }

  /// Empties the list, and gives what it held with the best last.
  std::vector<Line> take() {
    std::ranges::sort(ranks_, better);
    std::vector<Line> lines;
    lines.reserve(ranks_.size());
    for (; !ranks_.empty(); ranks_.pop_back()) lines.push_back(lines_[ranks_.back().place]);
    lines_.clear();
    std::ranges::fill(seen_, Seen{});
    return lines;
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
  std::vector<Line> lines_;
  /// A heap with the worst on top.
  std::vector<Rank> ranks_;
  /// An entry that is overwritten only lets a twin through.
  std::vector<Seen> seen_;
};

}  // namespace minowell::planner
