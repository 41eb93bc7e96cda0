#pragma once

#include "bot/crew.hpp"
#include "play/held_keys.hpp"
#include "play/spectacle.hpp"

namespace minowell {

/// A match in progress, with the keys that are down, its bots, and its effects and sounds. Its time moves
/// only through `pass`, so a pause is simply not calling that.
class Session {
 public:
  Session(Context& context, Recorder recorder);

  const Match& match() const { return recorder_.match(); }
  const Game& game() const { return match().game(); }
  Recorder& recorder() { return recorder_; }
  bot::Crew& crew() { return crew_; }
  const Spectacle& spectacle() const { return spectacle_; }

  /// A key for a bot's well does nothing.
  void on_key(const KeyInput& input, PlayerAction meaning);
  /// Call it when play starts, or started `ago`, so that the keys which are already down count.
  void take_up_keys(const KeyMeaning& meaning_of, Millis ago = {});
  /// Call it when a pause ends, so that the replay shows it.
  void note_pause() { apply(0, inputs_for(match().handling(0)).front()); }
  void retire() { apply(0, {GameInput::Kind::retire}); }
  /// Lets go of the people's keys, and ends every effect.
  void halt();
  /// Takes up the look and the handling that the player's settings now give.
  void follow_settings();
  void pass(Millis time);
  /// Until the next deadline of the engine or a bot, or the next change of the clock on the screen.
  Millis patience() const;

 private:
  void apply(int player, const GameInput& input);

  Context& context_;
  Recorder recorder_;
  bot::Crew crew_;
  Spectacle spectacle_;
  HeldKeys held_;
};

}  // namespace minowell
