#include "app/app.hpp"

#include "app/game_screen.hpp"
#include "app/home_screen.hpp"

namespace minowell {
namespace {

constexpr Millis stall{400};

}  // namespace

App::App(Context context, const std::optional<Order>& order) : context_(std::move(context)) {
  if (order) {
    context_.go<GameScreen>(*order);
  } else {
    context_.go<HomeScreen>();
  }
  change_screen();
}

void App::advance_to(Millis now) {
  if (const std::optional<Millis> due = deadline(); due && now > *due + stall) screen_->on_interruption();
  if (now_) screen_->pass(now - *now_);
  now_ = now;
  change_screen();
}

void App::handle(const Input& input) {
  if (const auto* const key = std::get_if<KeyInput>(&input)) {
    screen_->on_key(*key);
  } else if (const auto* const click = std::get_if<Click>(&input)) {
    screen_->on_click(*click);
  } else if (const auto* const scroll = std::get_if<Scroll>(&input)) {
    // As a repeat, it moves through a menu but never moves a piece.
    screen_->on_key({scroll->step > 0 ? Key{"Down"} : Key{"Up"}, Stroke::repeat});
  } else {
    screen_->on_interruption();
  }
  change_screen();
}

std::optional<Millis> App::deadline() const {
  const std::optional<Millis> patience = screen_->patience();
  return now_ && patience ? std::optional(*now_ + *patience) : std::nullopt;
}

void App::change_screen() {
  if (context_.next_screen) screen_ = std::move(context_.next_screen);
}

}  // namespace minowell
