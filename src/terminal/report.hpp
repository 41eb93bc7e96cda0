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

/// The terminal has another size, or has been another program's for a while.
struct Redraw {};

using Report = std::variant<Input, MouseClick, Redraw>;

}  // namespace minowell::terminal
