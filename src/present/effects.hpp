#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/language.hpp"
#include "engine/event.hpp"
#include "engine/match.hpp"
#include "present/style.hpp"
#include "replay/replay.hpp"
#include "sound/cue.hpp"

namespace minowell {

/// Adds the sounds for events that came together. A slide to the wall is one sound, and so is a
/// drop with its lock.
void add_cues(std::span<const Event> events, std::vector<Cue>& cues);

/// What lingers on the screen after the engine's events. It only decorates: the game has always
/// moved on already, so nothing here can hold up an input.
class BoardEffects {
 public:
  void on_event(const Event& event);
  void advance(Millis time);
  bool running() const { return !recent_.empty() || announced_; }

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
  std::optional<Announcement> announced_;
};

/// Turns the events of a match into what is seen and heard, whether it is played or replayed.
class MatchEffects {
 public:
  /// The sounds are appended to `cues`, which must outlive this object.
  MatchEffects(const Look& look, const Settings& settings, std::vector<Cue>& cues)
      : cues_(&cues), style_(look, settings) {}
  MatchEffects(const Replay& replay, const Settings& settings, std::vector<Cue>& cues);

  const Style& style() const { return style_; }
  const BoardEffects& of_board(Seat seat = Seat::first) const { return boards_[seat].effects; }
  bool running() const { return of_board(Seat::first).running() || of_board(Seat::second).running(); }
  bool animating() const { return style_.motion && running(); }

  /// For the engine to report to; `handle_events` must follow.
  EventSinks sinks() {
    return {EventSink(boards_[Seat::first].events), EventSink(boards_[Seat::second].events)};
  }
  void handle_events(bool aloud = true);
  void advance(Millis time);
  void end_effects() { boards_ = {}; }

 private:
  struct BoardState {
    std::vector<Event> events;
    BoardEffects effects;
  };

  std::vector<Cue>* cues_;
  Style style_;
  /// A bot's moves would only drown the player's own.
  bool hears_opponent_ = false;
  PerSeat<BoardState> boards_;
};

}  // namespace minowell
