#include "app/figures.hpp"

#include <fmt/format.h>

#include <cmath>

namespace minowell {

std::string grouped(std::int64_t number) {
  return number < 1000 ? std::to_string(number)
                       : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string clock_text(Time time, int decimals) {
  const std::int64_t ms = whole_millis(time).count();
  const std::int64_t seconds = ms / 1000;
  std::string text = seconds < 3600
                         ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                         : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
  if (decimals > 0) text += fmt::format(".{:03}", ms % 1000).substr(0, decimals + 1);
  return text;
}

std::string ratio_text(double part, double whole) {
  const std::int64_t hundredths = whole > 0 ? std::llround(100 * part / whole) : 0;
  return fmt::format("{}.{:02}", hundredths / 100, hundredths % 100);
}

std::string pieces_a_second(int pieces, Time time) {
  return ratio_text(pieces, std::chrono::duration<double>(time).count());
}

}  // namespace minowell
