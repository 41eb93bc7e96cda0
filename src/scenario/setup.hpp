#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "fumen/fumen.hpp"

namespace minowell {

inline constexpr int setup_format = 1;
inline constexpr std::size_t longest_typed_queue = 1000;

/// Reads a row of a stack as people write it, with a dot for an empty cell and a letter or # for a filled
/// one. Returns nothing if it holds anything else.
std::optional<std::string> read_row(std::string_view text);

/// A position to practise from. Players call it a set-up; the code keeps that word for `GameConfig`.
struct Setup {
  /// As in `GameConfig`.
  std::vector<std::string> stack{};
  /// Letters. The dealer goes on after them.
  std::string queue{};
  std::optional<char> hold{};

  /// The falling piece and the previews become the queue.
  static Setup of(const Playfield& field);
  /// Its stack, and what is left of its quiz, or else the pieces of the pages from there on.
  static Setup of_page(std::span<const fumen::Page> pages, std::size_t index);

  /// The held piece as letters like the queue's: one, or none.
  std::string hold_text() const { return hold ? std::string(1, *hold) : ""; }
  /// Throws an InputError unless it can be played under those rules.
  void check(const Rules& rules) const;
  Game game(GameConfig config) const;
  /// Left for right, with each piece as the one that is its mirror image, if there is one.
  Setup mirrored(const Rules& rules) const;
  /// One page, with the pieces as a quiz. Throws an InputError if fumen cannot hold it.
  std::string as_fumen(const Rules& rules) const;

  bool operator==(const Setup&) const = default;
};

/// A diagram as it is kept in a file.
struct SavedSetup {
  std::string name;
  std::string rules;
  Setup setup;

  bool operator==(const SavedSetup&) const = default;
};

std::string setup_text(const SavedSetup& saved);
/// Throws an InputError that names the line.
SavedSetup read_setup(const std::string& file, std::string_view text);

}  // namespace minowell
