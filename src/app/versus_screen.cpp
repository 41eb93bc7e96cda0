#include <algorithm>
#include <vector>

#include "app/context.hpp"
#include "bot/beam_brain.hpp"
#include "present/labels.hpp"
#include "rules/mode_choice.hpp"
#include "session/controls.hpp"
#include "session/menu_preview.hpp"
#include "ui/menu.hpp"

namespace minowell {
namespace {

/// The versus screen lets the player choose an opponent and the length of the match.
class VersusScreen : public Screen {
 public:
  explicit VersusScreen(Context& context);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_interruption() override { preview_.sleep(); }
  void advance(Millis time) override { preview_.advance(time); }
  std::optional<Millis> next_wake() const override { return preview_.next_wake(); }
  view::View view() override;

 private:
  bool playable() const { return request_.playable_on(context_.input.front_end); }
  MenuEntries entries();
  std::vector<view::Block> notes() const;

  Context& context_;
  std::vector<Opponent> opponents_;
  GameRequest request_;
  MenuCursor cursor_{0};
  MenuPreview preview_{context_.services};
};

std::string level_description(const Translator& tr, int level) {
  constexpr std::array texts{
      translatable("Slow and clumsy. A beginner can beat it."),
      translatable("Steady, with a mistake now and then."), translatable("Builds attacks, at an easy pace."),
      translatable("Quick, and fond of T-spins."), translatable("Full strength, at full speed.")};
  return tr(texts.at(level - 1));
}

VersusScreen::VersusScreen(Context& context)
    : context_(context), request_{.set = bot::modern_rules(), .mode = default_mode(Mode::Kind::versus)} {
  for (int level = 1; level <= bot::highest_level; ++level)
    opponents_.push_back({Opponent::Kind::built_in_bot, level});
  if (!context.services.outside_bot.empty()) opponents_.push_back({Opponent::Kind::outside_bot});
  opponents_.push_back({Opponent::Kind::person});
  request_.opponent = opponents_.front();
  if (const std::optional<GameRequest>& last = context.remembered.last_request; last && last->mode.versus()) {
    request_.mode = last->mode;
    request_.opponent = {last->opponent.kind, last->opponent.level};
  }
  preview_.show(request_.set, request_.opponent.level);
}

void VersusScreen::on_key(const KeyInput& input) {
  if (!cursor_.on_key(input, entries()) && input.goes_back()) context_.navigator.back();
  preview_.show(request_.set, request_.opponent.level);
}

void VersusScreen::on_click(const Click& click) {
  cursor_.on_click(click, entries());
  preview_.show(request_.set, request_.opponent.level);
}

MenuEntries VersusScreen::entries() {
  const Translator& tr = context_.tr;
  const auto start = [this] {
    if (playable()) context_.navigator.go(request_);
  };
  return {{{.label = tr("Opponent"), .value = opponent_label(tr, request_.opponent)},
           start,
           [this](int step) { request_.opponent = cycled(opponents_, request_.opponent, step); }},
          {{.label = tr("Goal"), .value = goal_label(tr, request_.mode)},
           start,
           [this](int step) {
             request_.mode.goal = cycled(goals_of(Mode::Kind::versus), request_.mode.goal, step);
           }},
          {{.label = tr("Start"), .tone = playable() ? view::Tone::plain : view::Tone::bad}, start},
          {{tr("Back")}, [this] { context_.navigator.back(); }}};
}

std::vector<view::Block> VersusScreen::notes() const {
  const Translator& tr = context_.tr;
  const Opponent& opponent = request_.opponent;
  if (opponent.kind == Opponent::Kind::built_in_bot)
    return {view::Note{level_description(tr, std::clamp(opponent.level, 1, bot::highest_level))}};
  if (opponent.kind == Opponent::Kind::outside_bot)
    return {view::Note{printable(context_.services.outside_bot)}};
  if (!playable()) return {view::Note{needs_key_releases_text(tr), view::Tone::bad}};
  std::vector<view::Block> notes;
  if (context_.input.front_end.has_controllers) {
    notes.emplace_back(
        view::Note{tr("With two controllers, each player has one. A single controller is player 2's.")});
  }
  return notes;
}

view::View VersusScreen::view() {
  const KeyGuide guide = context_.key_guide();
  const Translator& tr = context_.tr;
  view::Page page{
      .title = tr("Versus"),
      .subtitle = tr("Both get the same pieces. Clear lines to send garbage, and outlast the other."),
      .main = notes(),
      .aside = {preview_.view()}};
  if (request_.two_people())
    page.aside.emplace_back(Controls(request_, context_.settings()).keys_of_both(guide));
  page.main.insert(page.main.begin(), cursor_.view(entries()));
  return {std::move(page), std::nullopt, {guide.choose(), guide.change(), guide.confirm(), guide.back()}};
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::Versus& /*versus*/) {
  return std::make_unique<VersusScreen>(context);
}

}  // namespace minowell
