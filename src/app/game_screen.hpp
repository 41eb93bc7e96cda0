#pragma once

#include <cstdint>

#include "app/bindings.hpp"
#include "app/context.hpp"
#include "app/countdown.hpp"
#include "app/cursor.hpp"
#include "app/session.hpp"

namespace minowell {

/// A game being played, with the pause and the questions that stop it.
class GameScreen : public Screen {
 public:
  GameScreen(Context& context, Order order);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_interruption() override;
  void pass(Millis time) override;
  std::optional<Millis> patience() const override;
  bool animating() const override { return !stopped() && !countdown_.running() && session_.animating(); }
  bool wants_music() const override { return !stopped() && !countdown_.running() && !session_.game().over(); }
  view::View view() override;

 private:
  enum class Stop : std::uint8_t { none, paused, asking_to_restart, asking_to_leave };

  bool stopped() const { return stop_ != Stop::none; }
  void stop(Stop why);
  void dismiss();
  void on_command(Command command);
  void on_key_while_stopped(const KeyInput& input);
  Choices choices();
  view::Dialog dialog();

  Context& context_;
  Order order_;
  Bindings bindings_;
  /// Made afresh after each stop, when the keyboard's layout may have changed.
  std::vector<view::Hint> guide_;
  Device guide_device_ = Device::keyboard;
  Session session_;
  Countdown countdown_;
  Stop stop_ = Stop::none;
  bool asked_from_pause_ = false;
  Cursor cursor_{0};
  Millis since_end_{};
};

}  // namespace minowell
