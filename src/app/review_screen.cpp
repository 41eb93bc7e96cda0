#include "app/review_screen.hpp"

#include <algorithm>

#include "app/practice_screen.hpp"
#include "bot/modern.hpp"
#include "play/guide.hpp"
#include "play/labels.hpp"
#include "view/number_text.hpp"
#include "view/well_view.hpp"

namespace minowell {

ReviewScreen::ReviewScreen(Context& context, std::shared_ptr<const Replay> replay)
    : context_(context), replay_(std::move(replay)) {
  review_ = context.thinker.post([game = replay_, judged = judged_, stop = stop_.get_token()] {
    return bot::review_of(*game, stop, *judged);
  });
}

void ReviewScreen::on_key(const KeyInput& input) {
  if (!cursor_.on_key(input, choices()) && input.goes_back()) context_.back();
}

void ReviewScreen::on_click(const Click& click) {
  // A first click on a move only shows it.
  Choices lines = choices();
  if (click.item != cursor_.at() && click.item + 1 < std::ssize(lines)) lines[click.item].choose = nullptr;
  cursor_.on_click(click, lines);
}

Choices ReviewScreen::choices() {
  const Translator& tr = context_.tr;
  Choices choices;
  if (done_) {
    for (const bot::Judgement& judgement : review_.wait().costliest) {
      choices.push_back(
          {{.label = tr("{}: {}", tr("Piece {}", judgement.number), flaw_text(tr, judgement.flaw)),
            .value = ratio_text(judgement.cost, 100)},
           [this, &judgement] { context_.open<PracticeScreen>(replay_->set, judgement.move.before); }});
    }
  }
  choices.push_back({{done_ ? tr("Back") : tr("Cancel")}, [this] { context_.back(); }});
  return choices;
}

view::Chart ReviewScreen::chart() const {
  const bot::Review& review = review_.wait();
  const Translator& tr = context_.tr;
  view::Chart chart{.title = bot::moves_like_modern(*replay_->set->rules) ? tr("Cost, in rows of attack")
                                                                          : tr("Cost, in holes"),
                    .peaks = true};
  const int highest = review.costliest.empty() ? 0 : review.costliest.front().cost;
  const int top = std::max(1, (highest + 199) / 200) * 2;
  for (const int cost : review.costs) chart.points.push_back(cost / (100.0 * top));
  chart.scale = {"0", std::to_string(top / 2), std::to_string(top)};
  if (!review.costliest.empty()) chart.marked = at_or_last(review.costliest, cursor_.at()).number - 1;
  return chart;
}

std::vector<view::Block> ReviewScreen::aside() const {
  const Translator& tr = context_.tr;
  if (review_.wait().costliest.empty())
    return {view::Note{tr("The bot would have played it no better."), view::Tone::good}};
  const bot::Judgement& judgement = at_or_last(review_.wait().costliest, cursor_.at());
  const Style style(replay_->set->look, context_.settings());
  const auto with = [&](const Landing& landing) {
    return well_with(judgement.move.before.field(), style, landing.piece);
  };
  std::vector<view::Block> blocks{
      view::Comparison{{with(judgement.move.landing), with(judgement.best)}, {tr("Played"), tr("Bot")}},
      view::Note{flaw_text(tr, judgement.flaw), view::Tone::plain}};
  if (judgement.best.piece.kind != judgement.move.landing.piece.kind)
    blocks.emplace_back(view::Note{tr("The bot would have swapped the piece first.")});
  return blocks;
}

std::vector<view::Hint> ReviewScreen::hints() const {
  const Translator& tr = context_.tr;
  const bool on_a_move = done_ && cursor_.at() < std::ssize(review_.wait().costliest);
  return {choose_hint(context_),
          hint(context_, {"Enter"}, on_a_move ? tr("Retry from there") : tr("Confirm")),
          hint(context_, {"Esc"}, done_ ? tr("Back") : tr("Cancel"))};
}

view::View ReviewScreen::view() {
  const Translator& tr = context_.tr;
  view::Page page{.title = tr("Review"),
                  .subtitle = game_label(tr, Category::of(*replay_->set, replay_->mode()))};
  if (done_) {
    page.subtitle += " — " + review_summary(tr, review_.wait());
    page.main = {chart(), cursor_.view(choices())};
    page.aside = aside();
  } else {
    const int pieces = replay_->outcome.pieces;
    page.main = {
        view::Progress{tr("The bot is judging piece {} of {}.", std::min(pieces, *judged_ + 1), pieces),
                       static_cast<double>(*judged_) / std::max(1, pieces)},
        cursor_.view(choices())};
  }
  return {std::move(page), std::nullopt, hints()};
}

}  // namespace minowell
