#include "fumen/encoding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "base/error.hpp"
#include "base/text.hpp"
#include "fumen/fumen.hpp"

namespace minowell::fumen {
namespace {

std::optional<char32_t> hex_at(std::string_view text, std::size_t at, std::size_t count) {
  if (at + count > text.size()) return std::nullopt;
  unsigned value = 0;
  const char* const last = &text[at] + count;
  const auto [end, error] = std::from_chars(&text[at], last, value, 16);
  return error == std::errc{} && end == last ? std::optional<char32_t>(value) : std::nullopt;
}

}  // namespace

std::string Page::comment_of_next_page() const {
  return piece && locks ? comment_after(comment, letter_of(piece->piece)) : comment;
}

void check_width(int columns) {
  if (columns != width) throw InputError("fumen is only for boards that are 10 wide");
}

Cell to_centre(movegen::Tetromino piece, int orientation) {
  using Offsets = std::array<Cell, 4>;
  switch (piece) {
    case movegen::Tetromino::o: return Offsets{{{0, -1}, {0, 0}, {1, 0}, {1, -1}}}.at(orientation);
    case movegen::Tetromino::i: return Offsets{{{0, 0}, {0, 0}, {1, 0}, {0, -1}}}.at(orientation);
    case movegen::Tetromino::s: return Offsets{{{0, -1}, {-1, 0}, {0, 0}, {0, 0}}}.at(orientation);
    case movegen::Tetromino::z: return Offsets{{{0, -1}, {0, 0}, {0, 0}, {1, 0}}}.at(orientation);
    default: return {};
  }
}

bool fits(movegen::Placement piece) {
  return std::ranges::all_of(piece.cells(), [](Cell cell) {
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
  });
}

void lock(Field& field, const std::optional<movegen::Placement>& piece) {
  if (piece) {
    for (const Cell cell : piece->cells())
      field.at(index_of(cell)) = static_cast<int>(cell_letters.find(letter_of(piece->piece)));
  }
  for (int y = height - 1; y >= 0; --y) {
    const std::span row = std::span(field).subspan(index_of({0, y}), width);
    if (std::ranges::count(row, 0) > 0) continue;
    std::shift_right(field.begin(), field.begin() + index_of({0, y}) + width, width);
    std::fill_n(field.begin(), width, 0);
  }
}

std::string escaped(std::string_view utf8) {
  std::string text;
  for (const char32_t point : code_points(utf8)) {
    const std::uint32_t number = point;
    std::string part(1, static_cast<char>(number));
    if (number > 0xFFFF) {
      part = fmt::format("%u{:04X}%u{:04X}", 0xD7C0 + (number >> 10U), 0xDC00 + (number & 0x3FFU));
    } else if (number > 0xFF) {
      part = fmt::format("%u{:04X}", number);
    } else if (number > 0x7F ||
               (std::isalnum(static_cast<int>(number)) == 0 && part.find_first_of("@*_+-./") != 0)) {
      part = fmt::format("%{:02X}", number);
    }
    if (text.size() + part.size() > longest_comment) break;
    text += part;
  }
  return text;
}

std::string unescaped(std::string_view text) {
  std::string utf16 = "\xFE\xFF";
  while (!text.empty()) {
    const std::optional<char32_t> wide = text.starts_with("%u") ? hex_at(text, 2, 4) : std::nullopt;
    const std::optional<char32_t> narrow = text.starts_with('%') ? hex_at(text, 1, 2) : std::nullopt;
    const char32_t unit = wide.value_or(narrow.value_or(static_cast<unsigned char>(text.front())));
    utf16 += {static_cast<char>(unit >> 8U), static_cast<char>(unit)};
    text.remove_prefix(wide ? 6 : 1 + 2 * static_cast<int>(narrow.has_value()));
  }
  // The round trip through code points replaces any unpaired surrogate.
  return utf8_of(code_points(decoded(utf16)));
}

}  // namespace minowell::fumen
