#include "app/continue_screen.hpp"

#include "app/game_screen.hpp"
#include "app/guide.hpp"
#include "app/labels.hpp"
#include "app/number_text.hpp"
#include "app/well_view.hpp"
#include "replay/playhead.hpp"

namespace minowell {
namespace {

std::optional<view::Well> last_position(const Replay& replay, const Settings& settings) {
  try {
    view::Well well = well_view(played_through(replay).game().field(), Style(replay.set->look, settings));
    if (replay.mode().timed()) well.tiles.clear();  // As in a pause: no planning while the clock stands.
    return well;
  } catch (const Fault&) {
    return std::nullopt;  // Taking the game says what is wrong with it.
  }
}

}  // namespace

void ContinueScreen::on_key(const KeyInput& input) {
  if (!cursor_.on_key(input, choices()) && input.goes_back()) context_.back();
}

void ContinueScreen::take(const ShelvedGame& game) {
  if (std::optional<TakenGame> taken = context_.archive.take(game)) {
    context_.go<GameScreen>(std::move(*taken));
  } else {
    games_ = context_.archive.unfinished();
    cursor_.move_to(0);
  }
}

Choices ContinueScreen::choices() {
  const Translator& tr = context_.tr;
  Choices choices;
  for (const ShelvedGame& game : games_) {
    const Replay& replay = *game.replay;
    choices.push_back({{game_label(tr, Category::of(*replay.set, replay.mode())), date_text(replay.date)},
                       [this, game] { take(game); }});
  }
  choices.push_back({{tr("Back")}, [this] { context_.back(); }});
  return choices;
}

std::vector<view::Block> ContinueScreen::aside(const ShelvedGame& game) {
  const Translator& tr = context_.tr;
  const Replay& replay = *game.replay;
  if (std::exchange(shown_, game.replay) != game.replay) well_ = last_position(replay, context_.settings());
  std::vector<view::Block> blocks;
  if (well_) blocks.emplace_back(*well_);
  const view::Figure first = replay.mode().timed() ? view::Figure{tr("Time"), clock_text(replay.length, 1)}
                                                   : view::Figure{tr("Score"), grouped(replay.outcome.score)};
  blocks.emplace_back(view::Figures{{first, {tr("Lines"), grouped(replay.outcome.lines)}}});
  return blocks;
}

view::View ContinueScreen::view() {
  const Translator& tr = context_.tr;
  view::Page page{.title = tr("Continue"),
                  .subtitle = games_.empty() ? tr("There is no unfinished game.")
                                             : tr("One unfinished game is kept for each rule set and mode."),
                  .main = {cursor_.view(choices())}};
  // The last well stays beside the line that goes back, so that the list keeps its width.
  if (!games_.empty()) page.aside = aside(at_or_last(games_, cursor_.at()));
  return {std::move(page), std::nullopt, menu_hints(context_)};
}

}  // namespace minowell
