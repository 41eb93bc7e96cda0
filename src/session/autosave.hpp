#pragma once

#include <memory>
#include <optional>

#include "replay/codec.hpp"
#include "session/services.hpp"

// A game is saved here while it is being played, so that it survives a crash and can be continued later.
//
// Each game has a journal, which is an append-only file of its inputs. Whenever a piece locks, `Autosave`
// appends the inputs that the journal lacks. A pause also flushes the journal to the disk. When the game
// ends, it is added to the records; if the player leaves before that, the journal stays for the Continue
// screen. `GameStore` does the writing on its own threads, so play never waits for the disk.
namespace minowell {

/// A `FinishedGame` has ended, and is on its way into the records. Its ranking arrives once it is stored.
struct FinishedGame {
  std::shared_ptr<const Replay> replay;
  Match end;
  Record record;
  Pending<Ranking> ranking;
  /// If the opponent was a bot that forfeited, this says why.
  std::optional<bot::Forfeit> forfeit{};
};

/// `Autosave` keeps one game's journal up to date, and hands the game to the records when it ends.
class Autosave {
 public:
  /// `bound_actions` is called when the game ends. It returns the actions that the player has keys for, by
  /// which their finesse is judged.
  Autosave(Services& services, Recorder& recorder, std::shared_ptr<Journal> journal,
           std::function<ActionSet()> bound_actions);

  /// Saves the game if a piece has locked, and adds it to the records if it has ended. Call it after every
  /// change to the game.
  void update();
  /// Saves everything, including the moves of the falling piece, and flushes the journal to the disk.
  void save();
  /// Returns whether the game is worth keeping. An unfinished game is not if the player has only looked at
  /// it, or has been watching the bot.
  bool worth_keeping() const;
  /// Saves the game and lets go of its journal, so that it can be continued later.
  void keep_for_later();
  /// Deletes the journal of an unfinished game. A finished game stays in the records.
  void abandon();

  const std::optional<FinishedGame>& finished() const { return finished_; }

 private:
  /// Returns whether the journal lacks any play that is worth keeping.
  bool has_unsaved_play() const;
  /// Stamps the replay with the date and the outcome so far, and appends whatever the journal lacks.
  void write();
  void add_to_records();

  Services& services_;
  Recorder& recorder_;
  /// The pointer is null once the game has been recorded, kept for later or abandoned.
  std::shared_ptr<Journal> journal_;
  std::function<ActionSet()> bound_actions_;
  WriteProgress written_;
  int pieces_seen_;
  std::optional<FinishedGame> finished_;
};

}  // namespace minowell
