#include <algorithm>
#include <atomic>
#include <memory>
#include <stop_token>

#include "analysis/coach.hpp"
#include "app/context.hpp"
#include "present/board_view.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The review screen has the bot judge every placement of a game, on a worker thread. It then charts what
/// each placement cost, and shows the costliest ones beside what the bot would have played.
class ReviewScreen : public Screen {
 public:
  ReviewScreen(Context& context, std::shared_ptr<const Replay> replay);
  ReviewScreen(const ReviewScreen&) = delete;
  ReviewScreen& operator=(const ReviewScreen&) = delete;
  ~ReviewScreen() override { stop_.request_stop(); }

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void advance(Millis /*time*/) override { done_ = review_.ready(); }
  std::optional<Millis> next_wake() const override {
    return done_ ? std::nullopt : std::optional(Millis{50});
  }
  view::View view() override;

 private:
  MenuEntries entries();
  view::Chart chart() const;
  std::vector<view::Block> aside() const;
  std::vector<view::Prompt> prompts() const;

  Context& context_;
  std::shared_ptr<const Replay> replay_;
  /// The worker counts the pieces that it has judged here. The counter is shared because the job may outlive
  /// the screen.
  std::shared_ptr<std::atomic<int>> judged_ = std::make_shared<std::atomic<int>>();
  std::stop_source stop_;
  Pending<coach::Review> review_;
  bool done_ = false;
  MenuCursor cursor_{0};
};

ReviewScreen::ReviewScreen(Context& context, std::shared_ptr<const Replay> replay)
    : context_(context), replay_(std::move(replay)) {
  review_ = context.services.bot_worker.post([game = replay_, judged = judged_, stop = stop_.get_token()] {
    return coach::review_of(*game, stop, *judged);
  });
}

void ReviewScreen::on_key(const KeyInput& input) {
  if (!cursor_.on_key(input, entries()) && input.goes_back()) context_.navigator.back();
}

void ReviewScreen::on_click(const Click& click) {
  cursor_.on_click(click, entries());
}

MenuEntries ReviewScreen::entries() {
  const Translator& tr = context_.tr;
  MenuEntries entries;
  if (done_) {
    for (const coach::MoveReview& reviewed : review_.wait().costliest) {
      entries.push_back(
          {{.label = tr("{}: {}", tr("Piece {}", reviewed.number), flaw_text(tr, reviewed.flaw)),
            .value = ratio_text(reviewed.cost, 100)},
           [this, &reviewed] {
             context_.navigator.open(to::PracticeFrom{replay_->set, reviewed.move.before});
           }});
      entries.back().has_preview = true;
    }
  }
  entries.push_back({{done_ ? tr("Back") : tr("Cancel")}, [this] { context_.navigator.back(); }});
  return entries;
}

view::Chart ReviewScreen::chart() const {
  const coach::Review& review = review_.wait();
  const Translator& tr = context_.tr;
  view::Chart chart{.title = coach::costs_are_lines(*replay_->set->rules) ? tr("Cost, in lines sent")
                                                                          : tr("Cost, in holes"),
                    .keep_peaks = true};
  const int highest = review.costliest.empty() ? 0 : review.costliest.front().cost;
  // Costs are in hundredths. The top of the scale is rounded up to an even number, so that its middle is
  // whole.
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
  const coach::MoveReview& reviewed = at_or_last(review_.wait().costliest, cursor_.at());
  const Style style(replay_->set->look, context_.settings());
  const auto with = [&](const Landing& landing) {
    return board_with_placement(reviewed.move.before.field(), style, landing.piece);
  };
  std::vector<view::Block> blocks{
      view::Comparison{{with(reviewed.move.landing), with(reviewed.best)}, {tr("Played"), tr("Bot")}},
      view::Note{flaw_text(tr, reviewed.flaw), view::Tone::plain}};
  if (reviewed.best.piece.kind != reviewed.move.landing.piece.kind)
    blocks.emplace_back(view::Note{tr("The bot would have played another piece, by hold or morph.")});
  return blocks;
}

std::vector<view::Prompt> ReviewScreen::prompts() const {
  const KeyGuide guide = context_.key_guide();
  const Translator& tr = context_.tr;
  const bool on_a_move = done_ && cursor_.at() < std::ssize(review_.wait().costliest);
  return {guide.choose(), guide.prompt({"Enter"}, on_a_move ? tr("Retry from there") : tr("Confirm")),
          guide.prompt({"Esc"}, done_ ? tr("Back") : tr("Cancel"))};
}

view::View ReviewScreen::view() {
  const Translator& tr = context_.tr;
  view::Page page{.title = tr("Review"),
                  .subtitle = game_label(tr, Category::of(*replay_->set, replay_->mode()))};
  if (done_) {
    page.subtitle += " — " + review_summary(tr, review_.wait());
    page.main = {chart(), cursor_.view(entries())};
    page.aside = aside();
  } else {
    const int pieces = replay_->outcome().pieces;
    page.main = {
        view::Progress{tr("The bot is judging piece {} of {}.", std::min(pieces, *judged_ + 1), pieces),
                       static_cast<double>(*judged_) / std::max(1, pieces)},
        cursor_.view(entries())};
  }
  return {std::move(page), std::nullopt, prompts()};
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Review& review) {
  return std::make_unique<ReviewScreen>(context, review.replay);
}

}  // namespace minowell
