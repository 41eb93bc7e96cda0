#include "app/result_screen.hpp"

#include "app/figures.hpp"
#include "app/game_screen.hpp"
#include "app/guide.hpp"
#include "app/home_screen.hpp"
#include "app/labels.hpp"
#include "app/record_view.hpp"
#include "app/replay_screen.hpp"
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
    case Ending::retired: return tr("The game ends here.");
    case Ending::reached_rows: return tr("You cleared all {} rows.", game.field().setup().mode.goal);
    case Ending::time_up: return tr("You lasted until the time was up.");
    case Ending::reached_score: break;
  }
  return tr("You reached {} points.", grouped(game.rules().end.winning_score));
}

}  // namespace

ResultScreen::ResultScreen(Context& context, Order order, FinishedGame game)
    : context_(context),
      order_(std::move(order)),
      bindings_(*order_.set, context.settings()),
      game_(std::move(game)),
      guard_(quiet_time) {}

/// A key that is still held comes as repeats, or from most terminals as a stream of taps. So the keys
/// of the game count only once they have been quiet for a moment.
bool ResultScreen::left_over_from_play(const KeyInput& input) {
  if (guard_ > Millis::zero() && bindings_.action(input.key)) {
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
          {{tr("Watch the replay")}, [this] { context_.open<ReplayScreen>(Playback(game_.replay)); }},
          {{tr("Menu")}, [this] { context_.go<HomeScreen>(); }},
          {{tr("Quit")}, [this] { context_.quitting = true; }}};
}

view::Headline ResultScreen::headline() const {
  const Translator& tr = context_.tr;
  const Record& record = game_.record;
  const view::Figure result = result_of(tr, record);
  view::Headline headline{result.label, result.value};
  const Standing* const standing = game_.standing.get();
  if (record.marks.chosen_seed || record.marks.bot) headline.badge = tr("Not ranked");
  if (!headline.badge.empty() || standing == nullptr || standing->best.empty()) return headline;
  const std::vector<Record>& best = standing->best;
  if (best.front().id != standing->id) {
    headline.badge = tr("Best: {}", starred_result(tr, best.front()));
  } else if (record.merit() != 0) {
    headline.badge =
        best.size() > 1 ? tr("New best, by {}", margin_text(tr, record, best[1])) : tr("New best");
    headline.tone = view::Tone::accent;
  }
  return headline;
}

view::Figures ResultScreen::figures() const {
  const Translator& tr = context_.tr;
  const Record& game = game_.record;
  const view::Figure time{tr("Time"), clock_text(game.time, order_.mode.timed() ? 2 : 0)};
  const view::Figure score{tr("Score"), grouped(game.score)};
  view::Figures row{{result_of(tr, game) == score ? time : score,
                     {tr("Lines"), grouped(game.lines)},
                     {tr("Pieces / s"), pieces_a_second(game.pieces, game.time)},
                     {tr("Keys / piece"), ratio_text(game.presses, game.pieces)},
                     {tr("Singles"), grouped(game.clears[0])},
                     {tr("Doubles"), grouped(game.clears[1])},
                     {tr("Triples"), grouped(game.clears[2])},
                     {tr("Fours"), grouped(game.clears[3])},
                     {tr("Pieces"), grouped(game.pieces)}}};
  const ScoringRules& scoring = order_.set->rules->scoring;
  if (order_.mode.level_rises()) row.figures.push_back({tr("Level"), std::to_string(game.level)});
  if (!scoring.spin.empty()) row.figures.push_back({tr("T-spins"), grouped(game.spins)});
  if (scoring.combo > 0) row.figures.push_back({tr("Best combo"), grouped(game.longest_combo)});
  if (!order_.mode.level_rises()) row.figures.push_back({tr("All clears"), grouped(game.emptied_wells)});
  return row;
}

view::View ResultScreen::view() {
  const Translator& tr = context_.tr;
  const Record& record = game_.record;
  const Game& game = game_.end.game();
  const std::string marks = marks_text(tr, record);
  view::Page page{.title = verdict_of(tr, record.ending),
                  .tone = is_win(record.ending) ? view::Tone::good : view::Tone::plain,
                  .subtitle = game_label(tr, record.category) + (marks.empty() ? "" : " (" + marks + ")") +
                              " — " + reason(tr, game),
                  .main = {headline(), figures()},
                  .aside = {well_view(game.field(), Style(order_.set->look, context_.settings())),
                            cursor_.view(choices())}};
  if (const Standing* const standing = game_.standing.get();
      standing != nullptr && standing->id && record.merit()) {
    page.main.emplace_back(progress_chart(tr, standing->progress));
  }
  std::vector<view::Hint> hints = menu_hints(context_);
  hints.push_back(hint(context_, bindings_, Command::restart, tr("Play again")));
  hints.push_back(hint(context_, {"Esc"}, tr("Menu")));
  return {std::move(page), std::nullopt, std::move(hints)};
}

}  // namespace minowell
