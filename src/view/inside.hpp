#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "view/stage.hpp"

// These plain values describe the Inside view: a game's board as an array, and cards that explain what the
// engine is doing. There is often more to tell than there is room for, so the two functions here choose what
// to leave out, in the same way for every front end.
namespace minowell::view {

/// A mark points out a cell of the array, or of the wall around it.
struct Mark {
  /// Where two marks share a cell, the later kind matters more.
  enum class Kind : std::uint8_t { row, tried, fitted, open_corner, blocked_corner, pivot, blocked };

  Kind kind = Kind::row;
  Cell at{};
  /// This is the number of the attempt that the mark belongs to, or 0.
  int number = 0;

  bool operator==(const Mark&) const = default;
};

constexpr Colour colour_of(Mark::Kind kind) {
  return enum_table<Mark::Kind>(palette::graph, palette::accent, palette::good, palette::logo, palette::logo,
                                palette::text, palette::bad)[kind];
}

struct CellArray {
  struct Entry {
    std::string value;
    /// A filled cell has a colour, and so has one that the falling piece covers.
    std::optional<Colour> colour{};
    bool falling = false;

    bool operator==(const Entry&) const = default;
  };

  std::string label;
  /// While the array shows a step of something that is already over, this names it, in place of the label.
  std::string step{};
  /// The rows go up from the floor. Those from `visible_rows` on are hidden from the player.
  std::vector<std::vector<Entry>> rows{};
  int visible_rows = 0;
  /// The marks are in the order in which to draw them.
  std::vector<Mark> marks{};

  int columns() const { return static_cast<int>(rows.front().size()); }
  bool operator==(const CellArray&) const = default;
};

/// Returns the rows to show on at most that many lines, from the bottom up. A line without a row is a fold,
/// which stands for the rows that are left out there. The piece, the marks and the stack are the last to go.
std::vector<std::optional<int>> rows_to_show(const CellArray& array, int lines);

/// A matrix is a small picture of a piece, written in 0s and 1s from the top row down.
struct Matrix {
  std::vector<std::string> rows;
  bool lit = true;

  bool operator==(const Matrix&) const = default;
};

struct Card {
  struct Line {
    enum class Style : std::uint8_t { prose, plain, code, current, unused };

    std::string text{};
    Style style = Style::prose;
    /// If the room runs out, the lines with the highest number here go first. Those with 0 always stay.
    int spare = 0;
    /// The mark stands before the text, and so explains the same mark in the array.
    std::optional<Mark> mark{};
    /// The value stands at the end of the line.
    std::string value{};
    /// A line may have matrices, side by side, in place of a text.
    std::vector<Matrix> matrices{};

    bool operator==(const Line&) const = default;
  };

  std::string title;
  std::vector<Line> lines{};
  /// This card takes the room that is left over, so that the others stay still as its lines come and go.
  bool stretches = false;
  /// A minor card gives way to the others on a tall screen that is short of room.
  bool minor = false;

  bool operator==(const Card&) const = default;
};

constexpr Colour colour_of(Card::Line::Style style) {
  return enum_table<Card::Line::Style>(palette::quiet, palette::text, palette::text, palette::accent,
                                       palette::garbage)[style];
}

/// Takes spare lines out of the cards until they `fit`.
template <class Fit>
std::vector<Card> cut_to_fit(std::vector<Card> cards, Fit fit) {
  const auto sparest = [](Card& card) {
    return std::ranges::max_element(card.lines, {}, &Card::Line::spare);
  };
  const auto most_spare = [&](Card& card) { return card.lines.empty() ? 0 : sparest(card)->spare; };
  while (!fit(cards)) {
    Card& card = *std::ranges::max_element(cards, {}, most_spare);
    if (most_spare(card) == 0) break;
    // The lines of one formula go together.
    const auto first = sparest(card);
    card.lines.erase(first, std::find_if(first + 1, card.lines.end(), [&](const Card::Line& line) {
                       return line.style != Card::Line::Style::code || line.spare != first->spare;
                     }));
  }
  return cards;
}

struct Inside {
  std::string title;
  std::string subtitle;
  std::string board_label;
  Board board;
  CellArray array;
  std::vector<Card> cards;
  std::vector<Prompt> guide{};

  bool operator==(const Inside&) const = default;
};

}  // namespace minowell::view
