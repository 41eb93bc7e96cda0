#pragma once

#include <memory>
#include <optional>

#include "play/context.hpp"
#include "replay/stretch_codec.hpp"

namespace minowell {

/// A game that has ended, and is on its way into the records.
struct FinishedGame {
  std::shared_ptr<const Replay> replay;
  Match end;
  Record record;
  Pending<Standing> standing;
  /// Why the opponent gave up, if it did.
  std::optional<bot::Forfeit> forfeit{};
};

/// Keeps a game's journal up with its play, and hands the game to the records when it ends.
class Keeper {
 public:
  /// `bound_actions` gives the actions that the player has keys for, when the game ends.
  Keeper(Context& context, Recorder& recorder, std::shared_ptr<Journal> journal,
         std::function<ActionSet()> bound_actions);

  /// After anything has happened in the game. It writes only when a piece has locked.
  void follow();
  /// Writes everything, the falling piece too.
  void save();
  /// Whether there is anything to come back to: a game that was only looked at or watched is not kept.
  bool worth_keeping() const;
  /// The game is played no further here; it is left for later, or thrown away if unfinished.
  void shelve();
  void abandon();

  const std::optional<FinishedGame>& finished() const { return finished_; }

 private:
  /// Whether the journal lacks play that is worth keeping.
  bool has_news() const;
  /// Stamps the replay, and adds to the journal whatever that lacks.
  void write();
  void hand_in();

  Context& context_;
  Recorder& recorder_;
  std::shared_ptr<Journal> journal_;
  std::function<ActionSet()> bound_actions_;
  Written written_;
  int pieces_;
  std::optional<FinishedGame> finished_;
};

}  // namespace minowell
