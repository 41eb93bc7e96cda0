#pragma once

#include <cmath>

namespace minowell::bot {

/// A `WinRate` is the share of games won, with its 95% Wilson score interval. That interval stays sound when
/// there are few games, and when none or all of them were won.
struct WinRate {
  WinRate(double wins, int games) : share(wins / games) {
    constexpr double z = 1.96;
    const double z2_over_n = z * z / games;
    const double centre = (share + z2_over_n / 2) / (1 + z2_over_n);
    const double half_width = std::sqrt(z2_over_n * (share * (1 - share) + z2_over_n / 4)) / (1 + z2_over_n);
    low = std::fmax(0, centre - half_width);
    high = std::fmin(1, centre + half_width);
  }

  double share;
  double low = 0;
  double high = 0;
};

}  // namespace minowell::bot
