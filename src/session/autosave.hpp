#pragma once

#include <memory>
#include <optional>

#include "replay/codec.hpp"
#include "session/services.hpp"

namespace minowell {

/// A game that has ended, and is on its way into the records.
struct FinishedGame {
  std::shared_ptr<const Replay> replay;
  Match end;
  Record record;
  Pending<Ranking> ranking;
  /// Why the opponent gave up, if it did.
  std::optional<bot::Forfeit> forfeit{};
};

/// Keeps a game's journal up with its play, and hands the game to the records when it ends.
class Autosave {
 public:
  /// `bound_actions` gives the actions that the player has keys for, when the game ends.
  Autosave(Services& services, Recorder& recorder, std::shared_ptr<Journal> journal,
           std::function<ActionSet()> bound_actions);

  /// After anything has happened in the game. It writes only when a piece has locked.
  void update();
  /// Writes everything, the falling piece too.
  void save();
  /// Whether there is anything to come back to: a game that was only looked at or watched is not kept.
  bool worth_keeping() const;
  /// The game is played no further here; it is left for later, or thrown away if unfinished.
  void keep_for_later();
  void abandon();

  const std::optional<FinishedGame>& finished() const { return finished_; }

 private:
  /// Whether the journal lacks play that is worth keeping.
  bool has_unsaved_play() const;
  /// Stamps the replay, and adds to the journal whatever that lacks.
  void write();
  void add_to_records();

  Services& services_;
  Recorder& recorder_;
  std::shared_ptr<Journal> journal_;
  std::function<ActionSet()> bound_actions_;
  WriteProgress written_;
  int pieces_;
  std::optional<FinishedGame> finished_;
};

}  // namespace minowell
