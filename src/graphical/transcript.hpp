#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "view/input.hpp"
#include "view/view.hpp"

namespace minowell::graphical {

/// A `Transcript` says in words what a view shows, for a screen reader. It has the menus, the results and the
/// remarks, but not a running game, which changes faster than it could be read.
struct Transcript {
  struct Line {
    enum class Kind : std::uint8_t { heading, text, button };

    Kind kind = Kind::text;
    std::string text;
    /// Pressing a button makes this click.
    std::optional<Click> click{};

    bool operator==(const Line&) const = default;
  };

  static Transcript of(const view::View& view);

  std::vector<Line> lines{};
  // Each of these three is read out when it changes.
  /// The title is followed by a dialog's text or a result's headline.
  std::string title{};
  std::string focus{};
  std::string alert{};
};

}  // namespace minowell::graphical
