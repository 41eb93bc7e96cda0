#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "planner/position.hpp"
#include "planner/shortlist.hpp"
#include "planner/weights.hpp"

namespace minowell::planner {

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
  bool finished() const { return lines_.empty(); }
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
  struct Opening {
    movegen::Placement placement;
    Result result{};
  };

  int branch(const Line& line, movegen::Tetromino piece);
  bool survives(const Line& line) const;
  void descend();

  Weights weights_;
  int width_;
  std::optional<movegen::Placement> only_;
  /// The pieces after the first spare one. A line takes one with each placement.
  std::vector<movegen::Tetromino> queue_;
  /// By how many of those have been taken.
  std::vector<int> waits_for_t_;
  /// How many placements each of `lines_` has made.
  int depth_ = 0;
  bool crowded_ = false;
  std::vector<Opening> openings_;
  /// Still to be followed at this depth, the best last.
  std::vector<Line> lines_;
  Shortlist next_lines_;
  std::vector<movegen::Placement> placements_;
};

}  // namespace minowell::planner
