#pragma once

#include <array>
#include <span>
#include <vector>

#include "movegen/landings.hpp"
#include "movegen/stack.hpp"

// This header is the interface of a move generator that reads its shapes, kicks and spins from the rules. It
// is slower than generator.hpp, whose kicks are compiled in, and much faster than landings.hpp, which needs
// neither ten columns nor tetrominoes.

namespace minowell::movegen {

/// A `RuleGenerator` lists the placements of tetrominoes on a `Stack`, under any rotation system.
class RuleGenerator {
 public:
  /// Returns whether the rules' board fits in a `Stack`, and their pieces are the seven tetrominoes.
  static bool serves(const Rules& rules);

  /// The rules must pass `serves`, and must outlive the generator.
  explicit RuleGenerator(const Rules& rules);

  /// Appends every placement that can be reached from any of `starts`, which are all of one kind. They are
  /// the ones that `find_landings` gives, with spins and with 180-degree rotations.
  void generate(const Stack& stack, std::span<const Piece> starts, Descent descent,
                std::vector<Placement>& placements) const;

 private:
  const Rules* rules_;
  /// Each kind and state has its placement in the bottom left corner of the board.
  ArrayBy<PieceKind, std::array<Placement, 4>, tetromino_letters.size()> in_corner_{};
};

/// Returns whether the board, the 90-degree rotations and the spins of the rules are the ones that are
/// compiled into `movegen::generate`. The rules must pass `RuleGenerator::serves`.
bool is_plain_srs(const Rules& rules);

}  // namespace minowell::movegen
