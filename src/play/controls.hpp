#pragma once

#include <optional>
#include <vector>

#include "play/bindings.hpp"
#include "play/session.hpp"

namespace minowell {

/// Whose key is whose, in a game for one person, for two, or for none.
class Controls {
 public:
  Controls(const Order& order, const Settings& settings);

  /// For pausing, restarting and leaving.
  const Bindings& bindings() const { return usual_; }
  const Bindings& first_players() const { return sides_.empty() ? usual_ : sides_.front(); }
  std::optional<PlayerAction> meaning(const KeyInput& input) const;
  std::vector<view::Hint> guide(const Context& context) const;

  /// Empty unless two people play.
  view::Table keys_of_both(const Context& context) const;

 private:
  Bindings usual_;
  /// One for each of two people.
  std::vector<Bindings> sides_;
  bool watching_;
  bool versus_;
};

}  // namespace minowell
