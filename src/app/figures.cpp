#include "app/figures.hpp"

#include <cmath>

namespace minowell {
namespace {

/// These are written for every frame, where `fmt::format` is most of the cost.
std::string padded(std::int64_t number, std::size_t digits) {
  std::string text = std::to_string(number);
  return text.insert(0, digits - text.size(), '0');
}

}  // namespace

std::string grouped(std::int64_t number) {
  return number < 1000 ? std::to_string(number) : grouped(number / 1000) + ',' + padded(number % 1000, 3);
}

std::string clock_text(Time time, int decimals) {
  const std::int64_t ms = whole_millis(time).count();
  const std::int64_t minutes = ms / 60'000;
  std::string text =
      minutes < 60 ? std::to_string(minutes) : std::to_string(minutes / 60) + ':' + padded(minutes % 60, 2);
  text.append(":").append(padded(ms / 1000 % 60, 2));
  if (decimals > 0) text.append(".").append(padded(ms % 1000, 3), 0, decimals);
  return text;
}

std::string ratio_text(double part, double whole) {
  const std::int64_t hundredths = whole > 0 ? std::llround(100 * part / whole) : 0;
  return std::to_string(hundredths / 100) + '.' + padded(hundredths % 100, 2);
}

std::string pieces_a_second(int pieces, Time time) {
  return ratio_text(pieces, std::chrono::duration<double>(time).count());
}

}  // namespace minowell
