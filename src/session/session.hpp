#pragma once

#include "bot/bot_player.hpp"
#include "present/effects.hpp"
#include "session/controls.hpp"
#include "session/services.hpp"

namespace minowell {

/// A match in progress, with the keys that are down, its bots, and its effects and sounds. Its time moves
/// only through `advance`, so a pause is simply not calling that.
class Session {
 public:
  /// The sounds are appended to `cues`.
  Session(const Services& services, Recorder recorder, std::vector<Cue>& cues);

  const Match& match() const { return recorder_.match(); }
  const Game& game() const { return match().game(); }
  Recorder& recorder() { return recorder_; }
  const bot::BotPlayers& bots() const { return bots_; }
  const MatchEffects& effects() const { return effects_; }

  /// Starts the bots that the replay names. Only the command line can give an outside bot, so if a continued
  /// match has lost its own, the built-in bot stands in at full strength.
  void seat_bots();

  /// A key for a bot's well does nothing.
  void on_key(const KeyInput& input, PlayerAction meaning);
  /// Call it when play starts, or started `ago`, so that the keys which are already down count.
  void resume_keys(const KeysDown& down, const KeyMeaning& meaning_of, Millis ago = {});
  /// Call it when a pause ends, so that the replay shows it.
  void note_pause() { apply(Seat::first, inputs_for(match().handling(Seat::first)).front()); }
  void retire() { apply(Seat::first, {GameInput::Kind::retire}); }
  /// Lets go of the people's keys, and ends every effect.
  void halt();
  /// Takes up the look and the handling that the player's settings now give.
  void apply_settings();
  void advance(Millis time);
  /// Until the next deadline of the engine or a bot, or the next change of the clock on the screen.
  Millis next_wake() const;

 private:
  void apply(Seat seat, const GameInput& input);

  const Services& services_;
  std::vector<Cue>& cues_;
  Recorder recorder_;
  bot::BotPlayers bots_;
  MatchEffects effects_;
  GameKeys keys_;
};

}  // namespace minowell
