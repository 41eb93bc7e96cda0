#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/placement.hpp"

// Fumen is the code in which players pass diagrams around. Versions 110 and 115 are read, and 115 is written.
namespace minowell::fumen {

inline constexpr std::string_view prefix = "v115@";
inline constexpr int width = 10;
inline constexpr int height = 23;
inline constexpr std::size_t most_pages = 10'000;

struct Page {
  /// Rows of letters and dots, from the highest that is not empty down to the floor. Grey is X.
  std::vector<std::string> stack{};
  std::optional<movegen::Placement> piece{};
  /// The comment is UTF-8. A page that has none of its own has the last page's, with a quiz moved on by one
  /// piece.
  std::string comment{};
  /// Whether the piece locks, and full rows clear, on the way to the next page.
  bool locks = true;

  std::string comment_of_next_page() const;

  bool operator==(const Page&) const = default;
};

/// Throws a Fault for a well of any other width.
void check_width(int columns);

/// A code, or a whole link that holds one. Throws a Fault that says what is wrong with it.
std::vector<Page> read(std::string_view text);
/// The index of a page that is counted from 1. Throws a Fault if there is no such page.
std::size_t index_of_page(std::span<const Page> pages, std::size_t number);

/// Rows and pieces above `height` are left out, and any letter but the seven pieces' becomes grey.
std::string write(std::span<const Page> pages);

}  // namespace minowell::fumen
