#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "movegen/resting.hpp"

namespace minowell::movegen {

/// The generator, compiled for one instruction set. All of them give the same answers in the same order.
class Kernel {
 public:
  template <class Layout>
  using Search = Resting<Layout> (*)(const Stack& stack, int entry_row, bool spins);
  /// One for each piece.
  template <class Layout>
  using Searches = std::array<Search<Layout>, tetromino_letters.size()>;

  constexpr Kernel(std::string_view name, const Searches<Low>& low, const Searches<Tall>& tall)
      : name_(name), low_(low), tall_(tall) {}

  std::string_view name() const { return name_; }

  /// As `movegen::generate`.
  void generate(const Stack& stack, Tetromino piece, int entry_row, bool spins,
                std::vector<Placement>& placements) const;
  /// How many placements `generate` would give without spins.
  int count(const Stack& stack, Tetromino piece, int entry_row) const;

 private:
  std::string_view name_;
  Searches<Low> low_;
  Searches<Tall> tall_;
};

/// Those that this processor can run, the fastest first and the portable one last.
std::span<const Kernel> kernels();

}  // namespace minowell::movegen
