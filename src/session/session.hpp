#pragma once

#include "bot/bot_players.hpp"
#include "present/effects.hpp"
#include "session/controls.hpp"
#include "session/services.hpp"

namespace minowell {

/// `Session` runs a match in progress. It passes the players' keys and the bots' moves to the engine through
/// a `Recorder`, and turns the engine's events into effects and sounds. Its time moves only in `advance`, so
/// a screen pauses it simply by not calling that.
class Session {
 public:
  /// The sounds are appended to `cues`.
  Session(const Services& services, Recorder recorder, std::vector<Cue>& cues);

  const Match& match() const { return recorder_.match(); }
  const Game& game() const { return match().game(); }
  Recorder& recorder() { return recorder_; }
  const bot::BotPlayers& bots() const { return bots_; }
  const MatchEffects& effects() const { return effects_; }

  /// Starts the bots that the replay names. Only the command line can give an outside bot, so if a match
  /// against one is continued without it, the built-in bot stands in at full strength.
  void seat_bots();

  /// Applies a key to its player's game. A key for a board that a bot is playing does nothing.
  void on_key(const KeyInput& input, PlayerAction meaning);
  /// Applies the keys that are already down. Call it when play starts, or has started `ago`.
  void resume_keys(const KeysDown& down, const KeyMeaning& meaning_of, Millis ago = {});
  /// Marks the end of a pause in the replay, by recording a handling input that changes nothing.
  void note_pause() { apply(Seat::first, inputs_for(match().handling(Seat::first)).front()); }
  void retire() { apply(Seat::first, {GameInput::Kind::retire}); }
  /// Releases the keys of the human players, and ends every effect.
  void halt();
  /// Applies the player's current video and handling settings to the match.
  void apply_settings();
  void advance(Millis time);
  /// Returns the time until the next deadline of the engine or a bot, or until the on-screen clock next
  /// changes.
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
