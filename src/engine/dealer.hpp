#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "engine/random.hpp"
#include "engine/setup.hpp"

namespace minowell {

/// Hands out the set-up's queue and then pieces by the rules' method, keeping the previews filled.
class Dealer {
 public:
  explicit Dealer(const Setup& setup);

  Deal take(const Setup& setup);
  std::span<const Deal> upcoming() const { return upcoming_; }

  bool operator==(const Dealer&) const = default;

 private:
  Deal draw(const Setup& setup);
  int draw_kind(const DealerRules& rules);

  Random random_;
  std::size_t queued_ = 0;
  /// Always full, so that the number of previews does not change what a seed deals.
  std::array<Deal, max_previews> upcoming_{};
  std::array<std::uint8_t, max_pool> bag_{};
  int in_bag_ = 0;
  int last_kind_ = -1;
};

}  // namespace minowell
