#pragma once

#include <cstdint>
#include <optional>

#include "engine/action.hpp"
#include "formats/names.hpp"

namespace minowell {

/// What a key can be bound to: the engine's actions, in their order, and then the rest.
enum class Command : std::uint8_t {
  left,
  right,
  down,
  drop,
  cw,
  ccw,
  flip,
  hold,
  morph,
  pause,
  restart,
  leave
};

inline constexpr auto command_names = names<Command>("left", "right", "down", "drop", "cw", "ccw", "flip",
                                                     "hold", "morph", "pause", "restart", "leave");
inline constexpr auto all_commands = command_names.values();

constexpr Command command_for(Action action) {
  return static_cast<Command>(action);
}

constexpr std::optional<Action> action_of(Command command) {
  if (command > Command::morph) return std::nullopt;
  return static_cast<Action>(command);
}

}  // namespace minowell
