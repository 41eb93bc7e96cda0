#include "app/continue_screen.hpp"

#include "app/game_screen.hpp"
#include "play/guide.hpp"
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

view::Item line_for(const Translator& tr, const Replay& replay) {
  std::string detail = tr("{}, {}", date_text(replay.date), tr("pieces: {}", grouped(replay.outcome.pieces)));
  if (replay.mode().versus())
    detail = tr("{}, {}", date_text(replay.date), opponent_label(tr, replay.opponent));
  return {label_of(tr, replay), detail};
}

}  // namespace

void ContinueScreen::read() {
  coming_ = context_.archive.unfinished().awaited_briefly();
  position_.reset();
  pass({});
}

void ContinueScreen::pass(Millis /*time*/) {
  if (coming_.ready()) {
    games_ = std::exchange(coming_, {}).wait();
    lines_.clear();
    for (const ShelvedGame& game : games_) lines_.push_back(line_for(context_.tr, game.summary));
    cursor_.move_to(std::min(cursor_.at(), static_cast<int>(games_.size())));
  }
  if (!taking_.ready()) {
    follow_cursor();
  } else if (std::optional<TakenGame> taken = std::exchange(taking_, {}).wait()) {
    context_.go<GameScreen>(std::move(*taken));
  } else {
    cursor_.move_to(0);
    read();
  }
}

void ContinueScreen::follow_cursor() {
  if (games_.empty() || busy() || coming_position_.outstanding()) return;
  if (coming_position_.ready()) position_ = std::exchange(coming_position_, {}).wait();
  // The last board stays beside the line that goes back, so that the list keeps its width.
  const ShelvedGame& game = at_or_last(games_, cursor_.at());
  if (position_ && position_->game.journal == game.journal) return;
  coming_position_ =
      context_.archive.ask_shelf([game](const Shelf& /*shelf*/, Troubles& /*troubles*/) -> Position {
        try {
          return {game, played_through(Shelf::read(game.journal))};
        } catch (const Fault& fault) {
          return {game, {}, fault.what()};
        }
      });
  if (coming_position_.awaited_briefly().ready()) follow_cursor();
}

void ContinueScreen::on_key(const KeyInput& input) {
  const bool used = !busy() && (wastebasket_.on_key(input) || cursor_.on_key(input, choices()));
  if (!used && input.goes_back()) {
    context_.back();
  } else {
    pass({});
  }
}

void ContinueScreen::on_click(const Click& click) {
  if (!busy() && !wastebasket_.on_click(click)) cursor_.on_click(click, choices());
  pass({});
}

void ContinueScreen::take(const ShelvedGame& game) {
  taking_ = context_.archive.take(game).awaited_briefly();
}

void ContinueScreen::discard(const ShelvedGame& game) {
  context_.archive.discard(game);
  read();
}

std::optional<Wastebasket::Item> ContinueScreen::focused() {
  if (cursor_.at() >= std::ssize(games_)) return std::nullopt;
  const view::Item& line = lines_[cursor_.at()];
  return {{context_.tr("Discard this game?"), context_.tr("{} ({})", line.label, line.detail),
           [this, game = games_[cursor_.at()]] { discard(game); }}};
}

Choices ContinueScreen::choices() {
  Choices choices;
  for (const view::Item& line : lines_)
    choices.push_back({line, [this, index = choices.size()] { take(games_[index]); }});
  choices.push_back({{context_.tr("Back")}, [this] { context_.back(); }});
  return choices;
}

std::vector<view::Block> ContinueScreen::aside() const {
  if (games_.empty()) return {};
  if (!position_) return {view::Note{" "}};  // The column keeps its room until the answer comes.
  if (!position_->match) return {view::Note{position_->fault, view::Tone::bad}};
  const Replay& replay = position_->game.summary;
  view::Well well = well_view(position_->match->game().field(), Style(replay.set->look, context_.settings()));
  if (replay.mode().timed()) well.tiles.clear();  // As in a pause: no planning while the clock stands.
  return {well, figures_at(context_.tr, replay, *position_->match)};
}

view::View ContinueScreen::view() {
  const Translator& tr = context_.tr;
  if (coming_.outstanding() && games_.empty())
    return {view::Page{.title = tr("Continue"), .main = {view::Note{tr("Reading your games…")}}},
            std::nullopt,
            {back_hint(context_)}};
  return wastebasket_.around({.title = tr("Continue"),
                              .subtitle = games_.empty()
                                              ? tr("There is no unfinished game.")
                                              : tr("A game is kept until you finish, restart or discard it."),
                              .main = {cursor_.view(choices())},
                              .aside = aside()});
}

}  // namespace minowell
