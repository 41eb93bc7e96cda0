#pragma once

#include <cmath>

namespace minowell::bot {

/// A share of games won, with Wilson's 95% interval, which is sound for few games and for none or all won.
struct WinRate {
  WinRate(double wins, int games) : share(wins / games) {
    constexpr double z = 1.96;
    const double pull = z * z / games;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
    low = std::fmax(0, centre - reach);
    high = std::fmin(1, centre + reach);
  }

  double share;
  double low = 0;
  double high = 0;
};

}  // namespace minowell::bot
