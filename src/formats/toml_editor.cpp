#include "formats/toml_editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace minowell {
namespace {

constexpr std::size_t most_bad_lines = 8;

/// The bare key that a line assigns to, in lower case, or nothing.
std::string key_assigned(std::string_view line) {
  const std::size_t equals = line.find('=');
  const std::string key = lower_case(trimmed(line.substr(0, equals)));
  const bool bare = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  return equals != std::string_view::npos && bare ? key : "";
}

std::optional<std::string> table_opened(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('[')) return std::nullopt;
  return lower_case(trimmed(line.substr(1, line.find(']') - 1)));
}

std::size_t byte_of_column(const std::string& line, int column) {
  return utf8_of(code_points(line).substr(0, column - 1)).size();
}

}  // namespace

TomlEditor::TomlEditor(std::string file, std::string_view bytes) : file_(std::move(file)) {
  const std::string text = decoded(bytes);
  const std::vector<std::string_view> lines = split(text, '\n');
  lines_.assign(lines.begin(), lines.end());
  parse();
}

std::string TomlEditor::text() const {
  return fmt::format("{}", fmt::join(lines_, "\n"));
}

std::vector<std::string> TomlEditor::faults() const {
  std::vector<std::string> faults;
  faults.reserve(passed_over_.size());
  for (const auto& [line, fault] : passed_over_) faults.push_back(fault);
  return faults;
}

void TomlEditor::parse() {
  passed_over_.clear();
  for (std::vector<std::string> readable = lines_;;) {
    try {
      document_ = parse_document(file_, fmt::format("{}", fmt::join(readable, "\n")));
      return;
    } catch (const Fault& fault) {
      const std::size_t index = fault.line() - 1;
      if (index >= readable.size() || key_assigned(readable[index]).empty() ||
          passed_over_.size() == most_bad_lines)
        throw;
      passed_over_[index] = fault.what();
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

void TomlEditor::add(std::string_view table, std::string_view key, const std::string& value) {
  const std::string ending = lines_.front().ends_with('\r') ? "\r" : "";
  const std::string assignment = fmt::format("{} = {}{}", key, value, ending);
  const auto heading =
      std::ranges::find_if(lines_, [&](const std::string& line) { return table_opened(line) == table; });
  const auto next = document_.lower_bound(fmt::format("{}.", table));
  const auto braced = std::ranges::find_if(lines_, [&](const std::string& line) {
    return key_assigned(line) == table && line.find('{') != std::string::npos;
  });
  if (braced != lines_.end()) {
    const std::size_t inside = braced->find('{') + 1;
    braced->insert(inside, fmt::format(" {} = {}{}", key, value,
                                       trimmed(braced->substr(inside)).starts_with('}') ? " " : ","));
  } else if (heading != lines_.end()) {
    // A line for this key that could not be read is what the new one replaces.
    const auto end = std::find_if(heading + 1, lines_.end(), table_opened);
    const auto unread =
        std::find_if(heading + 1, end, [&](const std::string& line) { return key_assigned(line) == key; });
    *(unread != end ? unread : lines_.emplace(heading + 1)) = assignment;
  } else if (next != document_.end() && next->first.starts_with(fmt::format("{}.", table))) {
    lines_.insert(lines_.begin(),
                  fmt::format("{}.{}", table, assignment));  // The table is made of dotted keys.
  } else {
    lines_.insert(lines_.end(), {fmt::format("[{}]{}", table, ending), assignment, ""});
  }
  if (lines_.back().ends_with('\r')) lines_.emplace_back();
  parse();
  if (!document_.contains(fmt::format("{}.{}", table, key)))
    throw Fault({file_}, "there is no place for " + std::string(key));
}

}  // namespace minowell
