#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "engine/shape.hpp"
#include "view/input.hpp"

// What a terminal or a console tells the game.
namespace minowell::terminal {

/// The left button went down, at a column and a row from 0.
struct MouseClick {
  Cell at;
};

/// Ctrl-C, Ctrl-Z and Ctrl-L.
enum class Control : std::uint8_t { interrupt, suspend, redraw };

/// With a letter in lower case.
constexpr std::optional<Control> control_for(int letter) {
  switch (letter) {
    case 'c': return Control::interrupt;
    case 'z': return Control::suspend;
    case 'l': return Control::redraw;
    default: return std::nullopt;
  }
}

using Report = std::variant<Input, MouseClick, Control>;

}  // namespace minowell::terminal
