#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/pattern.hpp"
#include "analysis/reach.hpp"

// A blueprint says where each piece of a shape goes, but not in which order. An opener is one, and so is a
// solution to a perfect clear.

namespace minowell {

/// A `Blueprint` is drawn as players draw one: rows that clear on the way stay in the picture, so a piece
/// that comes after them may be split in two.
class Blueprint {
 public:
  using Cells = std::array<Cell, 4>;

  struct Part {
    movegen::Tetromino piece = movegen::Tetromino::i;
    Cells cells{};
    /// A part has to wait until all parts of earlier steps are placed.
    int step = 0;
    /// Unless this is 0, the piece must be spun in, and must clear this many lines.
    int spin_lines = 0;
  };

  /// `Parts` has a bit for each part, in the order in which they were added.
  using Parts = std::uint32_t;
  static constexpr std::size_t most_parts = 28;

  /// `Progress` is a stage in building from a queue. The spare piece has been dealt but not placed: it is the
  /// held one or, if hold is empty, the falling one.
  struct Progress {
    Parts placed = 0;
    movegen::Tetromino spare = movegen::Tetromino::i;

    auto operator<=>(const Progress&) const = default;
  };

  /// The given stack must have no full rows.
  explicit Blueprint(const movegen::Stack& given, Reach reach = {})
      : given_(given), reach_(std::move(reach)) {}
  /// Makes the blueprint of placements that are made one after another.
  Blueprint(const movegen::Stack& given, std::span<const movegen::Placement> line, Reach reach = {});

  /// Adds a part. Its cells are counted on the board as it stands once the parts `after` have been placed.
  void add(Part part, Parts after);
  void demand_spin(std::size_t part, int lines);
  Blueprint mirrored() const;
  Blueprint under(Reach reach) const;

  const std::vector<Part>& parts() const { return parts_; }
  Parts all() const { return (Parts{1} << parts_.size()) - 1; }
  /// Returns the first step that has a part left to place, or the last step.
  int step_after(Parts placed) const;
  /// These two give the board, and a part's cells on it, once the rows that `placed` fills have cleared.
  movegen::Stack stack_after(Parts placed) const;
  Cells cells_after(std::size_t part, Parts placed) const;
  /// Returns the rows as letters, with X for the given stack, top row first.
  std::vector<std::string> picture() const;

  /// Returns how the part gets into its place now, with the best spin that it can, or nothing if it cannot.
  std::optional<movegen::Placement> placement_of(std::size_t part, Parts placed) const;
  /// Returns the parts that can be placed next, and remembers the answer.
  Parts ready(Parts placed);
  /// Returns those of them that are for that piece.
  Parts ready(Parts placed, movegen::Tetromino piece) { return ready(placed) & of_kind_[piece]; }
  /// Deals one more piece to each stage in `from`, and fills `to` with every stage that placing either it or
  /// the spare leads to. The first piece of a queue is dealt to no stages, and becomes the spare.
  void advance(std::span<const Progress> from, movegen::Tetromino piece, std::vector<Progress>& to);
  /// Returns whether the queue can finish the shape, with hold.
  bool can_finish(Parts placed, std::span<const movegen::Tetromino> queue);
  /// Returns whether the shape is finished, or would be by the spare piece alone.
  bool is_within_reach(Progress progress);

 private:
  movegen::Stack cells_of(Parts placed) const;
  /// Returns a bit for each row of the picture that has cleared.
  std::uint64_t full_rows(Parts placed) const;

  movegen::Stack given_;
  Reach reach_;
  std::vector<Part> parts_;
  ArrayBy<movegen::Tetromino, Parts, movegen::tetromino_letters.size()> of_kind_{};
  std::unordered_map<Parts, Parts> ready_;
};

}  // namespace minowell
