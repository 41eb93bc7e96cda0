#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minowell {

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool is_ascii(std::string_view text);

/// Only ASCII letters change, whatever the locale.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

/// Upper case in any script, for headings.
std::string capitals(std::string_view utf8);

std::string_view trimmed(std::string_view text);
/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The runs between blanks.
std::vector<std::string_view> words_of(std::string_view text);

/// Bytes that are no UTF-8 become U+FFFD.
std::u32string code_points(std::string_view utf8);
std::string utf8_of(std::u32string_view code_points);

/// A file's bytes as UTF-8: without a byte-order mark, and converted if the mark said UTF-16.
std::string decoded(std::string_view bytes);
/// Decodes a text file, and turns each line end that is a bare CR into LF.
std::string text_of_file(std::string_view bytes);
/// Valid, composed UTF-8 with no control characters, so that it cannot command a terminal.
std::string printable(std::string_view text);
/// In quotes, and cut short if it is long, for a message.
std::string in_quotes(std::string_view text);
/// "1 row" and "2 rows", for messages that stay English.
std::string plural(std::int64_t count, std::string_view noun);
/// How many letters must be added, dropped or changed to turn one into the other.
std::size_t edit_distance(std::string_view a, std::string_view b);
/// "; did you mean …?" if one of `known` is a slip of the hand away, and otherwise nothing.
std::string suggestion(std::string_view given, const std::vector<std::string>& known);

/// 32-bit FNV-1a. Stored files depend on it.
std::uint32_t hash_of(std::string_view text);

template <class Number>
std::optional<Number> whole_number(std::string_view text) {
  Number number{};
  const char* const first = std::to_address(text.begin());
  const char* const last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(first, last, number);
  if (error != std::errc{} || end != last) return std::nullopt;
  return number;
}

}  // namespace minowell
