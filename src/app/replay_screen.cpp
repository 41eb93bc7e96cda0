#include <algorithm>
#include <optional>
#include <ranges>

#include "app/context.hpp"
#include "present/effects.hpp"
#include "present/labels.hpp"
#include "present/number_text.hpp"
#include "present/stage_view.hpp"
#include "replay/playback.hpp"
#include "ui/bindings.hpp"

namespace minowell {
namespace {

/// The replay screen plays a recorded game back, at a choice of speeds and from any point.
class ReplayScreen : public Screen {
 public:
  ReplayScreen(Context& context, Playback playback);

  void on_key(const KeyInput& input) override;
  void on_click(const Click& click) override;
  void on_interruption() override { paused_ = true; }
  void advance(Millis time) override;
  std::optional<Millis> next_wake() const override;
  bool animating() const override { return running() || effects_.animating(); }
  bool inhibits_screen_saver() const override { return running(); }
  view::View view() override;

 private:
  /// Speeds are counted in quarters of real time, so 4 is normal speed.
  static constexpr int default_speed = 4;
  static constexpr int highest_speed = 32;

  bool running() const { return !paused_ && !playback_.playhead().at_end(); }
  Shortcuts shortcuts();
  void play_from_here();
  void review();
  void toggle_pause();
  void seek(Millis time);
  void seek_percent(int percent) { seek(playback_.replay().length * percent / 100); }
  void step(int pieces);
  view::Timeline timeline() const;

