#include <utility>

#include "app/room_screen.hpp"
#include "present/labels.hpp"
#include "present/match_view.hpp"
#include "present/record_view.hpp"
#include "present/result_view.hpp"
#include "present/room_view.hpp"
#include "session/quiet_time.hpp"

namespace minowell {
namespace {

/// This screen shows how an online match went, and who is ready for the next.
class OnlineResultScreen : public RoomScreen {
 public:
  OnlineResultScreen(Context& its_context, std::shared_ptr<RoomVisit> its_visit)
      : RoomScreen(its_context, std::move(its_visit)),
        match_(client().match()),
        record_(Record::of(*match_->replay(), match_->standing())),
        bindings_(*match_->replay()->set, context.settings()),
        quiet_time_(context.input.device) {}

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  bool is_game_key(Key key) const override {
    return quiet_time_.running() && !key.is_touch() && bindings_.action(key);
  }
  void advance(Millis time) override;
  view::View view() override;

 private:
  bool can_play_again() const { return !visit->watching() && !client().end(); }
  std::string way_back() const {
    return client().end() ? context.tr("Back") : context.tr("Back to the room");
  }
  /// Returns the heading for a spectator.
  std::string who_won() const;
  MenuEntries entries();
  std::vector<view::Block> blocks() const;

  std::shared_ptr<const online::ClientMatch> match_;
  Record record_;
  Bindings bindings_;
  QuietTime quiet_time_;
  MenuCursor cursor_{0};
};

void OnlineResultScreen::on_key(const KeyInput& input) {
  if ((bindings_.action(input.key) && quiet_time_.swallows()) || !input.is_new_press()) return;
  if (input.goes_back()) {
    context.navigator.replace(to::Lobby{visit});
  } else if (bindings_.command(input.key) == Command::restart && can_play_again()) {
    visit->set_ready(true);
  } else {
    cursor_.on_key(input, entries());
  }
}

void OnlineResultScreen::on_click(const Click& click) {
  if (context.input.device != Device::touch || !quiet_time_.swallows()) cursor_.on_click(click, entries());
}

void OnlineResultScreen::advance(Millis time) {
  quiet_time_.advance(time);
  RoomScreen::advance(time);
  // A rematch must not be under other terms than the player thinks.
  const online::Terms terms = visit->terms();
  const bool same_terms = terms.rules == record_.category.rules && terms.mode == record_.category.mode;
  if (!same_terms && !visit->match_is_running()) context.navigator.replace(to::Lobby{visit});
}

MenuEntries OnlineResultScreen::entries() {
  const Translator& tr = context.tr;
  MenuEntries entries{
      {{.label = way_back(), .primary = !can_play_again()},
       [this] { context.navigator.replace(to::Lobby{visit}); }},
      {{tr("Watch the replay")}, [this] { context.navigator.open(Playback(match_->replay())); }},
      {{tr("Review")},
       [this] { context.navigator.open(to::Review{match_->replay(), !match_->has_seat()}); }}};
  if (!can_play_again()) return entries;
  const bool ready = visit->ready();
  const std::string label = match_->has_seat() ? tr("Rematch") : tr("I am ready");
  entries.insert(entries.begin(), {{.label = ready ? tr("Wait, I am not ready") : label, .primary = true},
                                   [this, ready] { visit->set_ready(!ready); }});
  return entries;
}

std::vector<view::Block> OnlineResultScreen::blocks() const {
  const Translator& tr = context.tr;
  view::Block compared = players_compared(tr, *match_->replay(), match_->standing());
  if (auto* const table = std::get_if<view::Table>(&compared); table != nullptr && !match_->has_seat())
    table->marked = 0;
  const bool recorded = match_->has_seat() && visit->last_game();
  std::vector<view::Block> blocks;
  if (recorded || !std::holds_alternative<view::Table>(compared))
    blocks.emplace_back(result_headline(tr, record_, match_->standing(),
                                        recorded ? visit->last_game()->ranking.get() : nullptr));
  for (const Seat seat : both_seats) {
    const bool own = match_->has_seat() && seat == Seat::first;
    if (record_.seats == 2 && !own && match_->standing().at(seat).retired())
      blocks.emplace_back(view::Note{tr("{} gave up, or left.", player_name(tr, *match_->replay(), seat)),
                                     view::Tone::accent});
  }
  blocks.push_back(std::move(compared));
  return blocks;
}

std::string OnlineResultScreen::who_won() const {
  const std::vector<Seat> seats = seats_by_place(match_->standing());
  if (match_->standing().place(seats.at(1)) == 1) return context.tr("A tie");
  return context.tr("{} wins", player_name(context.tr, *match_->replay(), seats.front()));
}

view::View OnlineResultScreen::view() {
  const KeyGuide guide = context.key_guide();
  const Translator& tr = context.tr;
  view::Page page{.title = verdict_of(tr, record_),
                  .tone = match_->has_seat() && record_.place == 1 ? view::Tone::good : view::Tone::plain,
                  .subtitle = game_label(tr, record_.category),
                  .main = blocks(),
                  .aside = {cursor_.view(entries())},
                  .slim_aside = true};
  if (!match_->has_seat()) page.title = who_won();
  if (const std::string marks = marks_text(tr, record_); !marks.empty())
    page.subtitle = tr("{} ({})", page.subtitle, marks);
  if (!client().end())
    page.aside.insert(page.aside.begin(),
                      view::Note{waiting_text(tr, client().roster()), view::Tone::plain, 2});

  std::vector<view::Prompt> prompts{guide.choose(), guide.confirm(), guide.prompt({"Esc"}, way_back())};
  if (can_play_again() && match_->has_seat() && !visit->ready())
    prompts.insert(prompts.begin() + 2, guide.prompt(bindings_, Command::restart, tr("Rematch")));
  return {std::move(page), std::nullopt, std::move(prompts), notice()};
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, const to::OnlineResult& result) {
  return std::make_unique<OnlineResultScreen>(context, result.visit);
}

}  // namespace minowell
