#pragma once

#include <map>
#include <optional>
#include <utility>

#include "engine/game_input.hpp"
#include "view/input.hpp"

namespace minowell {

/// What a key means in a game.
struct PlayerAction {
  int player = 0;
  Action action = Action::left;

  bool operator==(const PlayerAction&) const = default;
};

/// Turns keys into a game's inputs. An action is held for as long as any of its keys is.
class HeldKeys {
 public:
  std::optional<GameInput> on_key(const KeyInput& input, PlayerAction meaning);
  void clear() { held_.clear(); }

 private:
  std::map<std::pair<int, Key>, PlayerAction> held_;
};

}  // namespace minowell