  Context& context_;
  Playback playback_;
  Bindings bindings_;
  MatchEffects effects_;
  bool paused_ = false;
  int speed_ = default_speed;
  /// Slow speeds leave fractions of a millisecond unplayed. They are carried over here, in quarters.
  Millis carry_{};
};

constexpr Millis short_skip{5'000};
constexpr Millis long_skip{60'000};
/// A tap has no duration, so its key stays lit for this long to be seen.
constexpr Millis shortest_key_light{110};

ActionSet keys_down(const Playhead& head) {
  ActionSet down = head.match().game().keys_down();
  for (const TimedInput& timed : std::views::reverse(head.past())) {
    if (head.now() - timed.at >= shortest_key_light) break;
    if (timed.seat == Seat::first && timed.input.is_press()) down.add(timed.input.action);
  }
  return down;
}

ReplayScreen::ReplayScreen(Context& context, Playback playback)
    : context_(context),
      playback_(std::move(playback)),
      bindings_(*playback_.replay().set, context.settings()),
      effects_(playback_.replay(), context.settings(), context.output.cues) {}

Shortcuts ReplayScreen::shortcuts() {
  const Translator& tr = context_.tr;
  const auto skip = [this](Millis time) { return [=, this] { seek(playback_.playhead().now() + time); }; };
  const auto arrow = [&](int direction) -> std::function<void()> {
    if (paused_) return [this, direction] { step(direction); };
    return skip(direction * short_skip);
  };
  const std::string arrows = paused_ ? tr("Piece") : tr("Seek");
  Shortcuts table{
      {{"Left"}, arrows, arrow(-1)},
      {{"Right"}, arrows, arrow(1)},
      {{"Up"}, tr("Speed"), [this] { speed_ = std::min(speed_ * 2, highest_speed); }},
      {{"Down"}, tr("Speed"), [this] { speed_ = std::max(speed_ / 2, 1); }},
      {{","}, "", [this] { step(-1); }},
      {{"."}, "", [this] { step(1); }},
      {{"PageUp", "Pad LB"}, "", skip(-long_skip)},
      {{"PageDown", "Pad RB"}, "", skip(long_skip)},
      {{"End"}, "", [this] { seek_percent(100); }},
      {.keys = {"0", "Home"}, .label = tr("Jump"), .use = [this] { seek_percent(0); }, .cap = "0-9"}};
  for (int digit = 1; digit <= 9; ++digit) {
    table.push_back(
        {{Key::named(std::to_string(digit)).value()}, "", [this, digit] { seek_percent(10 * digit); }});
  }
  for (Shortcut& shortcut : table) shortcut.repeats = true;

  const std::string resume_label = playback_.playhead().at_end() ? tr("Again") : tr("Resume");
  table.insert(table.begin(),
               {{"Space", "Enter"}, running() ? tr("Pause") : resume_label, [this] { toggle_pause(); }});
  table.push_back({{"T", "Pad X"}, tr("Play from here"), [this] { play_from_here(); }});
  table.push_back({{"V", "Pad Y"}, tr("Review"), [this] { review(); }});
  table.push_back({{"Esc"}, tr("Back"), [this] { context_.navigator.back(); }});
  return table;
}

void ReplayScreen::on_key(const KeyInput& input) {
  if (use_shortcut(shortcuts(), input)) return;
  if (input.is_new_press() && bindings_.command(input.menu_key()) == Command::pause) toggle_pause();
}

void ReplayScreen::play_from_here() {
  paused_ = true;
  // A game that is over has nothing left to play, so practice starts from its last piece.
  playback_.rewind_while([](const Match& match) { return match.game().over(); });
  context_.navigator.open(to::PracticeFrom{playback_.replay().set, playback_.playhead().match().game()});
}

void ReplayScreen::review() {
  paused_ = true;
  context_.navigator.open(to::Review{playback_.shared_replay()});
}

void ReplayScreen::on_click(const Click& click) {
  if (click.percent) {
    seek_percent(*click.percent);
  } else {
    toggle_pause();
  }
}

void ReplayScreen::toggle_pause() {
  paused_ = running();
  if (playback_.playhead().at_end()) seek({});
}

void ReplayScreen::seek(Millis time) {
  playback_.seek(time);
  effects_.jump();
}

void ReplayScreen::step(int pieces) {
  paused_ = true;
  const Match before = playback_.playhead().match();
  if (pieces > 0) {
    playback_.seek_piece(before.pieces() + 1);
  } else {
    playback_.rewind_while([&](const Match& match) { return match == before; });
  }
  effects_.jump();
}

void ReplayScreen::advance(Millis time) {
  effects_.advance(time);
  if (!running()) return;
  carry_ += time * speed_;
  playback_.advance_to(playback_.playhead().now() + carry_ / default_speed, effects_.sinks());
  carry_ %= default_speed;
  // The replay is silent above double speed.
  effects_.handle_events(speed_ <= 2 * default_speed);
}

std::optional<Millis> ReplayScreen::next_wake() const {
  // Playback is driven by the front end's frames. This wake is only for noticing a stall, and for removing a
  // callout that is not animated.
  return running() || effects_.running() ? std::optional(Millis{100}) : std::nullopt;
}

view::Timeline ReplayScreen::timeline() const {
  const Translator& tr = context_.tr;
  const Replay& replay = playback_.replay();
  const Playhead& head = playback_.playhead();
  view::Timeline bar{
      .state = fmt::format("{}×", static_cast<double>(speed_) / default_speed),
      .clock = clock_text(head.now(), 1) + " / " + clock_text(replay.length, 1),
      .fraction =
          head.at_end() ? 1 : std::chrono::duration<double>(head.now()) / std::max(replay.length, Millis{1})};
  if (!running()) bar.state = head.at_end() ? tr("The end") : tr("Paused") + ' ' + bar.state;
  const ActionSet down = keys_down(head);
  for (const Action action : all_actions) {
    const std::vector<Key> keys = bindings_.main_keys(command_for(action), context_.input.device);
    if (!keys.empty())
      bar.key_lights.push_back({context_.key_guide().key_label(keys.front()), down.has(action)});
  }
  return bar;
}

view::View ReplayScreen::view() {
  return {.body = match_view(playback_.playhead().match(), playback_.replay().opponent, effects_, context_.tr,
                             context_.key_guide().legend(shortcuts())),
          .timeline = timeline()};
}

}  // namespace

std::unique_ptr<Screen> make_screen(Context& context, Playback playback) {
  return std::make_unique<ReplayScreen>(context, std::move(playback));
}

}  // namespace minowell
