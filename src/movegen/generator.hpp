#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "movegen/bitboard.hpp"
#include "movegen/stack.hpp"

// This header is the interface of the fast move generator, which lists the placements that a piece can reach
// under the modern rules. flood.hpp explains how it works. rule_generator.hpp serves other kicks and spins,
// and landings.hpp any rules at all.

namespace minowell::movegen {

/// `RestingPositions` says where a piece can come to rest, in a form that does not depend on the instruction
/// set.
template <class Layout>
struct RestingPositions {
  /// The centres are indexed by `Spin`, and then by rotation state. Whatever follows the first `count`
  /// positions is left uninitialised, which saves most searches two thirds of the writing.
  std::array<std::array<typename Layout::Bits, 4>, 3> centres;
  int count = 0;
};

/// A piece that spawns with this many empty rows under it can rotate every way above the stack.
inline constexpr int rotation_room = 2;

/// Returns whether a newly spawned piece can reach every column in every state, and so can drop anywhere.
constexpr bool spawns_freely(int height, int spawn_row) {
  return height + rotation_room <= spawn_row && spawn_row + rotation_room < Stack::rows;
}

/// A low bitboard can search a stack up to this height. The kicks of one rotation span seven rows, so a
/// rotation that meets the bitboard's false ceiling can only end above such a stack, where it changes
/// nothing.
inline constexpr int low_height = Low::rows - 6;

/// A `Kernel` is the generator compiled for one instruction set. All kernels give the same answers in the
/// same order.
class Kernel {
 public:
  template <class Layout>
  using Search = RestingPositions<Layout> (*)(const Stack& stack, int spawn_row, bool spins);
  /// There is one search for each tetromino, so that its shapes and kicks are compile-time constants.
  template <class Layout>
  using Searches = std::array<Search<Layout>, tetromino_letters.size()>;

  constexpr Kernel(std::string_view name, const Searches<Low>& low, const Searches<Tall>& tall)
      : name_(name), low_(low), tall_(tall) {}

  std::string_view name() const { return name_; }

  /// Does what `movegen::generate` does, with this kernel.
  void generate(const Stack& stack, Tetromino piece, int spawn_row, bool spins,
                std::vector<Placement>& placements) const;
  /// Returns how many placements `generate` would give without spins.
  int count(const Stack& stack, Tetromino piece, int spawn_row) const;

 private:
  std::string_view name_;
  Searches<Low> low_;
  Searches<Tall> tall_;
};

/// Returns the kernels that this processor can run, with the fastest first and the portable one last.
std::span<const Kernel> kernels();

/// Appends every placement that moves sideways, 90-degree rotations and single steps down can reach under the
/// modern rules. The piece starts in its spawn state, with its lowest cells in `spawn_row`, and has no
/// placements if it is blocked there. Placements that cover the same cells count once or, if `spins` is set,
/// once for each kind of spin.
void generate(const Stack& stack, Tetromino piece, int spawn_row, bool spins,
              std::vector<Placement>& placements);

/// Counts the ways to place the pieces one after another, clearing lines in between. Chess engines use the
/// same count, under the same name, to test and time their move generators.
std::uint64_t perft(const Stack& stack, std::span<const Tetromino> queue,
                    const Kernel& kernel = kernels().front());

}  // namespace minowell::movegen
