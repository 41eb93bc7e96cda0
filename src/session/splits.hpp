#pragma once

#include <optional>
#include <vector>

#include "base/language.hpp"
#include "store/game_store.hpp"
#include "view/stage.hpp"

namespace minowell {

/// How a race for rows is going, against the player's best.
class Splits {
 public:
  Splits(GameStore& store, const Category& category);

  /// After anything has happened in the game.
  void update(const Game& game);
  /// The best time until the first row is done, and then the lead or the lag at the latest row.
  std::optional<view::Figure> figure(const Translator& tr) const;

 private:
  Pending<std::vector<Millis>> best_;
  int lines_ = 0;
  Millis reached_at_{};
};

}  // namespace minowell
