#pragma once

#include <span>
#include <vector>

#include "base/language.hpp"
#include "engine/event.hpp"
#include "engine/match.hpp"
#include "present/board_effects.hpp"
#include "present/fading_stack.hpp"
#include "present/style.hpp"
#include "replay/replay.hpp"
#include "sound/cue.hpp"

// The effects turn the engine's events into animations, callouts and sound cues.
namespace minowell {

/// `MatchEffects` turns the events of a match, whether live or replayed, into effects on each board and into
/// sounds.
class MatchEffects {
 public:
  /// The sounds are appended to `cues`, which must outlive this object.
  MatchEffects(const RuleSet& set, const Settings& settings, std::vector<Cue>& cues)
      : cues_(&cues), style_(set.look, settings), boards_{{{}, FadingStack(set), true}} {}
  MatchEffects(const Replay& replay, const Settings& settings, std::vector<Cue>& cues);

  const Style& style() const { return style_; }
  /// Shows a player's board with its animations, and without what the rules hide of the stack.
  view::Board board(const Translator& tr, const Game& game, Seat seat = Seat::first) const;
  view::Callout callout(const Translator& tr, const Playfield& field, Seat seat = Seat::first) const {
    return boards_.at(ordinal(seat)).effects.callout(tr, field, style_);
  }
  /// Returns the attacks that are flying between the boards of that match.
  std::vector<view::Flight> flights(const Match& match) const;
  bool running() const;
  bool animating() const { return style_.effects > 0 && running(); }

  /// Notes a seat's stack before it is played on.
  void remember(Seat seat, const Board& stack) { boards_.at(ordinal(seat)).effects.remember(stack); }
  /// Starts the effects for events that happened together at a seat, and plays their sounds.
  void show(Seat seat, std::span<const Event> events, const Playfield& field);
  void set_muted(bool muted) { muted_ = muted; }
  void advance(Millis time);
  void end_effects();
  /// Ends the effects, and forgets the stacks too, because the game has jumped to another position.
  void jump();

 private:
  struct BoardState {
    BoardEffects effects;
    FadingStack stack;
    /// An opponent is heard only if it is a person at this machine, since any other's moves would drown out
    /// the player's own.
    bool heard = false;
  };

  struct Attack {
    Seat from = Seat::first;
    int lines = 0;
    bool cancelled = false;
    Millis age{};
  };

  std::vector<Cue>* cues_;
  Style style_;
  std::vector<BoardState> boards_;
  std::vector<Attack> attacks_;
  bool muted_ = false;
};

}  // namespace minowell
