#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "view/page.hpp"

// These plain values describe a screen on which a board is studied: a review, or an exercise.
namespace minowell::view {

/// A remark is a card that says what to do on the board, or what went wrong there.
struct Remark {
  std::string label{};
  std::string title{};
  std::string text{};
  /// The advice says what would be better.
  std::string advice{};
  /// The badge is a word in the corner, such as "Blunder", and has the tone.
  std::string badge{};
  Tone tone = Tone::plain;
  /// These keys are to be pressed one after another.
  std::string keys_label{};
  std::vector<Prompt> keys{};

  bool operator==(const Remark&) const = default;
};

/// A strip has a bar for each piece of a game. A click on one is reported as that item of the menu
/// `Strip::id`.
struct Strip {
  static constexpr int id = 51;

  struct Bar {
    /// The height runs from 0 to 1.
    double height = 0;
    Tone tone = Tone::quiet;

    bool operator==(const Bar&) const = default;
  };

  /// Returns the index of the bar that stands for each of `count` places. Where several share a place, that
  /// is the chosen one, or else the most serious.
  std::vector<int> shown_in(int count) const {
    std::vector<int> shown;
    const auto rank = [this](int index) {
      return std::tuple(index == chosen, bars[index].tone, bars[index].height);
    };
    for (int index = 0; index < std::ssize(bars); ++index) {
      if (std::int64_t{index} * count / std::ssize(bars) >= std::ssize(shown)) shown.push_back(index);
      if (rank(index) > rank(shown.back())) shown.back() = index;
    }
    return shown;
  }

  std::vector<Bar> bars{};
  int chosen = 0;

  bool operator==(const Strip&) const = default;
};

/// A study shows a stage with narrow panels, a remark, and a column of blocks under a title. Where room is
/// short, menus are the first to go, so each of their entries needs another way to be reached.
struct Study {
  std::string title;
  std::string subtitle{};
  Stage stage{};
  Remark remark{};
  std::vector<Block> blocks{};
  /// The remark stands in the column, right of the stage, if there is a strip. Otherwise the stage stands
  /// between the two.
  std::optional<Strip> strip{};
  std::vector<Prompt> guide{};

  bool operator==(const Study&) const = default;
};

}  // namespace minowell::view
