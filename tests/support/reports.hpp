#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/enum_table.hpp"
#include "terminal/console.hpp"

namespace minowell::test {

/// In one word. A key has + before it for a press, * for a repeat, - for a release, and nothing for a tap;
/// and ^ if Ctrl is down.
inline std::string described(const terminal::ConsoleEvent& report) {
  if (const auto* click = std::get_if<terminal::MouseClick>(&report))
    return fmt::format("click({},{})", click->at.x, click->at.y);
  if (std::holds_alternative<terminal::Redraw>(report)) return "redraw";
  const auto& input = std::get<Input>(report);
  if (const auto* scroll = std::get_if<Scroll>(&input)) return fmt::format("scroll({})", scroll->step);
  if (const auto* text = std::get_if<Text>(&input)) return "text(" + text->utf8 + ")";
  const auto* key = std::get_if<KeyInput>(&input);
  return key == nullptr ? "unfocused"
                        : fmt::format("{}{}{}", names<Stroke>("+", "*", "-", "")[key->stroke],
                                      key->with_ctrl ? "^" : "", key->key.name());
}

inline std::string described(const std::vector<terminal::ConsoleEvent>& reports) {
  std::vector<std::string> words(reports.size());
  std::ranges::transform(reports, words.begin(), [](const auto& report) { return described(report); });
  return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace minowell::test
