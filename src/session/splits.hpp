#pragma once

#include <optional>
#include <vector>

#include "base/language.hpp"
#include "store/game_store.hpp"
#include "view/stage.hpp"

namespace minowell {

/// `Splits` compares a race for lines with the player's best run, line by line, like a speedrunner's split
/// times.
class Splits {
 public:
  Splits(GameStore& store, const Category& category);

  /// Notes the time if another line has been cleared. Call it after every change to the game.
  void update(const Game& game);
  /// Shows the best time until the first line is cleared, and then how far ahead or behind the player was at
  /// the latest line. Returns nothing if there is no best run to compare with.
  std::optional<view::Figure> figure(const Translator& tr) const;

 private:
  Pending<std::vector<Millis>> best_;
  int lines_ = 0;
  Millis reached_at_{};
};

}  // namespace minowell
