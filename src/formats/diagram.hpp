#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "formats/fumen.hpp"

namespace minowell {

inline constexpr int diagram_format = 1;
inline constexpr std::size_t longest_typed_queue = 1000;

/// Reads a row of a stack as people write it, with a dot for an empty cell and a letter or # for a filled
/// one. Returns nothing if it holds anything else.
std::optional<std::string> read_row(std::string_view text);

/// A position to practise from. Players call it a set-up; the code keeps that word for `Setup`.
struct Diagram {
  /// As in `Setup`.
  std::vector<std::string> stack{};
  /// Letters. The dealer goes on after them.
  std::string queue{};
  std::optional<char> hold{};

  /// The falling piece and the previews become the queue.
  static Diagram of(const Playfield& field);
  /// Its stack, and what is left of its quiz, or else the pieces of the pages from there on.
  static Diagram of_page(std::span<const fumen::Page> pages, std::size_t index);

  /// The held piece as letters like the queue's: one, or none.
  std::string hold_text() const { return hold ? std::string(1, *hold) : ""; }
  /// Throws a Fault unless it can be played under those rules.
  void check(const Rules& rules) const;
  Game game(Setup setup) const;
  /// Left for right, with each piece as the one that is its mirror image, if there is one.
  Diagram mirrored(const Rules& rules) const;
  /// One page, with the pieces as a quiz. Throws a Fault if fumen cannot hold it.
  std::string as_fumen(const Rules& rules) const;

  bool operator==(const Diagram&) const = default;
};

/// A diagram as it is kept in a file.
struct SavedDiagram {
  std::string name;
  std::string rules;
  Diagram diagram;

  bool operator==(const SavedDiagram&) const = default;
};

std::string diagram_text(const SavedDiagram& saved);
/// Throws a Fault that names the line.
SavedDiagram read_diagram(const std::string& file, std::string_view text);

}  // namespace minowell
