#pragma once

#include <array>
#include <bitset>
#include <utility>
#include <vector>

#include "engine/random.hpp"
#include "planner/beam.hpp"
#include "planner/features.hpp"

// This header plays the matches from which a value network learns. tuner_training.cpp explains the method.

namespace minowell::tuner {

/// An `Example` says what a field turned out to be worth, in lines of attack.
struct Example {
  /// These are the features of the field, and of its mirror image, which is worth the same.
  std::array<planner::Features, 2> features;
  float value = 0;
};

/// A lesson holds the examples of a few rival fields, which all had the same luck afterwards.
using Lesson = std::vector<Example>;

/// `SelfPlay` is an endless match between two copies of the bot. In a turn, a side is dealt five pieces and
/// plays them all. So it chooses the field to end in without knowing what comes next, just as the planner
/// chooses among the leaves of its search.
class SelfPlay {
 public:
  static constexpr int pieces_in_a_turn = 5;

  struct Totals {
    int turns = 0;
    int attack = 0;
    int top_outs = 0;
  };

  SelfPlay(const Shared<Rules>& rules, std::uint64_t seed);

  /// Plays one side's turn, and returns what that shows about the field that it began with.
  Lesson take_turn(const planner::Weights& weights);
  /// Returns the totals since the last call.
  Totals take_totals() { return std::exchange(totals_, {}); }

 private:
  struct Side {
    /// The side goes on from the first of these leaves of its last search. The others are its rivals.
    std::vector<planner::Node> leaves{{}};
    std::bitset<7> bag = std::bitset<7>().set();
    /// Each entry is the number of lines in an attack from the other side.
    std::vector<int> incoming;
  };
  /// `Luck` is all that chance decides in a turn.
  struct Luck {
    /// Only the queue and the bag of this position are set.
    planner::Position dealt;
    int wait_for_t = 0;
    /// If this is set, the incoming garbage rises before the side can react.
    bool surprised = false;
    Random holes;
  };

  Luck draw_luck(std::bitset<7> bag);
  planner::Position position_after(const planner::Node& leaf, const std::vector<int>& incoming,
                                   Luck luck) const;
  planner::Beam search(const planner::Position& position, std::bitset<7> bag,
                       const planner::Weights& weights) const;
  void play(const planner::Position& position, const planner::Line& line, Side& victim);

  planner::Model model_;
  Random random_;
  std::array<Side, 2> sides_;
  Totals totals_;
};

}  // namespace minowell::tuner
