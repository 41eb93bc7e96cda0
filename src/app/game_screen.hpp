#pragma once

#include <cstdint>

#include "app/cursor.hpp"
#include "play/best_pace.hpp"
#include "play/context.hpp"
#include "play/controls.hpp"
#include "play/countdown.hpp"
#include "play/keeper.hpp"
#include "play/session.hpp"

namespace minowell {

/// A game being played, with the pause and the questions that stop it.
class GameScreen : public Screen {
 public:
  GameScreen(Context& context, const Order& order);
  /// Goes on with a game that was left, from a pause.
  GameScreen(Context& context, TakenGame game);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool plays_with(Key key) const override { return !stopped() && controls_.meaning({key}); }
  void on_interruption() override;
  void on_return() override;
  void on_close() override { keeper_.shelve(); }
  void pass(Millis time) override;
  std::optional<Millis> patience() const override;
  bool animating() const override {
    return !stopped() && !countdown_.running() && session_.spectacle().animating();
  }
  bool shows_play() const override { return !stopped(); }
  bool wants_music() const override {
    return !stopped() && !countdown_.running() && session_.match().in_play();
  }
  view::View view() override;

 private:
  enum class Stop : std::uint8_t { none, paused, asking_to_restart, asking_to_leave };

  GameScreen(Context& context, TakenGame game, Stop at_first);

  bool stopped() const { return stop_ != Stop::none; }
  void stop(Stop why);
  void dismiss();
  void take_up_keys(Millis ago = {});
  void follow_game();
  void restart();
  void finish();
  void show_result();
  bool lacks_key_releases() const { return !context_.can_play(order_); }
  void leave();
  void on_command(Command command);
  void on_key_while_stopped(const KeyInput& input);
  Choices choices();
  std::string what_leaving_does();
  view::Dialog dialog();

  Context& context_;
  Session session_;
  /// For another game like this one.
  Order order_;
  Keeper keeper_;
  BestPace best_pace_;
  Controls controls_;
  /// Made afresh after each stop, when the keyboard's layout may have changed.
  std::vector<view::Hint> guide_;
  Device guide_device_ = Device::keyboard;
  Countdown countdown_;
  Stop stop_ = Stop::none;
  bool asked_from_pause_ = false;
  Cursor cursor_{0};
  int round_;
  Millis since_end_{};
};

}  // namespace minowell
