#pragma once

#include "app/cursor.hpp"
#include "play/context.hpp"
#include "play/controls.hpp"
#include "play/keeper.hpp"

namespace minowell {

/// Shows a game's result, and offers another.
class ResultScreen : public Screen {
 public:
  ResultScreen(Context& context, Order order, FinishedGame game);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override { cursor_.on_click(click, choices()); }
  bool plays_with(Key key) const override { return guard_ > Millis::zero() && controls_.meaning({key}); }
  void pass(Millis time) override { guard_ -= std::min(guard_, time); }
  view::View view() override;

 private:
  bool left_over_from_play(const KeyInput& input);
  Choices choices();

  Context& context_;
  Order order_;
  Controls controls_;
  FinishedGame game_;
  Cursor cursor_{0};
  Millis guard_;
};

}  // namespace minowell
