#pragma once

#include <vector>

#include "app/cursor.hpp"
#include "play/context.hpp"
#include "play/preview.hpp"

namespace minowell {

/// Chooses an opponent and the length of a match.
class VersusScreen : public Screen {
 public:
  explicit VersusScreen(Context& context);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_interruption() override { preview_.rest(); }
  void pass(Millis time) override { preview_.pass(time); }
  std::optional<Millis> patience() const override { return preview_.patience(); }
  view::View view() override;

 private:
  bool possible() const { return context_.can_play(order_); }
  Choices choices();
  std::vector<view::Block> notes() const;

  Context& context_;
  std::vector<Opponent> opponents_;
  Order order_;
  Cursor cursor_{0};
  Preview preview_{context_};
};

}  // namespace minowell
