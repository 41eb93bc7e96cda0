#pragma once

#include "app/bindings.hpp"
#include "app/context.hpp"
#include "app/cursor.hpp"
#include "app/keeper.hpp"

namespace minowell {

/// Says how a game ended and why, and how it stands in the records, and offers another.
class ResultScreen : public Screen {
 public:
  ResultScreen(Context& context, Order order, FinishedGame game);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override { cursor_.on_click(click, choices()); }
  void pass(Millis time) override { guard_ -= std::min(guard_, time); }
  view::View view() override;

 private:
  bool left_over_from_play(const KeyInput& input);
  Choices choices();
  view::Headline headline() const;
  view::Figures figures() const;

  Context& context_;
  Order order_;
  Bindings bindings_;
  FinishedGame game_;
  Cursor cursor_{0};
  Millis guard_;
};

}  // namespace minowell
