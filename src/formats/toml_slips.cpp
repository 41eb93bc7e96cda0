#include "formats/toml_slips.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/text.hpp"

namespace minowell {
namespace {

/// `text` begins with a quote. A string that is not closed ends with its line, or with the text if it may
/// have many.
std::size_t length_of_string(std::string_view text) {
  const char quote = text.front();
  const bool many_lines = text.starts_with(std::string(3, quote));
  const std::string_view closing = text.substr(0, many_lines ? 3 : 1);
  for (std::size_t at = closing.size(); at < text.size(); ++at) {
    if (text[at] == '\n' && !many_lines) return at;
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (text.substr(at).starts_with(closing)) {
      // Quotes that stand just before the closing three belong to the string.
      return many_lines ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
    }
  }
  return text.size();
}

bool has_any_of(std::string_view line, std::u32string_view marks) {
  return code_points(line).find_first_of(marks) != std::u32string::npos;
}

}  // namespace

std::string toml_skeleton(std::string_view text) {
  std::string skeleton(text);
  for (std::size_t at = 0; (at = text.find_first_of("#\"'", at)) != std::string_view::npos;) {
    const std::size_t end =
        text[at] == '#' ? std::min(text.find('\n', at), text.size()) : at + length_of_string(text.substr(at));
    for (; at < end; ++at) skeleton[at] = text[at] == '\n' ? '\n' : ' ';
  }
  return skeleton;
}

std::string slip_in_line(std::string_view text, int line) {
  const std::string skeleton = toml_skeleton(text);
  const std::vector<std::string_view> lines = split(text, '\n');
  if (line < 1 || line > std::ssize(lines)) return "";
  const std::string_view whole = lines[line - 1];
  const std::string_view bare = split(skeleton, '\n')[line - 1];

  constexpr std::u32string_view curly_quotes = U"“”„‘’";
  const bool unclosed = std::ranges::count(whole, '"') % 2 == 1 || std::ranges::count(whole, '\'') % 2 == 1;
  if (has_any_of(unclosed ? whole : bare, curly_quotes))
    return R"(this line has curly quotes, as a word processor makes them; type straight ones, "like these")";
  for (const char32_t point : code_points(bare)) {
    constexpr char32_t full_width_offset = U'＝' - U'=';
    if (point >= U'！' && point <= U'～') {
      return fmt::format("this line has the full-width {}; switch off the input method and type {}",
                         utf8_of({&point, 1}), static_cast<char>(point - full_width_offset));
    }
  }
  if (has_any_of(bare, U"\u00A0\u3000"))
    return "this line has a no-break or full-width space; type a plain one";
  return "";
}

int first_line_of_another_encoding(std::string_view text) {
  if (is_ascii(text)) return 0;
  const std::vector<std::string_view> lines = split(text, '\n');
  const auto other =
      std::ranges::find_if(lines, [](std::string_view line) { return utf8_of(code_points(line)) != line; });
  return other == lines.end() ? 0 : static_cast<int>(other - lines.begin()) + 1;
}

}  // namespace minowell
