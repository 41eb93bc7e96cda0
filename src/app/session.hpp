#pragma once

#include <map>

#include "app/spectacle.hpp"
#include "replay/recorder.hpp"

namespace minowell {

/// A game in progress, with the keys that are down, and its effects and sounds. Its time moves only
/// through `pass`, so a pause is simply not calling that.
class Session {
 public:
  Session(Context& context, Recorder recorder);

  const Game& game() const { return recorder_.match().game(); }
  Recorder& recorder() { return recorder_; }
  const Spectacle& spectacle() const { return spectacle_; }

  void on_key(const KeyInput& input, Action action);
  void press_held(Key key, Action action, Millis held_for);
  void retire() { apply({GameInput::Kind::retire}); }
  /// Lets go of every key, and ends every effect.
  void halt();
  /// Takes up the look and the handling that the player's settings now give.
  void follow_settings();
  void pass(Millis time);
  /// Until the engine's next deadline, or the next change of the clock on the screen.
  Millis patience() const;

 private:
  void apply(const GameInput& input);
  void release(Key key);

  Context& context_;
  Recorder recorder_;
  Spectacle spectacle_;
  std::map<Key, Action> held_;
};

}  // namespace minowell
