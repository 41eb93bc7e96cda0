#include "app/result_screen.hpp"

#include "app/figures.hpp"
#include "app/game_screen.hpp"
#include "app/guide.hpp"
#include "app/home_screen.hpp"
#include "app/labels.hpp"
#include "app/well_view.hpp"

namespace minowell {
namespace {

/// Longer than the gap between a keyboard's repeats.
constexpr Millis quiet_time{200};

std::string reason(const Translator& tr, const Game& game) {
  switch (*game.field().ending()) {
    case Ending::no_room: return tr("There was no room for the next piece.");
    case Ending::locked_above: return tr("A piece locked above the top of the well.");
    case Ending::buried: return tr("The garbage pushed the stack out of the well.");
    case Ending::reached_rows: return tr("You cleared all {} rows.", game.field().setup().mode.goal);
    case Ending::time_up: return tr("You lasted until the time was up.");
    case Ending::reached_score: break;
  }
  return tr("You reached {} points.", grouped(game.rules().end.winning_score));
}

}  // namespace

ResultScreen::ResultScreen(Context& context, Order order, Game game)
    : context_(context),
      order_(std::move(order)),
      bindings_(*order_.set, context.settings()),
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
  if (input.in_menus() == "Esc") context_.go<HomeScreen>();
  if (bindings_.command(input.key) == Command::restart) context_.go<GameScreen>(order_);
}

Choices ResultScreen::choices() {
  const Translator& tr = context_.tr;
  return {{{tr("Play again")}, [this] { context_.go<GameScreen>(order_); }},
          {{tr("Menu")}, [this] { context_.go<HomeScreen>(); }},
          {{tr("Quit")}, [this] { context_.quitting = true; }}};
}

view::Figures ResultScreen::figures(const view::Figure& first) const {
  const Translator& tr = context_.tr;
  const Score& score = game_.field().score();
  const Tally& tally = game_.field().tally();
  view::Figures row{{first,
                     {tr("Lines"), grouped(score.lines())},
                     {tr("Pieces / s"), pieces_a_second(tally.pieces, game_.now())},
                     {tr("Keys / piece"), ratio_text(game_.presses(), tally.pieces)},
                     {tr("Singles"), grouped(tally.clears[0])},
                     {tr("Doubles"), grouped(tally.clears[1])},
                     {tr("Triples"), grouped(tally.clears[2])},
                     {tr("Fours"), grouped(tally.clears[3])},
                     {tr("Pieces"), grouped(tally.pieces)}}};
  const ScoringRules& scoring = game_.rules().scoring;
  if (order_.mode.level_rises()) row.figures.push_back({tr("Level"), std::to_string(score.level())});
  if (!scoring.spin.empty()) row.figures.push_back({tr("T-spins"), grouped(tally.spins)});
  if (scoring.combo > 0) row.figures.push_back({tr("Best combo"), grouped(tally.longest_combo)});
  if (!order_.mode.level_rises()) row.figures.push_back({tr("All clears"), grouped(tally.emptied_wells)});
  return row;
}

view::View ResultScreen::view() {
  const Translator& tr = context_.tr;
  const bool won = is_win(*game_.field().ending());
  view::Figure headline{tr("Score"), grouped(game_.field().score().points())};
  view::Figure other{tr("Time"), clock_text(game_.now(), order_.mode.timed() ? 2 : 0)};
  if (won && order_.mode.timed() && order_.mode.counts_rows()) std::swap(headline, other);

  view::Page page{
      .title = won ? tr("You won") : tr("You lost"),
      .tone = won ? view::Tone::good : view::Tone::plain,
      .subtitle = game_label(tr, *order_.set, order_.mode) + " — " + reason(tr, game_),
      .main = {view::Headline{headline.label, headline.value}, figures(other), cursor_.view(choices())},
      .aside = {well_view(game_.field(), Style(order_.set->look, context_.settings()))}};
  std::vector<view::Hint> hints = menu_hints(context_);
  hints.push_back(hint(context_, bindings_, Command::restart, tr("Play again")));
  hints.push_back(hint(context_, {"Esc"}, tr("Menu")));
  return {std::move(page), std::nullopt, std::move(hints)};
}

}  // namespace minowell
