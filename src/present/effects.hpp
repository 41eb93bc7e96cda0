#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/language.hpp"
#include "engine/event.hpp"
#include "engine/match.hpp"
#include "present/fading_stack.hpp"
#include "present/style.hpp"
#include "replay/replay.hpp"
#include "sound/cue.hpp"

// The effects turn the engine's events into animations, callouts and sound cues.
namespace minowell {

/// `BoardEffects` animates one board's recent events: the trail of a hard drop, the flash of a lock, the
/// collapse after a line clear, and its callout. It only decorates. The game has already moved on, so nothing
/// here can delay an input.
class BoardEffects {
 public:
  void on_event(const Event& event);
  void advance(Millis time);
  bool running() const { return !recent_.empty() || announcement_; }

  void decorate(view::Board& board, const Rules& rules, const Style& style) const;
  view::Callout callout(const Translator& tr, const Rules& rules) const;

 private:
  struct Recent {
    Event event;
    Millis age{};
  };
  struct Announcement {
    event::Locked locked;
    std::optional<int> new_level{};
    Millis age{};
  };

  std::vector<Recent> recent_;
  std::optional<Announcement> announcement_;
};

/// `MatchEffects` turns the events of a match, whether live or replayed, into effects on each board and into
/// sounds.
class MatchEffects {
 public:
  /// The sounds are appended to `cues`, which must outlive this object.
  MatchEffects(const RuleSet& set, const Settings& settings, std::vector<Cue>& cues)
      : cues_(&cues), style_(set.look, settings), boards_{{{}, FadingStack(set), true}} {}
  MatchEffects(const Replay& replay, const Settings& settings, std::vector<Cue>& cues);

  const Style& style() const { return style_; }
  const BoardEffects& of_board(Seat seat = Seat::first) const { return boards_.at(ordinal(seat)).effects; }
  /// Shows a player's board with its animations, and without what the rules hide of the stack.
  view::Board board(const Playfield& field, Seat seat = Seat::first) const;
  bool running() const;
  bool animating() const { return style_.motion && running(); }

  /// Starts the effects for events that happened together at a seat, and plays their sounds.
  void show(Seat seat, std::span<const Event> events);
  void set_muted(bool muted) { muted_ = muted; }
  void advance(Millis time);
  void end_effects();
  /// Ends the effects, and forgets the stacks too, because the game has jumped to another position.
  void jump();

 private:
  struct BoardState {
    BoardEffects effects;
    FadingStack stack;
    /// An opponent is heard only if it is a person, since a bot's moves would drown out the player's own.
    bool heard = false;
  };

  std::vector<Cue>* cues_;
  Style style_;
  std::vector<BoardState> boards_;
  bool muted_ = false;
};

}  // namespace minowell
