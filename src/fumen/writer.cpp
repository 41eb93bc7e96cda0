#include <algorithm>

#include "base/base64.hpp"
#include "base/text.hpp"
#include "fumen/encoding.hpp"

namespace minowell::fumen {
namespace {

Field field_of(const std::vector<std::string>& stack) {
  Field field{};
  for (int y = 0; y < std::min<int>(height, static_cast<int>(stack.size())); ++y) {
    for (int x = 0; x < width; ++x) {
      const std::size_t number = cell_letters.find(stack[stack.size() - 1 - y].at(x));
      field.at(index_of({x, y})) = static_cast<int>(std::min(number, cell_letters.size() - 1));
    }
  }
  return field;
}

int action_of(const std::optional<movegen::Placement>& piece, int flags) {
  if (!piece) return flags * cell_count * 32;
  const int place = index_of(Cell{piece->x, piece->y} - to_centre(piece->piece, piece->orientation));
  return ((flags * cell_count + place) * 4 + convert_orientation(piece->orientation)) * 8 +
         static_cast<int>(cell_letters.find(letter_of(piece->piece)));
}

class Writer {
 public:
  void add(const Page& page) {
    const int flags = (code_.empty() ? coloured : 0) | (page.comment != comment_ ? has_comment : 0) |
                      (page.locks ? 0 : does_not_lock);
    write_field(field_of(page.stack));
    const std::optional<movegen::Placement> piece =
        page.piece && fits(*page.piece) ? page.piece : std::nullopt;
    number(action_of(piece, flags), 3);
    if ((flags & has_comment) != 0) write_comment(escaped(page.comment));
    comment_ = Page{{}, piece, page.comment, page.locks}.comment_of_next_page();
    if (page.locks) lock(field_, piece);
  }

  /// Returns the code, with the question marks at which editors let a long one wrap.
  std::string text() const {
    std::string text = std::string(prefix) + code_.substr(0, 42);
    for (std::size_t at = 42; at < code_.size(); at += 47) text.append("?").append(code_, at, 47);
    return text;
  }

 private:
  void number(int value, int length) {
    for (; length > 0; --length, value /= 64) code_ += base64_digits[value % 64];
  }

  void write_field(const Field& field) {
    if (field == field_ && repeats_at_ > 0 && code_[repeats_at_] != base64_digits.back()) {
      code_[repeats_at_] = base64_digits[base64_digits.find(code_[repeats_at_]) + 1];
      return;
    }
    const auto difference = [&](int index) { return field.at(index) - field_.at(index) + no_difference; };
    for (int index = 0, end = 0; index < cell_count; index = end) {
      while (end < cell_count && difference(end) == difference(index)) ++end;
      number(difference(index) * cell_count + end - index - 1, 2);
    }
    repeats_at_ = field == field_ ? code_.size() : 0;
    if (repeats_at_ > 0) number(0, 1);
    field_ = field;
  }

  void write_comment(std::string text) {
    number(static_cast<int>(text.size()), 2);
    text.resize((text.size() + 3) / 4 * 4, ' ');
    for (std::size_t at = 0; at < text.size(); at += 4) {
      int four = 0;
      for (std::size_t place = 4; place-- > 0;) four = four * comment_base + text[at + place] - ' ';
      number(four, 5);
    }
  }

  std::string code_;
  Field field_{};
  std::string comment_;
  /// This is the index of the digit that counts the pages which repeat the field, or 0 if no such run is
  /// open.
  std::size_t repeats_at_ = 0;
};

}  // namespace

std::string write(std::span<const Page> pages) {
  Writer writer;
  for (const Page& page : pages) writer.add(page);
  return writer.text();
}

}  // namespace minowell::fumen
