#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// This header has helpers for text: letter case, splitting, Unicode, parsing numbers and wording error
// messages.

namespace minowell {

bool is_ascii(std::string_view text);

/// These change only ASCII letters, whatever the locale.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

/// Returns the text in upper case, in any script. Headings use it.
std::string capitals(std::string_view utf8);

std::string_view trimmed(std::string_view text);
/// Splits the text at each separator, and keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Splits the text at white space, and leaves out empty parts.
std::vector<std::string_view> words_of(std::string_view text);

/// Decodes UTF-8. Bytes that are not valid become U+FFFD.
std::u32string code_points(std::string_view utf8);
std::string utf8_of(std::u32string_view code_points);

/// Returns a file's bytes as UTF-8. It removes any byte-order mark, and converts the text if the mark says
/// UTF-16.
std::string decoded(std::string_view bytes);
/// Decodes a text file, and turns each line end that is a bare CR into LF.
std::string text_of_file(std::string_view bytes);
/// Returns the text as valid, composed UTF-8 with "?" for each control character, so that it cannot command a
/// terminal.
std::string printable(std::string_view text);
/// Returns at most that many characters of the printable text.
std::string printable_prefix(std::string_view text, std::size_t characters);
/// Quotes the text for a message, and cuts it short if it is long.
std::string in_quotes(std::string_view text);
/// Returns a phrase such as "1 row" or "2 rows", for messages that are not translated.
std::string plural(std::int64_t count, std::string_view noun);
/// Returns the Levenshtein distance: how many letters must be added, dropped or changed to turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b);
/// Returns "; did you mean …?" if `given` looks like a misspelling of one of `known`, and otherwise an empty
/// string.
std::string suggestion(std::string_view given, const std::vector<std::string>& known);

/// Returns the 32-bit FNV-1a hash. Stored files depend on it, so it must not change.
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
