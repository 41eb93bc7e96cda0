#include "app/versus_screen.hpp"

#include <algorithm>

#include "app/game_screen.hpp"
#include "bot/modern.hpp"
#include "formats/modes.hpp"
#include "play/guide.hpp"
#include "play/labels.hpp"

namespace minowell {
namespace {

std::string about_level(const Translator& tr, int level) {
  constexpr std::array texts{
      wording("Slow and clumsy. A beginner can beat it."), wording("Steady, with a slip now and then."),
      wording("Builds attacks, at an easy pace."), wording("Quick, and fond of T-spins."),
      wording("Full strength, at full speed.")};
  return tr(texts.at(level - 1));
}

}  // namespace

VersusScreen::VersusScreen(Context& context)
    : context_(context), order_{.set = bot::modern_rules(), .mode = usual_mode(Mode::Kind::versus)} {
  for (int level = 1; level <= bot::highest_level; ++level)
    opponents_.push_back({Opponent::Kind::own_bot, level});
  if (!context.outside_bot.empty()) opponents_.push_back({Opponent::Kind::outside_bot});
  opponents_.push_back({Opponent::Kind::person});
  order_.opponent = opponents_.front();
  if (const std::optional<Order>& last = context.last_order; last && last->mode.versus()) {
    order_.mode = last->mode;
    order_.opponent = {last->opponent.kind, last->opponent.level};
  }
  preview_.show(order_.set, order_.opponent.level);
}

void VersusScreen::on_key(const KeyInput& input) {
  if (!cursor_.on_key(input, choices()) && input.goes_back()) context_.back();
  preview_.show(order_.set, order_.opponent.level);
}

void VersusScreen::on_click(const Click& click) {
  cursor_.on_click(click, choices());
  preview_.show(order_.set, order_.opponent.level);
}

Choices VersusScreen::choices() {
  const Translator& tr = context_.tr;
  const auto start = [this] {
    if (possible()) context_.go<GameScreen>(order_);
  };
  return {{{.label = tr("Opponent"), .value = opponent_label(tr, order_.opponent)},
           start,
           [this](int step) { order_.opponent = neighbour(opponents_, order_.opponent, step); }},
          {{.label = tr("Goal"), .value = goal_label(tr, order_.mode)},
           start,
           [this](int step) {
             order_.mode.goal = neighbour(goals_of(Mode::Kind::versus), order_.mode.goal, step);
           }},
          {{.label = tr("Start"), .tone = possible() ? view::Tone::plain : view::Tone::bad}, start},
          {{tr("Back")}, [this] { context_.back(); }}};
}

std::vector<view::Block> VersusScreen::notes() const {
  const Translator& tr = context_.tr;
  const Opponent& opponent = order_.opponent;
  if (opponent.kind == Opponent::Kind::own_bot)
    return {view::Note{about_level(tr, std::clamp(opponent.level, 1, bot::highest_level))}};
  if (opponent.kind == Opponent::Kind::outside_bot) return {view::Note{printable(context_.outside_bot)}};
  if (!possible()) return {view::Note{no_key_releases(tr), view::Tone::bad}};
  std::vector<view::Block> notes;
  if (context_.front_end.keys == FrontEnd::Keys::window) {
    notes.emplace_back(
        view::Note{tr("With two controllers, each player has one. A single controller is player 2's.")});
  }
  return notes;
}

view::View VersusScreen::view() {
  const Translator& tr = context_.tr;
  view::Page page{
      .title = tr("Versus"),
      .subtitle = tr("Both get the same pieces. Clear rows to send garbage, and outlast the other."),
      .main = notes(),
      .aside = {preview_.view()}};
  if (order_.two_people())
    page.aside.emplace_back(Controls(order_, context_.settings()).keys_of_both(context_));
  page.main.insert(page.main.begin(), cursor_.view(choices()));
  return {std::move(page),
          std::nullopt,
          {choose_hint(context_), change_hint(context_), confirm_hint(context_), back_hint(context_)}};
}

}  // namespace minowell
