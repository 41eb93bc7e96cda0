#include "base/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>

namespace minowell {
namespace {

constexpr std::string_view blanks = " \t\r\n\v\f";
constexpr char32_t replacement = 0xFFFD;

std::string with_case_changed(std::string_view text, char from, char to) {
  std::string result(text);
  for (char& c : result) {
    if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
  }
  return result;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u32string points;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t first = static_cast<unsigned char>(bytes[i]);
    const char32_t second = static_cast<unsigned char>(bytes[i + 1]);
    const char32_t unit = big_endian ? first << 8U | second : second << 8U | first;
    // A low surrogate joins the high surrogate before it.
    if (unit >> 10U == 0x37 && !points.empty() && points.back() >> 10U == 0x36) {
      points.back() = 0x10000 + ((points.back() & 0x3FFU) << 10U | (unit & 0x3FFU));
    } else {
      points += unit;
    }
  }
  return utf8_of(points);
}

}  // namespace

std::string lower_case(std::string_view text) {
  return with_case_changed(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
  return with_case_changed(text, 'a', 'A');
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

std::string capitals(std::string_view utf8) {
  if (is_ascii(utf8)) return upper_case(utf8);
  std::u32string points = code_points(utf8);
  for (char32_t& point : points) point = utf8proc_toupper(static_cast<utf8proc_int32_t>(point));
  return utf8_of(points);
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(blanks)));
  }
  return words;
}

std::u32string code_points(std::string_view utf8) {
  if (is_ascii(utf8)) return {utf8.begin(), utf8.end()};
  std::u32string points;
  while (!utf8.empty()) {
    utf8proc_int32_t point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&utf8.front()),
                                         static_cast<utf8proc_ssize_t>(utf8.size()), &point);
    points += length > 0 ? static_cast<char32_t>(point) : replacement;
    utf8.remove_prefix(length > 0 ? length : 1);
  }
  return points;
}

std::string utf8_of(std::u32string_view code_points) {
  std::string text;
  for (const char32_t point : code_points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
  }
  return text;
}

std::string decoded(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
  return std::string(bytes);
}

std::string text_of_file(std::string_view bytes) {
  std::string text = decoded(bytes);
  for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  return text;
}

std::string printable(std::string_view text) {
  std::vector<utf8proc_int32_t> points;
  for (const char32_t point : code_points(text)) {
    // These are the C0 and C1 controls, the line and paragraph separators, and the controls of text
    // direction.
    const bool is_control = point < 0x20 || (point >= 0x7F && point < 0xA0) ||
                            (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    points.push_back(static_cast<utf8proc_int32_t>(is_control ? U'?' : point));
  }
  const auto length = utf8proc_normalize_utf32(points.data(), std::ssize(points), UTF8PROC_COMPOSE);
  return utf8_of(std::u32string(points.begin(), points.begin() + length));
}

std::string printable_prefix(std::string_view text, std::size_t characters) {
  return utf8_of(code_points(printable(text)).substr(0, characters));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  const std::u32string points = code_points(text.substr(0, 4 * longest + 1));
  return '"' + utf8_of(points.substr(0, longest)) + (points.size() > longest ? "...\"" : "\"");
}

std::string plural(std::int64_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t changed = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({changed, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

std::string suggestion(std::string_view given, const std::vector<std::string>& known) {
  const auto distance = [&](const std::string& word) { return edit_distance(given.substr(0, 80), word); };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  const bool near =
      nearest != known.end() && distance(*nearest) <= std::min<std::size_t>(2, given.size() / 2);
  return near ? "; did you mean " + in_quotes(*nearest) + "?" : "";
}

std::uint32_t hash_of(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return hash;
}

}  // namespace minowell
