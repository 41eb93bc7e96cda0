#include "app/replay_screen.hpp"

#include <algorithm>
#include <ranges>

#include "app/practice_screen.hpp"
#include "app/review_screen.hpp"
#include "play/guide.hpp"
#include "play/labels.hpp"
#include "play/stage_view.hpp"
#include "view/number_text.hpp"

namespace minowell {
namespace {

constexpr Millis short_skip{5'000};
constexpr Millis long_skip{60'000};
/// A tap has no length, but must be seen.
constexpr Millis afterglow{110};

ActionSet keys_down(const Playhead& head) {
  ActionSet down = head.match().game().held();
  for (const TimedInput& timed : std::views::reverse(head.past())) {
    if (head.now() - timed.at >= afterglow) break;
    if (timed.player == 0 && timed.input.strikes()) down.add(timed.input.action);
  }
  return down;
}

}  // namespace

ReplayScreen::ReplayScreen(Context& context, Playback playback)
    : context_(context),
      playback_(std::move(playback)),
      bindings_(*playback_.replay().set, context.settings()),
      spectacle_(context, playback_.replay()) {}

void ReplayScreen::on_key(const KeyInput& input) {
  if (input.stroke == Stroke::release) return;
  const Key key = input.in_menus();
  const int way = key == "Left" || key == "," || key == "PageUp" || key == "Pad LB" ? -1 : 1;
  if (key == "," || key == "." || ((key == "Left" || key == "Right") && paused_)) {
    step(way);
  } else if (key == "Left" || key == "Right") {
    seek(playback_.head().now() + way * short_skip);
  } else if (key == "PageUp" || key == "PageDown" || key == "Pad LB" || key == "Pad RB") {
    seek(playback_.head().now() + way * long_skip);
  } else if (key == "Up" || key == "Down") {
    speed_ = std::clamp(key == "Up" ? speed_ * 2 : speed_ / 2, 1, highest_speed);
  } else if (key == "Home" || key == "End") {
    seek_share(key == "Home" ? 0 : 100);
  } else if (const std::optional<int> digit = whole_number<int>(key.name())) {
    seek_share(10 * *digit);
  } else if (input.fresh()) {
    on_command(key);
  }
}

void ReplayScreen::on_command(Key key) {
  if (key == "Esc") context_.back();
  if (key == "T" || key == "Pad X") {
    paused_ = true;
    // A game that is over has nothing left to play, so its last piece is offered.
    playback_.back_while([](const Match& match) { return match.game().over(); });
    context_.open<PracticeScreen>(playback_.replay().set, playback_.head().match().game());
  } else if (key == "V" || key == "Pad Y") {
    paused_ = true;
    context_.open<ReviewScreen>(playback_.shared_replay());
  } else if (key == "Space" || key == "Enter" || bindings_.command(key) == Command::pause) {
    toggle();
  }
}

void ReplayScreen::on_click(const Click& click) {
  if (click.percent) {
    seek_share(*click.percent);
  } else {
    toggle();
  }
}

void ReplayScreen::toggle() {
  paused_ = running();
  if (playback_.head().at_end()) seek({});
}

void ReplayScreen::seek(Millis time) {
  playback_.seek(time);
  spectacle_.end_effects();
}

void ReplayScreen::step(int pieces) {
  paused_ = true;
  const Match before = playback_.head().match();
  if (pieces > 0) {
    playback_.seek_piece(before.pieces() + 1);
  } else {
    playback_.back_while([&](const Match& match) { return match == before; });
  }
  spectacle_.end_effects();
}

void ReplayScreen::pass(Millis time) {
  spectacle_.pass(time);
  if (!running()) return;
  owed_ += time * speed_;
  playback_.advance_to(playback_.head().now() + owed_ / usual_speed, spectacle_.reporters());
  owed_ %= usual_speed;
  spectacle_.digest(speed_ <= 2 * usual_speed);
}

std::optional<Millis> ReplayScreen::patience() const {
  // Frames set the pace. This is for noticing a stall, and for the end of a call-out that does not move.
  return running() || spectacle_.lingering() ? std::optional(Millis{100}) : std::nullopt;
}

view::Timeline ReplayScreen::timeline() const {
  const Translator& tr = context_.tr;
  const Replay& replay = playback_.replay();
  const Playhead& head = playback_.head();
  view::Timeline line{
      .state = fmt::format("{}×", static_cast<double>(speed_) / usual_speed),
      .clock = clock_text(head.now(), 1) + " / " + clock_text(replay.length, 1),
      .share =
          head.at_end() ? 1 : std::chrono::duration<double>(head.now()) / std::max(replay.length, Millis{1})};
  if (!running()) line.state = head.at_end() ? tr("The end") : tr("Paused") + ' ' + line.state;
  const ActionSet down = keys_down(head);
  for (const Action action : all_actions) {
    const std::vector<Key> keys = bindings_.main_keys(command_for(action), context_.device);
    if (!keys.empty()) line.lamps.push_back({key_label(context_, keys.front()), down.has(action)});
  }
  return line;
}

std::vector<view::Hint> ReplayScreen::guide() const {
  const Translator& tr = context_.tr;
  const std::string go_on = playback_.head().at_end() ? tr("Again") : tr("Resume");
  std::vector<view::Hint> hints{device_hint(context_, "Space", "Enter", running() ? tr("Pause") : go_on),
                                hint(context_, {"Left", "Right"}, paused_ ? tr("Piece") : tr("Seek")),
                                hint(context_, {"Up", "Down"}, tr("Speed"))};
  if (context_.device == Device::keyboard) hints.push_back({{"0-9"}, tr("Jump")});
  hints.push_back(device_hint(context_, "T", "Pad X", tr("Play from here")));
  hints.push_back(device_hint(context_, "V", "Pad Y", tr("Review")));
  hints.push_back(back_hint(context_));
  return hints;
}

view::View ReplayScreen::view() {
  return {.body = match_view(playback_.head().match(), playback_.replay().opponent, spectacle_, context_.tr,
                             guide()),
          .timeline = timeline()};
}

}  // namespace minowell
