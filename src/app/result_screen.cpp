#include "app/result_screen.hpp"

#include "app/figures.hpp"
#include "app/game_screen.hpp"
#include "app/guide.hpp"
#include "app/home_screen.hpp"
#include "app/well_view.hpp"

namespace minowell {
namespace {

/// Longer than the gap between a keyboard's repeats.
constexpr Millis quiet_time{200};

std::string reason(const Translator& tr, const Game& game) {
  switch (*game.field().ending()) {
    case Ending::no_room: return tr("There was no room for the next piece.");
    case Ending::locked_above: return tr("A piece locked above the top of the well.");
    case Ending::reached_score: break;
  }
  return tr("You reached {} points.", grouped(game.rules().end.winning_score));
}

}  // namespace

ResultScreen::ResultScreen(Context& context, Order order, Game game)
    : context_(context),
      order_(std::move(order)),
      bindings_(*order_.set),
      game_(std::move(game)),
      guard_(quiet_time) {}

/// A key that is still held comes as repeats, or from most terminals as a stream of taps. So the keys
/// of the game count only once they have been quiet for a moment.
bool ResultScreen::left_over_from_play(const KeyInput& input) {
  const std::optional<Command> command = bindings_.command(input.key);
  if (guard_ > Millis::zero() && command && action_of(*command)) {
    guard_ = quiet_time;
    return true;
  }
  return !input.fresh();
}

void ResultScreen::on_key(const KeyInput& input) {
  if (left_over_from_play(input) || cursor_.on_key(input, choices())) return;
  if (input.key == "Esc") context_.go<HomeScreen>();
  if (bindings_.command(input.key) == Command::restart) context_.go<GameScreen>(order_);
}

Choices ResultScreen::choices() {
  const Translator& tr = context_.tr;
  return {{{tr("Play again")}, [this] { context_.go<GameScreen>(order_); }},
          {{tr("Menu")}, [this] { context_.go<HomeScreen>(); }},
          {{tr("Quit")}, [this] { context_.quitting = true; }}};
}

view::Figures ResultScreen::figures() const {
  const Translator& tr = context_.tr;
  const Playfield& field = game_.field();
  return {{{tr("Lines"), grouped(field.score().lines())},
           {tr("Level"), std::to_string(field.score().level())},
           {tr("Time"), clock_text(game_.now(), 0)},
           {tr("Pieces"), grouped(field.tally().pieces)}}};
}

view::View ResultScreen::view() {
  const Translator& tr = context_.tr;
  const bool won = is_win(*game_.field().ending());
  view::Page page{.title = won ? tr("You won") : tr("You lost"),
                  .tone = won ? view::Tone::good : view::Tone::plain,
                  .subtitle = tr(order_.set->title) + " — " + reason(tr, game_),
                  .main = {view::Headline{tr("Score"), grouped(game_.field().score().points())}, figures(),
                           cursor_.view(choices())},
                  .aside = {well_view(game_.field(), order_.set->look)}};
  return {std::move(page),
          std::nullopt,
          {hint(context_, {"Up", "Down"}, tr("Choose")),
           hint(context_, {"Enter"}, tr("Confirm")),
           {hint(context_, bindings_, Command::restart).keys, tr("Play again")},
           hint(context_, {"Esc"}, tr("Menu"))}};
}

}  // namespace minowell
