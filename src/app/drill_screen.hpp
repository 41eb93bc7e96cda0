#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "movegen/finesse.hpp"
#include "play/bindings.hpp"
#include "play/context.hpp"
#include "play/held_keys.hpp"
#include "replay/moves.hpp"
#include "view/style.hpp"

namespace minowell {

/// Shows a place for one piece in an empty well, and asks for it again until it is reached with the fewest
/// keys.
class DrillScreen : public Screen {
 public:
  DrillScreen(Context& context, std::shared_ptr<const RuleSet> set);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& /*click*/) override {}
  bool plays_with(Key key) const override { return bindings_.action(key).has_value(); }
  bool shows_play() const override { return context_.device == Device::controller; }
  void on_interruption() override;
  void pass(Millis time) override;
  std::optional<Millis> patience() const override;
  view::View view() override;

 private:
  std::vector<FinesseKey> shortest() const;
  Game fresh_game() const;
  void pose();
  void judge();

  Context& context_;
  std::shared_ptr<const RuleSet> set_;
  Bindings bindings_;
  Style style_;
  Random random_;
  Deal deal_;
  Piece target_;
  Game game_;
  HeldKeys held_;
  Fingering fingering_;
  std::vector<Event> events_;
  /// What to say of the last try, if it was a fault.
  std::optional<std::string> fault_;
  int solved_ = 0;
  int streak_ = 0;
  int faults_ = 0;
};

}  // namespace minowell
