#include "engine/randomizer.hpp"

#include <algorithm>
#include <utility>

namespace minowell {

Randomizer::Randomizer(const GameConfig& config) : random_(config.seed, Random::Stream::pieces) {
  std::ranges::copy(config.rules->randomizer.history, history_.begin());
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
  std::shift_right(history_.begin(), history_.end(), 1);
  history_.front() = queued.kind;
  return queued;
}

PieceKind Randomizer::draw_kind(const RandomizerRules& rules) {
  if (!last_kind_ && !rules.first.empty()) return any_of(rules.first);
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
  if (rules.method == RandomizerRules::Method::reroll) return draw_with_reroll(rules);
  if (rules.method == RandomizerRules::Method::history) return draw_with_history(rules);
  return any_of(rules.pool);
}

// The roll has one blank face. A blank or a repeat is rolled again, once, which makes repeats rarer.
PieceKind Randomizer::draw_with_reroll(const RandomizerRules& rules) {
  const int size = static_cast<int>(rules.pool.size());
  const int roll = random_.below(size + 1);
  if (roll < size && rules.pool[roll] != last_kind_) return rules.pool[roll];
  if (rules.reroll_shifts.empty()) return any_of(rules.pool);
  // The console rolls the same die again and wraps it around the pool, so one piece gets two faces. Which one
  // that is depends on the last piece.
  const auto last = std::ranges::find(rules.pool, last_kind_);
  const int shift = last == rules.pool.end() ? 0 : rules.reroll_shifts[last - rules.pool.begin()];
  return rules.pool[(random_.below(size + 1) + shift) % size];
}

// A piece that has come lately is rolled again, but the last roll stands whatever it is.
PieceKind Randomizer::draw_with_history(const RandomizerRules& rules) {
  const auto remembered = std::span(history_).first(rules.history.size());
  PieceKind kind = any_of(rules.pool);
  for (int roll = 1; roll < rules.rolls && std::ranges::count(remembered, kind) > 0; ++roll)
    kind = any_of(rules.pool);
  return kind;
}

}  // namespace minowell
