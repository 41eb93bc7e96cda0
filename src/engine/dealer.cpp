#include "engine/dealer.hpp"

#include <algorithm>
#include <utility>

namespace minowell {

Dealer::Dealer(const Setup& setup) : random_(setup.seed, Random::Stream::pieces) {
  for (Deal& deal : upcoming_) deal = draw(setup);
}

Deal Dealer::take(const Setup& setup) {
  const Deal first = upcoming_.front();
  std::shift_left(upcoming_.begin(), upcoming_.end(), 1);
  upcoming_.back() = draw(setup);
  return first;
}

Deal Dealer::draw(const Setup& setup) {
  const Rules& rules = *setup.rules;
  Deal deal;
  if (queued_ < setup.queue.size()) {
    deal = setup.queue[queued_++];
  } else {
    deal.kind = draw_kind(rules.dealer);
    if (rules.dealer.any_state) deal.state = random_.below(rules.kinds[deal.kind].state_count());
  }
  last_kind_ = deal.kind;
  return deal;
}

int Dealer::draw_kind(const DealerRules& rules) {
  const int size = static_cast<int>(rules.pool.size());
  if (rules.method == DealerRules::Method::bag) {
    if (in_bag_ == 0) {
      std::ranges::copy(rules.pool, bag_.begin());
      in_bag_ = size;
    }
    const int drawn = random_.below(in_bag_);
    return std::exchange(bag_[drawn], bag_[--in_bag_]);
  }
  if (rules.method == DealerRules::Method::reroll) {
    const int roll = random_.below(size + 1);
    if (roll < size && rules.pool[roll] != last_kind_) return rules.pool[roll];
  }
  return rules.pool[random_.below(size)];
}

}  // namespace minowell
