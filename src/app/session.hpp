#pragma once

#include <map>
#include <memory>
#include <vector>

#include "app/effects.hpp"
#include "app/input.hpp"
#include "engine/game.hpp"
#include "formats/rule_set.hpp"

namespace minowell {

/// A game in progress, with the keys that are down and the effects on the screen. Its time moves only
/// through `pass`, so a pause is simply not calling that.
class Session {
 public:
  Session(std::shared_ptr<const RuleSet> set, Setup setup) : set_(std::move(set)), game_(std::move(setup)) {}

  const RuleSet& set() const { return *set_; }
  const Game& game() const { return game_; }
  const Effects& effects() const { return effects_; }

  void on_key(const KeyInput& input, Action action);
  void release_all();
  void pass(Millis time);
  /// Until the engine's next deadline, or the next change of a clock that shows `tick`s.
  Millis patience(Millis tick) const;

 private:
  void release(Key key);
  void digest();

  std::shared_ptr<const RuleSet> set_;
  Game game_;
  std::map<Key, Action> held_;
  std::vector<Event> events_;
  Effects effects_;
};

}  // namespace minowell
