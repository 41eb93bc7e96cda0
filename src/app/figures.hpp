#pragma once

#include <cstdint>
#include <string>

#include "engine/time.hpp"

// How numbers are written on the screen.
namespace minowell {

/// "28,450".
std::string grouped(std::int64_t number);
/// "1:42", with up to three `decimals`; never rounded up.
std::string clock_text(Time time, int decimals);
/// To two places; 0 if there is nothing to divide by.
std::string ratio_text(double part, double whole);
std::string pieces_a_second(int pieces, Time time);

}  // namespace minowell
