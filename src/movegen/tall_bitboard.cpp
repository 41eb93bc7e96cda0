#include "movegen/tall_bitboard.hpp"

#include <functional>

namespace minowell::movegen {
namespace {

template <class Operation>
TallBitboard column_by_column(const TallBitboard& a, const TallBitboard& b, Operation operation) {
  TallBitboard result;
#pragma GCC unroll 10
  for (int x = 0; x < Stack::width; ++x) result.columns[x] = operation(a.columns[x], b.columns[x]);
  return result;
}

}  // namespace

TallBitboard TallBitboard::operator&(const TallBitboard& other) const {
  return column_by_column(*this, other, std::bit_and());
}

TallBitboard TallBitboard::operator|(const TallBitboard& other) const {
  return column_by_column(*this, other, std::bit_or());
}

TallBitboard TallBitboard::operator-(const TallBitboard& other) const {
  return column_by_column(*this, other, [](std::uint64_t a, std::uint64_t b) { return a & ~b; });
}

bool TallBitboard::any() const {
  return Stack{columns}.height() != 0;
}

TallBitboard TallBitboard::spread_in(const TallBitboard& room) const {
  TallBitboard reached = *this;
  auto& column = reached.columns;
  // The sweep goes to the right, and backs up whenever a column gains cells that could spread to the one
  // before.
  for (int x = 0; x < Stack::width;) {
    const std::uint64_t left = x > 0 ? column[x - 1] : 0;
    const std::uint64_t right = x + 1 < Stack::width ? column[x + 1] : 0;
    const std::uint64_t fresh = (left | right | column[x] >> 1U) & room.columns[x] & ~column[x];
    if (fresh == 0) {
      ++x;
    } else {
      column[x] |= fallen(fresh, room.columns[x]);
      x = std::max(x - 1, 0);
    }
  }
  return reached;
}

}  // namespace minowell::movegen
