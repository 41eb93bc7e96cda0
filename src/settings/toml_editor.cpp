#include "settings/toml_editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace minowell {
namespace {

constexpr std::size_t max_bad_lines = 8;
constexpr int max_lines_tried = 16;

/// Returns the bare key that a line assigns to, in lower case, or an empty string if there is none.
std::string key_assigned(std::string_view line) {
  const std::size_t equals = line.find('=');
  const std::string key = lower_case(trimmed(line.substr(0, equals)));
  const bool bare = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  return equals != std::string_view::npos && bare ? key : "";
}

std::size_t byte_of_column(const std::string& line, int column) {
  return utf8_of(code_points(line).substr(0, column - 1)).size();
}

}  // namespace

TomlEditor::TomlEditor(std::string file, std::string_view bytes) : file_(std::move(file)) {
  const std::string text = text_of_file(bytes);
  const std::vector<std::string_view> lines = split(text, '\n');
  lines_.assign(lines.begin(), lines.end());
  parse();
}

std::string TomlEditor::text() const {
  return fmt::format("{}", fmt::join(lines_, "\n"));
}

std::vector<std::string> TomlEditor::errors() const {
  std::vector<std::string> errors;
  errors.reserve(skipped_lines_.size());
  for (const auto& [line, error] : skipped_lines_) errors.push_back(error);
  return errors;
}

void TomlEditor::parse() {
  skipped_lines_.clear();
  for (std::vector<std::string> readable = lines_;;) {
    try {
      document_ = parse_toml(file_, fmt::format("{}", fmt::join(readable, "\n")));
      return;
    } catch (const InputError& error) {
      const std::size_t index = error.line() - 1;
      if (index >= readable.size() || key_assigned(readable[index]).empty() ||
          skipped_lines_.size() == max_bad_lines)
        throw;
      skipped_lines_[index] = error.what();
      readable[index].clear();
    }
  }
}

void TomlEditor::set(std::string_view table, std::string_view key, const std::string& value) {
  const auto found = document_.find(fmt::format("{}.{}", table, key));
  if (found == document_.end()) {
    add(table, key, value);
    return;
  }
  const auto [first, end] = found->second.extent();
  std::string& line = lines_.at(first.line - 1);
  const std::string& last_line = lines_.at(end.line - 1);
  line = line.substr(0, byte_of_column(line, first.column)) + value +
         last_line.substr(byte_of_column(last_line, end.column));
  lines_.erase(lines_.begin() + first.line, lines_.begin() + end.line);
  parse();
}

// TOML has many ways to open a table, and a line that looks like one may be inside a string. So each likely
// place is tried, and the parser says whether the key landed in its table.
void TomlEditor::add(std::string_view table, std::string_view key, const std::string& value) {
  const std::string ending = lines_.front().ends_with('\r') ? "\r" : "";
  const std::string assignment = fmt::format("{} = {}", key, value);
  const std::string full_key = fmt::format("{}.{}", table, key);
  const auto try_edit = [&](std::size_t line, std::size_t removed, const std::string& text) {
    return adopt_if_it_adds(full_key, with_lines_replaced(line, removed, text));
  };

  // The new line replaces any line for this key that could not be read.
  for (const auto& [line, error] : std::map(skipped_lines_)) {
    if (key_assigned(lines_[line]) == key && try_edit(line, 1, assignment + ending)) return;
  }
  int tried = 0;
  for (std::size_t line = 0; line < lines_.size() && tried < max_lines_tried; ++line) {
    std::string text = lines_[line];
    if (trimmed(text).starts_with('#') || lower_case(text).find(table) == std::string::npos) continue;
    if (trimmed(text).starts_with('[')) {
      ++tried;
      if (try_edit(line + 1, 0, assignment + ending)) return;
    } else if (const std::size_t brace = text.find('{'); brace != std::string::npos) {
      ++tried;
      const bool empty = trimmed(text.substr(brace + 1)).starts_with('}');
      if (try_edit(line, 1, text.insert(brace + 1, ' ' + assignment + (empty ? " " : ",")))) return;
    }
  }
  if (try_edit(lines_.size(), 0, fmt::format("[{}]{}\n{}{}\n", table, ending, assignment, ending))) return;
  // The table may be made of dotted keys, which no heading may follow.
  if (try_edit(0, 0, fmt::format("{}.{}{}", table, assignment, ending))) return;
  throw InputError({file_}, "there is no place for " + std::string(key));
}

std::string TomlEditor::with_lines_replaced(std::size_t first, std::size_t count,
                                            const std::string& text) const {
  std::vector<std::string> lines = lines_;
  const auto place = lines.begin() + static_cast<std::ptrdiff_t>(first);
  lines.insert(lines.erase(place, place + static_cast<std::ptrdiff_t>(count)), text);
  if (lines.back().ends_with('\r')) lines.emplace_back();
  return fmt::format("{}", fmt::join(lines, "\n"));
}

bool TomlEditor::adopt_if_it_adds(const std::string& key, const std::string& text) try {
  TomlEditor edited(file_, text);
  TomlDocument others = edited.document_;
  if (others.erase(key) == 0 || others != document_ || edited.skipped_lines_.size() > skipped_lines_.size())
    return false;
  *this = std::move(edited);
  return true;
} catch (const InputError&) {
  return false;
}

}  // namespace minowell
