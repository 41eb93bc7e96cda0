#pragma once

#include <cstdint>
#include <string>

#include "replay/replay.hpp"

// How numbers are written on the screen.
namespace minowell {

/// "28,450".
std::string number_text(std::int64_t number);
/// "1:42", with up to three `decimals`; never rounded up.
std::string clock_text(Time time, int decimals);
/// "2.31".
std::string seconds_text(Millis time);
/// "2026-03-09 17:05" and "2026-03-09", in the player's time zone.
std::string date_text(Date date);
std::string day_text(Date date);
/// To two places; 0 if there is nothing to divide by.
std::string ratio_text(double part, double whole);
std::string pps_text(int pieces, Time time);

}  // namespace minowell
