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

/// Appends the sound cues for events that happened together. A slide to the wall makes one sound, and so does
/// a hard drop with its lock.
void add_cues(std::span<const Event> events, std::vector<Cue>& cues);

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

/// `MatchEffects` collects the events of a match, whether live or replayed, and turns them into effects on
/// each board and into sounds.
class MatchEffects {
 public:
  /// The sounds are appended to `cues`, which must outlive this object.
  MatchEffects(const RuleSet& set, const Settings& settings, std::vector<Cue>& cues)
      : cues_(&cues), style_(set.look, settings), stacks_{{FadingStack(set), FadingStack(set)}} {}
  MatchEffects(const Replay& replay, const Settings& settings, std::vector<Cue>& cues);

  const Style& style() const { return style_; }
  const BoardEffects& of_board(Seat seat = Seat::first) const { return boards_[seat].effects; }
  /// Shows a player's board with its animations, and without what the rules hide of the stack.
  view::Board board(const Playfield& field, Seat seat = Seat::first) const;
  bool running() const;
  bool animating() const { return style_.motion && running(); }

  /// Returns the sinks to which the engine reports its events. Call `handle_events` once it has done so.
  EventSinks sinks() {
    return {EventSink(boards_[Seat::first].events), EventSink(boards_[Seat::second].events)};
  }
  /// Starts the effects for the events that have been collected, and plays their sounds if `aloud` is set.
  void handle_events(bool aloud = true);
  void advance(Millis time);
  void end_effects() { boards_ = {}; }
  /// Ends the effects, and forgets the stacks too, because the game has jumped to another position.
  void jump();

 private:
  struct BoardState {
    std::vector<Event> events;
    BoardEffects effects;
  };

  std::vector<Cue>* cues_;
  Style style_;
  /// The opponent is heard only if it is a person, since a bot's moves would drown out the player's own.
  bool hears_opponent_ = false;
  PerSeat<BoardState> boards_;
  PerSeat<FadingStack> stacks_;
};

}  // namespace minowell
