#pragma once

#include "app/bindings.hpp"
#include "app/context.hpp"
#include "app/cursor.hpp"
#include "engine/game.hpp"

namespace minowell {

/// Says how a game ended and why, and offers another.
class ResultScreen : public Screen {
 public:
  ResultScreen(Context& context, Order order, Game game);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override { cursor_.on_click(click, choices()); }
  void pass(Millis time) override { guard_ -= std::min(guard_, time); }
  view::View view() override;

 private:
  bool left_over_from_play(const KeyInput& input);
  Choices choices();
  view::Figures figures(const view::Figure& first) const;

  Context& context_;
  Order order_;
  Bindings bindings_;
  Game game_;
  Cursor cursor_{0};
  Millis guard_;
};

}  // namespace minowell
