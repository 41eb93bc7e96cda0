#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/language.hpp"
#include "engine/playfield.hpp"
#include "present/style.hpp"

namespace minowell {

/// `BoardEffects` animates one board's recent events: the trail of a hard drop, the flash of a lock, the
/// burst and the collapse of a line clear, its callout, and the end of the game. It only decorates. The game
/// has already moved on, so nothing here can delay an input.
class BoardEffects {
 public:
  /// Notes the stack before anything happens to it, so that cleared cells can burst in their own colours.
  void remember(const Board& stack) { stack_ = stack; }
  /// Starts the effects of events that happened together, and left the field as it is.
  void show(std::span<const Event> events, const Playfield& field);
  void advance(Millis time);
  /// Ends every effect at once.
  void end();
  bool running() const;

  void decorate(view::Board& board, const Playfield& field, const Style& style, const Translator& tr) const;
  view::Callout callout(const Translator& tr, const Playfield& field, const Style& style) const;

 private:
  template <class What>
  struct Aged {
    What what;
    Millis age{};
  };
  struct Flash {
    Millis age{};
  };
  struct Lock {
    event::Locked locked;
    /// A lock does not flash if there have been too many flashes lately.
    bool flashes = false;
  };
  struct Burst {
    Clear clear;
    /// Each cleared cell has the letter of the piece that it came from.
    std::vector<std::pair<Cell, char>> cells{};
  };
  struct Announcement {
    event::Locked locked;
    std::optional<int> new_level{};
  };

  void on_lock(const event::Locked& locked, const Rules& rules);
  /// Returns whether one more flash would keep the board within three in any second, and counts it if so.
  bool allow_flash(bool is_clear);
  void add_motion(view::Board& board, const Playfield& field, const Style& style) const;
  /// Adds the flash of the last lock, and the collapse of the rows that it cleared.
  void add_lock(view::Board& board, const Rules& rules, const Style& style) const;

  std::optional<Board> stack_;
  std::vector<Aged<event::HardDropped>> drops_;
  std::vector<Aged<Burst>> bursts_;
  /// There is at most one of each of these.
  std::vector<Aged<Lock>> lock_;
  std::vector<Aged<Announcement>> announcement_;
  /// The aura belongs to the latest clear that was allowed to flash.
  std::vector<Aged<Clear>> aura_;
  /// A piece has run into the wall in this direction.
  std::vector<Aged<int>> nudge_;
  std::vector<Aged<Ending>> ending_;
  /// Each flash of the last second has an entry.
  std::vector<Flash> flashes_;
};

}  // namespace minowell
