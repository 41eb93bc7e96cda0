#pragma once

#include <array>
#include <cstdint>

namespace minowell {

enum class Action : std::uint8_t { left, right, down, drop, cw, ccw, flip, hold, morph };

inline constexpr std::array all_actions{Action::left, Action::right, Action::down, Action::drop, Action::cw,
                                        Action::ccw,  Action::flip,  Action::hold, Action::morph};

class ActionSet {
 public:
  static constexpr ActionSet all() {
    ActionSet set;
    for (const Action action : all_actions) set.add(action);
    return set;
  }

  constexpr bool has(Action action) const { return (bits_ & bit(action)) != 0; }
  constexpr void add(Action action) { bits_ |= bit(action); }
  constexpr void remove(Action action) { bits_ &= ~bit(action); }

  bool operator==(const ActionSet&) const = default;

 private:
  static constexpr unsigned bit(Action action) { return 1U << static_cast<unsigned>(action); }

  unsigned bits_ = 0;
};

}  // namespace minowell
