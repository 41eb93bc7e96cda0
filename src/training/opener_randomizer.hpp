#pragma once

#include <array>
#include <map>
#include <optional>
#include <utility>

#include "analysis/clear_search.hpp"
#include "training/opener.hpp"

namespace minowell {

/// An `OpenerQueue` is a queue, and the side of the opener that it can build.
struct OpenerQueue {
  Blueprint blueprint;
  bool mirrored = false;
  Queue queue{};
  /// This many pieces make the perfect clear that follows the shape, if the opener has one.
  int pieces_to_clear = 0;
};

/// An `OpenerRandomizer` deals fresh bags with which an opener, or its mirror image, can be built.
class OpenerRandomizer {
 public:
  OpenerRandomizer(const Opener& opener, const Reach& reach);

  /// Deals for the side that `mirrored` names, unless only the other can be built with those pieces. Returns
  /// nothing if neither can be built under these rules.
  std::optional<OpenerQueue> deal(Random& random, bool mirrored);
  /// Changes to the other side: with the same pieces if they can build it, and otherwise with new ones.
  std::optional<OpenerQueue> flipped(const OpenerQueue& dealt, Random& random);

 private:
  /// A `Side` searches the stages of one blueprint, together with what is left in the bag.
  struct Side {
    /// Returns the bag after a piece has been taken from it.
    PieceSet without(PieceSet bag, movegen::Tetromino piece) const;
    bool can_finish(Blueprint::Progress stage, PieceSet bag);
    /// Returns a random queue that builds the shape, or an empty one if there is none.
    Queue draw(Random& random);

    Blueprint blueprint;
    /// This is false for a shape that no order of whole bags can build, such as one from the middle of a
    /// game.
    bool from_bags = true;
    std::map<std::pair<Blueprint::Progress, unsigned long>, bool> known{};
  };

  std::optional<OpenerQueue> checked(bool mirrored, const Queue& queue);
  std::optional<OpenerQueue> deal_for(bool mirrored, Random& random);

  std::array<Side, 2> sides_;
  bool perfect_clear_;
  ClearSearch search_;
};

}  // namespace minowell
