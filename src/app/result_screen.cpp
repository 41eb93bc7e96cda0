#include "app/result_screen.hpp"

#include "app/game_screen.hpp"
#include "app/home_screen.hpp"
#include "app/replay_screen.hpp"
#include "app/result_page.hpp"
#include "app/review_screen.hpp"
#include "play/guide.hpp"

namespace minowell {
namespace {

/// Longer than the gap between a keyboard's repeats.
constexpr Millis quiet_time{200};

}  // namespace

ResultScreen::ResultScreen(Context& context, Order order, FinishedGame game)
    : context_(context),
      order_(std::move(order)),
      controls_(order_, context.settings()),
      game_(std::move(game)),
      guard_(quiet_time) {}

/// A key that is still held comes as repeats, or from most terminals as a stream of taps. So the keys
/// of the game count only once they have been quiet for a moment.
bool ResultScreen::left_over_from_play(const KeyInput& input) {
  if (guard_ > Millis::zero() && controls_.meaning(input)) {
    guard_ = quiet_time;
    return true;
  }
  return !input.fresh();
}

void ResultScreen::on_key(const KeyInput& input) {
  if (left_over_from_play(input) || cursor_.on_key(input, choices())) return;
  if (input.in_menus() == "Esc") context_.go<HomeScreen>();
  if (controls_.bindings().command(input.key) == Command::restart) context_.go<GameScreen>(order_);
}

Choices ResultScreen::choices() {
  const Translator& tr = context_.tr;
  return {{{tr("Play again")}, [this] { context_.go<GameScreen>(order_); }},
          {{tr("Watch the replay")}, [this] { context_.open<ReplayScreen>(Playback(game_.replay)); }},
          {{tr("Review")}, [this] { context_.open<ReviewScreen>(game_.replay); }},
          {{tr("Menu")}, [this] { context_.go<HomeScreen>(); }},
          {{tr("Quit")}, [this] { context_.quitting = true; }}};
}

view::View ResultScreen::view() {
  const Translator& tr = context_.tr;
  view::Page page = result_page(context_, game_);
  page.aside.emplace_back(cursor_.view(choices()));
  return {std::move(page),
          std::nullopt,
          {choose_hint(context_), confirm_hint(context_),
           hint(context_, controls_.bindings(), Command::restart, tr("Play again")),
           hint(context_, {"Esc"}, tr("Menu"))}};
}

}  // namespace minowell
