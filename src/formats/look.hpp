#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "formats/colour.hpp"
#include "formats/names.hpp"

namespace minowell {

enum class SkinName : std::uint8_t { glossy, outline, console, paper, neon, text_mode, arcade };

inline constexpr auto skin_names =
    names<SkinName>("glossy", "outline", "console", "paper", "neon", "text-mode", "arcade");

enum class PanelName : std::uint8_t {
  next,
  hold,
  morphs,
  score,
  rank,
  level,
  speed,
  lines,
  time,
  pace,
  counts,
  drought,
  keys,
  callouts,
  gap,
};

inline constexpr auto panel_names =
    names<PanelName>("next", "hold", "morphs", "score", "rank", "level", "speed", "lines", "time", "pace",
                     "counts", "drought", "keys", "callouts", "gap");

/// How a rule set is shown. None of it changes how it plays.
struct Look {
  SkinName skin = SkinName::glossy;
  bool ghost = false;
  int sky_rows = 0;
  bool last_level_is_max = false;
  std::vector<PanelName> left;
  std::vector<PanelName> right;
  /// By the piece's letter.
  std::map<char, Colour> colours;

  bool operator==(const Look&) const = default;
};

}  // namespace minowell
