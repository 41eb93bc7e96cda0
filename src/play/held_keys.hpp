#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "engine/game_input.hpp"
#include "view/input.hpp"

namespace minowell {

/// What a key means in a game.
struct PlayerAction {
  int player = 0;
  Action action = Action::left;

  bool operator==(const PlayerAction&) const = default;
};

/// The keys that are down, whichever screen they went down on.
class KeysDown {
 public:
  struct Entry {
    KeyInput press;
    Millis held_for{};
  };

  void note(const KeyInput& input);
  void pass(Millis time);
  void clear() { entries_.clear(); }

  /// The one that went down first comes first.
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

using KeyMeaning = std::function<std::optional<PlayerAction>(const KeyInput&)>;

/// Turns keys into a game's inputs. An action is held for as long as any of its keys is.
class HeldKeys {
 public:
  std::optional<GameInput> on_key(const KeyInput& input, PlayerAction meaning);
  /// When play starts, or started `ago`, this gives each player's inputs for the keys that are already down.
  /// Only moves and soft drop count, and a direction keeps its charge.
  std::vector<std::pair<int, GameInput>> take_up(const KeysDown& down, const KeyMeaning& meaning_of,
                                                 Millis ago = {});
  void clear() { held_.clear(); }

 private:
  std::map<std::pair<int, Key>, PlayerAction> held_;
};

}  // namespace minowell
