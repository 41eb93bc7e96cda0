#include "engine/randomizer.hpp"

#include <algorithm>
#include <utility>

namespace minowell {

Randomizer::Randomizer(const GameConfig& config) : random_(config.seed, Random::Stream::pieces) {
  for (QueuedPiece& queued : upcoming_) queued = draw(config);
}

QueuedPiece Randomizer::take(const GameConfig& config) {
  const QueuedPiece first = upcoming_.front();
  std::shift_left(upcoming_.begin(), upcoming_.end(), 1);
  upcoming_.back() = draw(config);
  return first;
}

QueuedPiece Randomizer::draw(const GameConfig& config) {
  const Rules& rules = *config.rules;
  QueuedPiece queued;
  if (taken_from_queue_ < config.queue.size()) {
    queued = config.queue[taken_from_queue_++];
  } else {
    queued.kind = draw_kind(rules.randomizer);
    if (rules.randomizer.any_state)
      queued.state = static_cast<RotationState>(random_.below(rules.piece(queued.kind).state_count()));
  }
  last_kind_ = queued.kind;
  return queued;
}

PieceKind Randomizer::draw_kind(const RandomizerRules& rules) {
  const int size = static_cast<int>(rules.pool.size());
  if (rules.method == RandomizerRules::Method::bag) {
    // A bag deals each piece of the pool once, in random order, and is then refilled.
    if (in_bag_ == 0) {
      std::ranges::copy(rules.pool, bag_.begin());
      in_bag_ = size;
    }
    const int drawn = random_.below(in_bag_);
    return std::exchange(bag_[drawn], bag_[--in_bag_]);
  }
  if (rules.method == RandomizerRules::Method::reroll) {
    // The roll has one blank face. A blank or a repeat is rolled again, once, which makes repeats rarer.
    const int roll = random_.below(size + 1);
    if (roll < size && rules.pool[roll] != last_kind_) return rules.pool[roll];
  }
  return rules.pool[random_.below(size)];
}

}  // namespace minowell
