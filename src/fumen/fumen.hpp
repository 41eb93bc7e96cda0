#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "movegen/placement.hpp"

// Fumen is the code in which players pass diagrams around. Versions 110 and 115 are read, and 115 is written.
// A fumen comment may be a quiz, which names the pieces to play: "#Q=[held](falling)next". After a semicolon
// come words for the player, or another quiz that begins when this one is used up.

namespace minowell::fumen {

inline constexpr std::string_view prefix = "v115@";
inline constexpr int width = 10;
inline constexpr int height = 23;
inline constexpr std::size_t max_pages = 10'000;

struct Page {
  /// The rows are letters and dots, from the highest that is not empty down to the floor. X is a grey cell.
  std::vector<std::string> stack{};
  std::optional<movegen::Placement> piece{};
  /// The comment is UTF-8. A page that has none of its own has the last page's, with a quiz moved on by one
  /// piece.
  std::string comment{};
  /// If this is set, the piece locks and full rows clear on the way to the next page.
  bool locks = true;

  std::string comment_of_next_page() const;

  bool operator==(const Page&) const = default;
};

/// Throws an InputError unless a board with that many columns is as wide as fumen's.
void check_width(int columns);

/// Reads a code, or a whole link that holds one. Throws an InputError that says what is wrong with it.
std::vector<Page> read(std::string_view text);
/// Converts a page number, counted from 1, to an index. Throws an InputError if there is no such page.
std::size_t index_of_page(std::span<const Page> pages, std::size_t number);

/// Returns the code for the pages. Rows and pieces above `height` are left out, and any letter but those of
/// the seven pieces becomes grey.
std::string write(std::span<const Page> pages);

struct Quiz {
  std::optional<char> hold{};
  /// The falling piece comes first.
  std::string queue{};
  /// `rest` is whatever follows the semicolon.
  std::string rest{};

  /// Parses the quiz in a comment. Returns nothing if the comment is not a quiz.
  static std::optional<Quiz> in(std::string_view comment);
  std::string comment() const;
};

/// Returns the comment as it stands once that piece has locked: a quiz uses it up, by way of hold if need be.
std::string comment_after(const std::string& comment, char piece);

/// Returns what a comment says to the player, which is all of it unless it is a quiz.
std::string words_in(const std::string& comment);

}  // namespace minowell::fumen
