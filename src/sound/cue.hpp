#pragma once

#include <cstdint>

namespace minowell {

/// Something that is worth a sound.
struct Cue {
  enum class Kind : std::uint8_t {
    move,
    rotate,
    swap,
    lock,
    hard_drop,
    clear,
    spin,
    combo,
    level,
    won,
    lost,
    count,
    go
  };

  Kind kind = Kind::move;
  /// How many rows cleared, or how long the combo is.
  int size = 0;

  bool operator==(const Cue&) const = default;
};

/// From 0 to 100.
struct Volumes {
  int effects = 0;
  int music = 0;
};

}  // namespace minowell
