#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "movegen/bitboard.hpp"
#include "movegen/stack.hpp"

namespace minowell::movegen {

/// Where a piece can come to rest, in a form that no longer depends on the instruction set.
template <class Layout>
struct RestingPositions {
  /// The centres for each `Spin`, and in that for each state. Once `count` have been read the rest is
  /// not set, which spares most searches two thirds of the writing.
  std::array<std::array<typename Layout::Bits, 4>, 3> centres;
  int count = 0;
};

/// With this many empty rows under it, a piece that enters can turn every way above the stack.
inline constexpr int rotation_room = 2;

/// Whether a piece that enters can get to every column in every state, and so drop anywhere.
constexpr bool spawns_freely(int height, int spawn_row) {
  return height + rotation_room <= spawn_row && spawn_row + rotation_room < Stack::rows;
}

/// The highest stack that a low plane can search. The kicks of one turn span seven rows, so a turn
/// that meets the plane's false ceiling can only end above such a stack, where it changes nothing.
inline constexpr int low_height = Low::rows - 6;

/// The generator, compiled for one instruction set. All of them give the same answers in the same order.
class Kernel {
 public:
  template <class Layout>
  using Search = RestingPositions<Layout> (*)(const Stack& stack, int spawn_row, bool spins);
  /// One for each piece.
  template <class Layout>
  using Searches = std::array<Search<Layout>, tetromino_letters.size()>;

  constexpr Kernel(std::string_view name, const Searches<Low>& low, const Searches<Tall>& tall)
      : name_(name), low_(low), tall_(tall) {}

  std::string_view name() const { return name_; }

  /// As `movegen::generate`.
  void generate(const Stack& stack, Tetromino piece, int spawn_row, bool spins,
                std::vector<Placement>& placements) const;
  /// How many placements `generate` would give without spins.
  int count(const Stack& stack, Tetromino piece, int spawn_row) const;

 private:
  std::string_view name_;
  Searches<Low> low_;
  Searches<Tall> tall_;
};

/// Those that this processor can run, the fastest first and the portable one last.
std::span<const Kernel> kernels();

/// Appends every placement that shifts, quarter turns and single steps down can reach under the modern
/// rules, for a piece that starts unturned with its lowest cells in `spawn_row`; none if it is blocked
/// there. Two that cover the same cells count once, or with `spins`, once for each kind of spin.
void generate(const Stack& stack, Tetromino piece, int spawn_row, bool spins,
              std::vector<Placement>& placements);

/// The number of ways to place the pieces one after another, with rows clearing in between.
std::uint64_t perft(const Stack& stack, std::span<const Tetromino> queue,
                    const Kernel& kernel = kernels().front());

}  // namespace minowell::movegen
