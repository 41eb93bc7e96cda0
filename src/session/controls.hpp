#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "engine/game_input.hpp"
#include "session/game_request.hpp"
#include "ui/bindings.hpp"
#include "ui/key_guide.hpp"
#include "view/input.hpp"
#include "view/view.hpp"

// A key press reaches the game in two steps. `Controls` looks up which player and action it belongs to, and
// `GameKeys` turns that into an input for the engine.
namespace minowell {

/// A `PlayerAction` is what a key means in a game: an action, and the player who takes it.
struct PlayerAction {
  Seat seat = Seat::first;
  Action action = Action::move_left;

  bool operator==(const PlayerAction&) const = default;
};

using KeyMeaning = std::function<std::optional<PlayerAction>(const KeyInput&)>;

/// Gives every key the meaning that it has for a single player. The bindings must outlive the result.
inline KeyMeaning meaning_under(const Bindings& bindings) {
  return [&bindings](const KeyInput& input) {
    const std::optional<Action> action = bindings.action(input.key);
    return action ? std::optional(PlayerAction{Seat::first, *action}) : std::nullopt;
  };
}

/// `GameKeys` turns key events into a game's inputs. An action stays held for as long as any of its keys is
/// down.
class GameKeys {
 public:
  std::optional<GameInput> on_key(const KeyInput& input, PlayerAction meaning);
  /// Returns each player's inputs for the keys that are already down when play starts, or when it started
  /// `ago`. Moves and soft drop count, and a direction keeps the DAS charge that it has built up. So do the
  /// actions that `initial` has for the seat.
  std::vector<std::pair<Seat, GameInput>> resume_keys(const KeysDown& down, const KeyMeaning& meaning_of,
                                                      const PerSeat<ActionSet>& initial, Millis ago);
  void clear() { down_.clear(); }

 private:
  std::map<std::pair<Seat, Key>, PlayerAction> down_;
};

/// `Controls` decides which player a key belongs to, whether one person plays, two share the keyboard, or the
/// bot plays alone. It also makes the prompts for those keys.
class Controls {
 public:
  Controls(const GameRequest& request, const Settings& settings);

  /// Returns the bindings that everyone shares for pausing, restarting and leaving.
  const Bindings& bindings() const { return shared_; }
  const Bindings& first_player_bindings() const { return sides_.empty() ? shared_ : sides_.front(); }
  std::optional<PlayerAction> meaning(const KeyInput& input) const;
  std::vector<view::Prompt> guide(const KeyGuide& keys) const;

  /// Returns the keys of a person who has the keyboard alone, apart from the one that leaves the game.
  std::vector<view::Prompt> keys_of_one(const KeyGuide& keys) const;
  /// Returns that player's own keys, of which there are none unless two people play.
  std::vector<view::Prompt> keys_of(Seat seat, const KeyGuide& keys) const;
  /// Returns a table of both players' keys, which is empty unless two people play.
  view::Table keys_of_both(const KeyGuide& keys) const;

 private:
  Bindings shared_;
  /// When two people play, each has bindings for one side of the keyboard. Otherwise the list is empty.
  std::vector<Bindings> sides_;
  bool watching_;
  bool versus_;
};

}  // namespace minowell
