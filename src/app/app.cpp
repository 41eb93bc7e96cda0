#include "app/app.hpp"

#include "app/game_screen.hpp"
#include "app/home_screen.hpp"
#include "app/labels.hpp"

namespace minowell {
namespace {

constexpr Millis stall{400};
/// A warning goes at the first waking after this. It has no timer, so on a screen at rest it stays.
constexpr Millis time_to_read{6000};

}  // namespace

App::App(Context context, const std::optional<Order>& order) : context_(std::move(context)) {
  context_.troubles = context_.settings_file.load();
  context_.choose_language();
  if (order) {
    context_.go<GameScreen>(*order);
  } else {
    context_.go<HomeScreen>();
  }
  change_screen();
}

void App::attach(FrontEnd front_end) {
  context_.front_end = std::move(front_end);
  context_.choose_language();
}

void App::advance_to(Millis now) {
  if (const std::optional<Millis> due = deadline(); due && now > *due + stall) screen_->on_interruption();
  if (now_) screen_->pass(now - *now_);
  if (now_ && !context_.troubles.empty()) troubles_shown_ += now - *now_;
  if (troubles_shown_ >= time_to_read) {
    context_.troubles.erase(context_.troubles.begin());
    troubles_shown_ = {};
  }
  now_ = now;
  change_screen();
}

void App::handle(const Input& input) {
  if (const auto* const key = std::get_if<KeyInput>(&input)) {
    if (key->fresh()) context_.device = device_of(key->key);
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

view::View App::view() {
  view::View view = screen_->view();
  if (!context_.troubles.empty()) view.notice = trouble_text(context_.tr, context_.troubles.front());
  if (context_.troubles.size() > 1) view.notice += fmt::format(" (+{})", context_.troubles.size() - 1);
  return view;
}

std::vector<std::string> App::unread_warnings() const {
  std::vector<std::string> warnings;
  warnings.reserve(context_.troubles.size());
  for (const Trouble& trouble : context_.troubles) warnings.push_back(trouble_text(context_.tr, trouble));
  return warnings;
}

Volumes App::volumes() const {
  const Settings& settings = context_.settings();
  return {settings[Setting::effects_volume], screen_->wants_music() ? settings[Setting::music_volume] : 0};
}

std::optional<Millis> App::deadline() const {
  const std::optional<Millis> patience = screen_->patience();
  return now_ && patience ? std::optional(*now_ + *patience) : std::nullopt;
}

void App::change_screen() {
  if (context_.next_screen) screen_ = std::move(context_.next_screen);
}

}  // namespace minowell
