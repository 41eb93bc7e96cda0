#include "base/base64.hpp"

namespace minowell {
namespace {

/// Regroups a stream of values of `from` bits each into values of `to` bits. Bits that are left over are
/// dropped.
std::string regrouped(std::string_view values, unsigned from, unsigned to) {
  std::string groups;
  unsigned buffer = 0;
  unsigned bits = 0;
  for (const char value : values) {
    buffer = buffer << from | static_cast<unsigned char>(value);
    for (bits += from; bits >= to; bits -= to)
      groups += static_cast<char>(buffer >> (bits - to) & ((1U << to) - 1));
  }
  return groups;
}

}  // namespace

std::string to_base64(std::string_view bytes, std::string_view digits) {
  std::string text = regrouped(std::string(bytes) + '\0', 8, 6).substr(0, (bytes.size() * 4 + 2) / 3);
  for (char& digit : text) digit = digits[digit];
  return text;
}

std::optional<std::string> from_base64(std::string text, std::string_view digits) {
  for (char& digit : text) {
    const std::size_t value = digits.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    digit = static_cast<char>(value);
  }
  return regrouped(text, 6, 8);
}

}  // namespace minowell
