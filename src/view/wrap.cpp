#include "view/wrap.hpp"

#include "base/text.hpp"

namespace minowell {
namespace {

bool may_break_between(char32_t before, char32_t after) {
  const auto is_ideograph = [](char32_t point) { return point >= 0x3400 && point <= 0x9FFF; };
  return after == U' ' || (is_ideograph(after) && before >= 0x3000);
}

}  // namespace

std::vector<std::string> wrapped(std::string_view text, const Fits& fits) {
  if (const std::size_t end = text.find('\n'); end != std::string_view::npos) {
    std::vector<std::string> lines = wrapped(text.substr(0, end), fits);
    for (std::string& line : wrapped(text.substr(end + 1), fits)) lines.push_back(std::move(line));
    return lines;
  }
  std::vector<std::string> lines;
  const std::u32string points = code_points(text);
  for (std::u32string_view rest = points; !rest.empty();) {
    std::size_t end = 1;
    while (end < rest.size() && fits(utf8_of(rest.substr(0, end + 1)))) ++end;
    std::size_t cut = end;
    while (cut > 0 && cut < rest.size() && !may_break_between(rest[cut - 1], rest[cut])) --cut;
    if (cut > 0) end = cut;
    lines.push_back(utf8_of(rest.substr(0, end)));
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(U' ', end)));
  }
  return lines;
}

std::string shortened(const std::string& text, std::string_view mark, const Fits& fits) {
  std::string attempt = text;
  if (fits(attempt)) return attempt;
  for (std::u32string points = code_points(text); !points.empty();) {
    points.pop_back();
    attempt = utf8_of(points).append(mark);
    if (fits(attempt)) return attempt;
  }
  return "";
}

std::string tail_that_fits(const std::string& text, const Fits& fits) {
  const std::u32string points = code_points(text);
  std::size_t first = points.size();
  while (first > 0 && fits(utf8_of(points.substr(first - 1)))) --first;
  return utf8_of(points.substr(first));
}

}  // namespace minowell
