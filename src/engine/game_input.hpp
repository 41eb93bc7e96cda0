#pragma once

#include <array>
#include <cstdint>

#include "engine/action.hpp"
#include "engine/setup.hpp"

namespace minowell {

/// One thing that a player does to a game. A game is its set-up and a list of these.
struct GameInput {
  /// Replays store these numbers, so new kinds go at the end.
  enum class Kind : std::uint8_t {
    press,
    release,
    tap,
    press_held,
    retire,
    das,
    arr,
    sdf,
    das_cut,
    drop_guard
  };

  Kind kind = Kind::tap;
  Action action = Action::left;
  /// For how many milliseconds the key was held, or the new value of a part of the handling.
  int value = 0;

  bool strikes() const { return kind == Kind::press || kind == Kind::tap || kind == Kind::press_held; }
  bool sets_handling() const { return kind >= Kind::das; }
  bool operator==(const GameInput&) const = default;
};

/// Any other input leaves it as it is.
inline void adjust(Handling& handling, const GameInput& input) {
  using Kind = GameInput::Kind;
  if (input.kind == Kind::das) handling.das = Millis{input.value};
  if (input.kind == Kind::arr) handling.arr = Millis{input.value};
  if (input.kind == Kind::sdf) handling.sdf = input.value;
  if (input.kind == Kind::das_cut) handling.das_cut = Millis{input.value};
  if (input.kind == Kind::drop_guard) handling.drop_guard = Millis{input.value};
}

/// The inputs that give a game this handling.
inline std::array<GameInput, 5> inputs_for(const Handling& handling) {
  using Kind = GameInput::Kind;
  const auto time = [](Kind kind, Millis value) {
    return GameInput{kind, {}, static_cast<int>(value.count())};
  };
  return {time(Kind::das, handling.das), time(Kind::arr, handling.arr),
          GameInput{Kind::sdf, {}, handling.sdf}, time(Kind::das_cut, handling.das_cut),
          time(Kind::drop_guard, handling.drop_guard)};
}

}  // namespace minowell
