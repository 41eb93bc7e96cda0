#include <fmt/format.h>

#include <algorithm>

#include "base/base64.hpp"
#include "base/toml.hpp"
#include "fumen/encoding.hpp"

namespace minowell::fumen {
namespace {

struct Code {
  /// The digits come without the question marks and blanks that links and editors put in.
  std::string digits;
  /// `after` is the text from the first character that no code can have, such as a bracket or a chat's
  /// markup.
  std::string after;
  /// Version 110 has two rows fewer at the top.
  int cells = cell_count;
};

Code code_in(std::string_view text) {
  if (text.size() > max_text_bytes) throw InputError("the fumen code is longer than 1 MiB");
  const std::string plain = unescaped(text);
  std::size_t at = plain.find('@');
  const auto version_before = [&] {
    const bool marked = at >= 4 && lower_case(plain.substr(at - 4, 1)).find_first_of("vmd") == 0;
    return marked ? whole_number<int>(plain.substr(at - 3, 3)) : std::nullopt;
  };
  while (at != std::string::npos && !version_before()) at = plain.find('@', at + 1);
  if (at == std::string::npos)
    throw InputError("no fumen code is there: one begins with v115@, and a short link must be opened first");
  const int version = *version_before();
  if (version != 115 && version != 110) {
    throw InputError(fmt::format("the fumen code is of the {} version {}, and only 110 and 115 can be read{}",
                                 version < 115 ? "older" : "newer", version,
                                 version < 115 ? "; a fumen editor will save it anew" : ""));
  }
  Code code{.cells = version == 110 ? cell_count - 2 * width : cell_count};
  for (++at; at < plain.size(); ++at) {
    if (base64_digits.find(plain[at]) != std::string_view::npos) {
      code.digits += plain[at];
    } else if (plain[at] != '?' && !trimmed({&plain[at], 1}).empty()) {
      break;
    }
  }
  code.after = plain.substr(at, 12);
  return code;
}

class Reader {
 public:
  explicit Reader(Code code) : code_(std::move(code)) {}

  std::vector<Page> pages() {
    do {
      if (pages_.size() == max_pages) throw InputError("the fumen code has more than 10,000 pages");
      read_page();
    } while (at_ < code_.digits.size());
    return std::move(pages_);
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("page {} of the fumen code {}", pages_.size() + 1, cause));
  }

  /// Reads a number of `length` digits in base 64, in which the lowest digit comes first.
  int number(int length) {
    int value = 0;
    for (int place = 0; place < length; ++place) {
      if (at_ == code_.digits.size())
        fail(code_.after.empty()
                 ? "is cut off"
                 : "is cut off by a character that no code has, at " + in_quotes(code_.after));
      value |= static_cast<int>(base64_digits.find(code_.digits[at_++]) << 6 * place);
    }
    return value;
  }

  void read_field() {
    if (unchanged_pages_ > 0) {
      --unchanged_pages_;
      return;
    }
    for (int index = cell_count - code_.cells; index < cell_count;) {
      const int run = number(2);
      if (run == unchanged_field(code_.cells)) unchanged_pages_ = number(1);
      // Some programs write a last run that is too long, and the fumen editor cuts it short.
      const int end = std::min(index + run % code_.cells + 1, cell_count);
      for (; index < end; ++index) {
        int& cell = field_.at(index);
        cell += run / code_.cells - no_difference;
        if (cell < 0 || cell >= std::ssize(cell_letters)) fail("has a cell of no colour");
      }
    }
  }

  std::optional<movegen::Placement> piece_of(int action) const {
    if (action % 8 == 0) return std::nullopt;
    const movegen::Tetromino piece = movegen::tetromino_of(cell_letters[action % 8]).value();
    const int orientation = convert_orientation(action / 8 % 4);
    const int place = action / 32 % code_.cells + cell_count - code_.cells;
    const Cell centre = Cell{place % width, height - 1 - place / width} + to_centre(piece, orientation);
    const movegen::Placement placement{piece, static_cast<std::uint8_t>(orientation),
                                       static_cast<std::uint8_t>(centre.x),
                                       static_cast<std::uint8_t>(centre.y)};
    if (!fits(placement)) fail("has a piece outside the board");
    return placement;
  }

  std::string read_comment() {
    const auto length = static_cast<std::size_t>(number(2));
    std::string text;
    while (text.size() < length) {
      for (int four = number(5), count = 0; count < 4; ++count, four /= comment_base)
        text += static_cast<char>(' ' + four % comment_base);
    }
    return unescaped(text.substr(0, length));
  }

  std::vector<std::string> stack() const {
    std::vector<std::string> rows;
    for (int y = height - 1; y >= 0; --y) {
      std::string row;
      for (int x = 0; x < width; ++x) row += cell_letters[field_.at(index_of({x, y}))];
      if (!rows.empty() || row.find_first_not_of('.') != std::string::npos) rows.push_back(row);
    }
    return rows;
  }

  void read_page() {
    read_field();
    const int action = number(3);
    const int flags = action / 32 / code_.cells;
    Page page{stack(), piece_of(action), pages_.empty() ? "" : pages_.back().comment_of_next_page(),
              (flags & does_not_lock) == 0};
    if ((flags & has_comment) != 0) page.comment = read_comment();
    if (page.locks) advance_field(page.piece, flags);
    pages_.push_back(std::move(page));
  }

  void advance_field(const std::optional<movegen::Placement>& piece, int flags) {
    lock(field_, piece);
    if ((flags & rises) != 0)
      std::fill(std::shift_left(field_.begin(), field_.end(), width), field_.end(), 0);
    for (int y = 0; (flags & mirrors) != 0 && y < height; ++y)
      std::ranges::reverse(std::span(field_).subspan(index_of({0, y}), width));
  }

  Code code_;
  std::size_t at_ = 0;
  Field field_{};
  int unchanged_pages_ = 0;
  std::vector<Page> pages_;
};

}  // namespace

std::vector<Page> read(std::string_view text) {
  return Reader(code_in(text)).pages();
}

std::size_t index_of_page(std::span<const Page> pages, std::size_t number) {
  if (number < 1 || number > pages.size())
    throw InputError(fmt::format("the fumen code has the pages 1 to {}, not {}", pages.size(), number));
  return number - 1;
}

}  // namespace minowell::fumen
