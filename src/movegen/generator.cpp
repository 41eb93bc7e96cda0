#include "movegen/generator.hpp"

#include "movegen/flood.hpp"
#include "movegen/t_spins.hpp"

namespace minowell::movegen {
namespace {

/// `WholeBitboard` serves the rare stack that reaches far into the hidden rows. It is too big for registers,
/// so inlining its operations would only make the search huge.
struct WholeBitboard {
  using Layout = Whole;

  Bitboard<Whole> cells;

  [[gnu::noinline]] static WholeBitboard of(const Whole::Bits& bits) { return {Bitboard<Whole>::of(bits)}; }
  Whole::Bits bits() const { return cells.bits(); }

  [[gnu::noinline]] WholeBitboard operator&(const WholeBitboard& other) const {
    return {cells & other.cells};
  }
  [[gnu::noinline]] WholeBitboard operator|(const WholeBitboard& other) const {
    return {cells | other.cells};
  }
  [[gnu::noinline]] WholeBitboard operator-(const WholeBitboard& other) const {
    return {cells - other.cells};
  }
  [[gnu::noinline]] bool any() const { return cells.any(); }

  template <Cell By>
  [[gnu::noinline]] WholeBitboard moved() const {
    return {cells.moved<By>()};
  }
};

/// Returns whether a newly spawned piece can reach every column in every state, and so can drop anywhere.
constexpr bool spawns_freely(Tetromino piece, int height, int spawn_row) {
  const int rows_to_rotate = piece == Tetromino::i ? 2 : 1;
  return height + rows_to_rotate <= spawn_row && spawn_row + rows_to_rotate < Stack::rows;
}

template <class Bitboard>
[[gnu::noinline]] void append(const Positions<Bitboard>& positions, Tetromino piece, Spin spin,
                              std::vector<Placement>& placements) {
  using Layout = typename Bitboard::Layout;
  const std::array states{positions.north.bits(), positions.east.bits(), positions.south.bits(),
                          positions.west.bits()};
  for (std::uint8_t orientation = 0; orientation < 4; ++orientation) {
#pragma GCC unroll 6
    for (int word = 0; word < 2 * Layout::vectors; ++word) {
      for (std::uint64_t bits = states[orientation][word]; bits != 0; bits &= bits - 1) {
        const Cell centre = Layout::cell_at(word, std::countr_zero(bits));
        placements.push_back({piece, orientation, static_cast<std::uint8_t>(centre.x),
                              static_cast<std::uint8_t>(centre.y), spin});
      }
    }
  }
}

/// A `Request` is what `generate` is asked for, apart from the piece.
struct Request {
  const Stack& stack;
  int spawn_row;
  bool drops_anywhere;
  bool spins;
};

template <Tetromino Piece, class Bitboard>
void search(const Request& request, std::vector<Placement>& placements) {
  using Layout = typename Bitboard::Layout;
  const Bitboard filled = Bitboard::of(Layout::bits_of(request.stack));
  const Positions<Bitboard> room = positions_clear_of<Piece>(filled);
  const Positions<Bitboard> start = std::same_as<Layout, Low> || request.drops_anywhere
                                        ? dropped_from_above<Piece>(filled)
                                        : dropped_from_spawn<Piece>(request.spawn_row, room);
  if (Piece == Tetromino::t && request.spins) {
    if (const Corners<Bitboard> corners = corners_in(filled);
        (grounded_in(room) & corners.three_blocked).any()) {
      for (int spin = 0; const Positions<Bitboard>& found : resting_by_spin(start, room, corners))
        append(found, Piece, static_cast<Spin>(spin++), placements);
      return;
    }
  }
  append(resting<Piece>(start, room), Piece, Spin::none, placements);
}

/// There is one search for each tetromino, so that its shapes and kicks are compile-time constants.
template <class Bitboard>
constexpr std::array searches{&search<Tetromino::i, Bitboard>, &search<Tetromino::o, Bitboard>,
                              &search<Tetromino::t, Bitboard>, &search<Tetromino::s, Bitboard>,
                              &search<Tetromino::z, Bitboard>, &search<Tetromino::j, Bitboard>,
                              &search<Tetromino::l, Bitboard>};

}  // namespace

void generate(const Stack& stack, Tetromino piece, int spawn_row, bool spins,
              std::vector<Placement>& placements) {
  if (spawn_row < 0 || spawn_row >= Stack::rows) return;
  const int height = stack.height();
  const Request request{stack, spawn_row, spawns_freely(piece, height, spawn_row), spins};
  const auto index = static_cast<std::size_t>(piece);
  if (height <= low_height && request.drops_anywhere) {
    searches<Bitboard<Low>>[index](request, placements);
  } else if (std::max(height, spawn_row) <= tall_height) {
    searches<Bitboard<Tall>>[index](request, placements);
  } else {
    searches<WholeBitboard>[index](request, placements);
  }
}

}  // namespace minowell::movegen
