#pragma once

#include <map>
#include <memory>
#include <vector>

#include "app/context.hpp"
#include "app/effects.hpp"
#include "app/style.hpp"
#include "engine/game.hpp"

namespace minowell {

/// A game in progress, with the keys that are down, and its effects and sounds. Its time moves only
/// through `pass`, so a pause is simply not calling that.
class Session {
 public:
  Session(Context& context, const Look& look, Setup setup);

  const Game& game() const { return game_; }
  const Style& style() const { return style_; }
  const Effects& effects() const { return effects_; }
  bool animating() const { return style_.motion && effects_.running(); }

  void on_key(const KeyInput& input, Action action);
  void press_held(Key key, Action action, Millis held_for);
  /// Lets go of every key, and ends every effect.
  void halt();
  void pass(Millis time);
  /// Until the engine's next deadline, or the next change of the clock on the screen.
  Millis patience() const;

 private:
  void release(Key key);
  void digest();

  std::vector<Cue>& cues_;
  Style style_;
  Game game_;
  std::map<Key, Action> held_;
  std::vector<Event> events_;
  Effects effects_;
};

}  // namespace minowell
