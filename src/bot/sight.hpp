#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "engine/playfield.hpp"

namespace minowell::bot {

/// All that a bot may know: what is on a player's screen, and what a player could have counted.
struct Sight {
  /// There must be a falling piece.
  explicit Sight(const Playfield& field);

  /// The falling piece, and each that hold or morph could put in its place, where it would start.
  std::vector<Piece> choices() const;

  Shared<Rules> rules;
  Board board;
  Piece falling;
  std::vector<Deal> previews;
  std::optional<int> held;
  bool may_hold;
  int morphs_left;
  int combo;
  bool back_to_back;
  int garbage;
  /// The kinds that have not yet been seen in the bag that the last preview came from, or all of the
  /// next bag. None if the dealer has no bag of one of each.
  std::bitset<max_kinds> bag;
};

}  // namespace minowell::bot
