#include "app/continue_screen.hpp"

#include "app/game_screen.hpp"
#include "play/labels.hpp"
#include "replay/playhead.hpp"
#include "view/number_text.hpp"
#include "view/record_view.hpp"
#include "view/well_view.hpp"

namespace minowell {
namespace {

std::string label_of(const Translator& tr, const Replay& replay) {
  return game_label(tr, Category::of(*replay.set, replay.mode()));
}

view::Figures figures_at(const Translator& tr, const Replay& replay, const Match& match) {
  const view::Figure so_far = replay.mode().timed() ? view::Figure{tr("Time"), clock_text(replay.length, 1)}
                                                    : result_of(tr, Record::of(replay, match));
  return {{so_far, {tr("Lines"), grouped(replay.outcome.lines)}}};
}

std::vector<view::Block> last_position(const Context& context, const Replay& replay) {
  try {
    const Match match = played_through(replay);
    view::Well well = well_view(match.game().field(), Style(replay.set->look, context.settings()));
    if (replay.mode().timed()) well.tiles.clear();  // As in a pause: no planning while the clock stands.
    return {well, figures_at(context.tr, replay, match)};
  } catch (const Fault& fault) {
    return {view::Note{fault.what(), view::Tone::bad}};
  }
}

}  // namespace

void ContinueScreen::on_key(const KeyInput& input) {
  if (!wastebasket_.on_key(input) && !cursor_.on_key(input, choices()) && input.goes_back()) context_.back();
}

void ContinueScreen::on_click(const Click& click) {
  if (!wastebasket_.on_click(click)) cursor_.on_click(click, choices());
}

void ContinueScreen::take(const ShelvedGame& game) {
  if (std::optional<TakenGame> taken = context_.archive.take(game)) {
    context_.go<GameScreen>(std::move(*taken));
  } else {
    games_ = context_.archive.unfinished();
    cursor_.move_to(0);
  }
}

void ContinueScreen::discard(const ShelvedGame& game) {
  // Taking it makes sure that no other copy is playing it, or has finished it.
  if (const std::optional<TakenGame> taken = context_.archive.take(game))
    context_.archive.discard(taken->journal);
  games_ = context_.archive.unfinished();
  cursor_.move_to(std::min(cursor_.at(), static_cast<int>(games_.size())));
}

std::optional<Wastebasket::Item> ContinueScreen::focused() {
  if (cursor_.at() >= std::ssize(games_)) return std::nullopt;
  const ShelvedGame& game = games_[cursor_.at()];
  return {{context_.tr("Discard this game?"), label_of(context_.tr, *game.replay),
           [this, game] { discard(game); }}};
}

Choices ContinueScreen::choices() {
  const Translator& tr = context_.tr;
  Choices choices;
  for (const ShelvedGame& game : games_) {
    const Replay& replay = *game.replay;
    std::string detail = date_text(replay.date);
    if (replay.mode().versus()) detail = tr("{}, {}", detail, opponent_label(tr, replay.opponent));
    choices.push_back({{label_of(tr, replay), detail}, [this, game] { take(game); }});
  }
  choices.push_back({{tr("Back")}, [this] { context_.back(); }});
  return choices;
}

std::vector<view::Block> ContinueScreen::aside(const ShelvedGame& game) {
  if (std::exchange(shown_, game.replay) != game.replay) position_ = last_position(context_, *game.replay);
  return position_;
}

view::View ContinueScreen::view() {
  const Translator& tr = context_.tr;
  view::Page page{.title = tr("Continue"),
                  .subtitle = games_.empty() ? tr("There is no unfinished game.")
                                             : tr("One unfinished game is kept for each rule set and mode."),
                  .main = {cursor_.view(choices())}};
  // The last well stays beside the line that goes back, so that the list keeps its width.
  if (!games_.empty()) page.aside = aside(at_or_last(games_, cursor_.at()));
  return wastebasket_.around(std::move(page));
}

}  // namespace minowell
