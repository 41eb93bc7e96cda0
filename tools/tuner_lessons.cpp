#include "tuner_lessons.hpp"

#include <algorithm>
#include <ranges>

#include "engine/attack.hpp"

namespace minowell::tuner {
namespace {

using movegen::Tetromino;

constexpr int beam_width = 8;
/// The rivals are drawn from this many leaves. A poor field that the network overrates gets among them, and
/// so is corrected.
constexpr int leaf_count = 32;
constexpr int rivals = 2;

/// A turn's value counts for this much in the turn before.
constexpr float discount = 0.88F;
/// About this many lines are usual in a turn. Taking them off keeps the values near 0.
constexpr float par = 4;
constexpr float cost_of_losing = 45;

/// The bot protocol cannot tell a bot of waiting garbage, and much of it comes after the bot has chosen
/// anyway.
constexpr int percent_surprised = 60;

Example example_of(const planner::Node& leaf, int wait_for_t, std::optional<int> score) {
  constexpr ArrayBy<Tetromino, Tetromino, 7> mirrored{Tetromino::i, Tetromino::o, Tetromino::t, Tetromino::z,
                                                      Tetromino::s, Tetromino::l, Tetromino::j};
  planner::Field image = leaf.field;
  std::ranges::reverse(image.stack.columns);
  const float lines = score ? static_cast<float>(*score) / planner::attack_score - par : -cost_of_losing;
  return {{features_of(leaf.field, {leaf.spare, wait_for_t}),
           features_of(image, {mirrored[leaf.spare], wait_for_t})},
          discount * std::max(lines, -cost_of_losing)};
}

Tetromino deal(planner::Position& position, Random& random) {
  int piece = random.below(7);
  while (!position.bag->test(piece)) piece = random.below(7);
  position.add_piece(static_cast<Tetromino>(piece));
  return position.queue.back();
}

}  // namespace

SelfPlay::SelfPlay(const Shared<Rules>& rules, std::uint64_t seed)
    : model_(rules), random_(seed, Random::Stream::pieces) {}

Lesson SelfPlay::take_turn(const planner::Weights& weights) {
  std::swap(sides_.front(), sides_.back());
  const Side side = sides_.front();
  const Luck luck = draw_luck(side.bag);
  ++totals_.turns;

  Lesson lesson;
  for (const planner::Node& leaf : side.leaves) {
    const planner::Position position = position_after(leaf, side.incoming, luck);
    const planner::Beam beam = search(position, side.bag, weights);
    lesson.push_back(example_of(leaf, luck.wait_for_t, beam.best_score()));
    if (lesson.size() > 1) continue;
    const std::vector<planner::Node>& leaves = beam.leaves();
    if (leaves.empty()) {
      ++totals_.top_outs;
      sides_ = {};
      continue;
    }
    play(position, leaves.back().line, sides_.back());
    sides_.front() = {{leaves.back()}, luck.dealt.bag.value()};
    for (int rival = 0; rival < rivals && leaves.size() > 1; ++rival)
      sides_.front().leaves.push_back(leaves[random_.below(static_cast<int>(leaves.size()) - 1)]);
  }
  return lesson;
}

SelfPlay::Luck SelfPlay::draw_luck(std::bitset<7> bag) {
  Luck luck{.dealt = {.bag = bag},
            .surprised = random_.below(100) < percent_surprised,
            .holes = Random(random_.next(), Random::Stream::garbage)};
  for (int piece = 0; piece < pieces_in_a_turn; ++piece) deal(luck.dealt, random_);
  planner::Position further = luck.dealt;
  while (std::ranges::count(further.queue, Tetromino::t) == 0) deal(further, random_);
  luck.wait_for_t = static_cast<int>(std::ranges::find(further.queue, Tetromino::t) - further.queue.begin());
  return luck;
}

/// Gives the garbage that rose during the last turn its holes, and adds the new garbage and pieces.
planner::Position SelfPlay::position_after(const planner::Node& leaf, const std::vector<int>& incoming,
                                           Luck luck) const {
  planner::Position position = luck.dealt;
  position.stack = leaf.field.stack;
  position.hold = leaf.spare;
  position.opponent_height = 0;  // The network is to value a side's own field alone.
  position.streaks = leaf.field.streaks;
  position.garbage = leaf.field.garbage;
  position.garbage_rows = leaf.field.garbage_rows;
  const auto raise = [&](int rows) {
    position.stack.raise(rows, luck.holes.below(movegen::Stack::width));
    position.garbage_rows += rows;
  };
  int room = luck.surprised ? model_.rules().attack.cap : 0;
  for (int rows = leaf.field.risen; rows > 0; rows -= 4) raise(std::min(rows, 4));
  for (const int lines : incoming) {
    const int rising = std::min(lines, room);
    raise(rising);
    room -= rising;
    position.garbage += lines - rising;
  }
  return position;
}

/// Searches the position with a beam that is wider for its last piece. `bag` is as it was before the queue.
planner::Beam SelfPlay::search(const planner::Position& position, std::bitset<7> bag,
                               const planner::Weights& weights) const {
  planner::Position shorter = position;
  shorter.queue.clear();
  shorter.bag = bag;
  for (const Tetromino piece : position.queue | std::views::take(pieces_in_a_turn - 1))
    shorter.add_piece(piece);
  planner::Beam beam(model_, shorter, weights, beam_width);
  while (!beam.finished()) beam.step();
  beam = beam.continued(position, leaf_count);
  while (!beam.finished()) beam.step();
  return beam;
}

void SelfPlay::play(const planner::Position& position, const planner::Line& line, Side& victim) {
  planner::Field field = model_.field_of(position);
  for (const movegen::Placement placement : line) {
    const planner::Lock lock = model_.lock(field, placement);
    totals_.attack += lock.attack;
    if (lock.attack == 0) continue;
    for (int cancelled = lock.cancelled; const int lines : attacks_of(model_.rules().attack, lock.clear)) {
      if (lines > cancelled) victim.incoming.push_back(lines - cancelled);
      cancelled = std::max(0, cancelled - lines);
    }
  }
}

}  // namespace minowell::tuner
