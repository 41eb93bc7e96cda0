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

namespace minowell {

/// What a key means in a game.
struct PlayerAction {
  Seat seat = Seat::first;
  Action action = Action::move_left;

  bool operator==(const PlayerAction&) const = default;
};

using KeyMeaning = std::function<std::optional<PlayerAction>(const KeyInput&)>;

/// Turns keys into a game's inputs. An action is held for as long as any of its keys is.
class GameKeys {
 public:
  std::optional<GameInput> on_key(const KeyInput& input, PlayerAction meaning);
  /// When play starts, or started `ago`, this gives each player's inputs for the keys that are already down.
  /// Only moves and soft drop count, and a direction keeps its charge.
  std::vector<std::pair<Seat, GameInput>> resume_keys(const KeysDown& down, const KeyMeaning& meaning_of,
                                                      Millis ago = {});
  void clear() { down_.clear(); }

 private:
  std::map<std::pair<Seat, Key>, PlayerAction> down_;
};

/// Whose key is whose, in a game for one person, for two, or for none.
class Controls {
 public:
  Controls(const GameRequest& request, const Settings& settings);

  /// For pausing, restarting and leaving.
  const Bindings& bindings() const { return shared_; }
  const Bindings& first_players() const { return sides_.empty() ? shared_ : sides_.front(); }
  std::optional<PlayerAction> meaning(const KeyInput& input) const;
  std::vector<view::Prompt> guide(const KeyGuide& keys) const;

  /// Empty unless two people play.
  view::Table keys_of_both(const KeyGuide& keys) const;

 private:
  Bindings shared_;
  /// One for each of two people.
  std::vector<Bindings> sides_;
  bool watching_;
  bool versus_;
};

}  // namespace minowell
