#include "graphical/fingers.hpp"

#include <cmath>
#include <utility>

#include "graphical/mouse.hpp"

namespace minowell::graphical {
namespace {

/// A glide loses this share of its speed each millisecond, and stops below this many points a millisecond.
constexpr double friction = 0.003;
constexpr double slowest_glide = 0.05;

bool moves_piece(Key key) {
  return key == "Touch Left" || key == "Touch Right" || key == "Touch Down";
}

}  // namespace

std::optional<Key> Fingers::button_at(Point at) const {
  const std::optional<Click> under = scene_.click_at(at);
  return under && under->key && under->key->is_touch() && is_game_key_(*under->key) ? under->key
                                                                                    : std::nullopt;
}

std::vector<Input> Fingers::taps_of(const std::vector<Key>& keys) const {
  std::vector<Input> taps;
  for (Key key : keys) {
    // Where the rules lack a move, its gesture does the nearest thing.
    if (key == "Touch Hold" && !is_game_key_(key)) key = "Touch Morph";
    if (key == "Touch CCW" && !is_game_key_(key)) key = "Touch CW";
    if (is_game_key_(key)) taps.emplace_back(KeyInput{key, Stroke::tap});
  }
  return taps;
}

std::vector<Input> Fingers::down(int id, Point at, Millis now, Gesture::Layout layout) {
  std::vector<Input> inputs = cancel(id);
  // A touch that stops a gliding list is not meant for the entry that happens to be under it.
  const bool stops_glide = std::exchange(glide_, std::nullopt).has_value();
  const std::optional<Click> under = stops_glide ? std::nullopt : scene_.click_at(at);
  const view::View* const shown = scene_.shown();
  if (const std::optional<Key> button = button_at(at)) {
    fingers_.emplace(id, OnButton{*button});
    inputs.emplace_back(KeyInput{*button, Stroke::press});
  } else if (!under && shown != nullptr && shown->touch && shown->touch->gestures) {
    fingers_.emplace(id, Gesture(layout, at, now));
  } else {
    fingers_.emplace(id, Pointing{{at, now}, under, scene_.hold_list_at(at)});
  }
  return inputs;
}

// A thumb can roll from one direction to another without leaving the screen. It never slides into a drop.
std::vector<Input> Fingers::slide(OnButton& finger, Point at) const {
  const std::optional<Key> button = button_at(at);
  if (!button || button == finger.key || !moves_piece(*button) || !moves_piece(finger.key)) return {};
  return {KeyInput{std::exchange(finger.key, *button), Stroke::release}, KeyInput{*button, Stroke::press}};
}

std::vector<Input> Fingers::drag(Pointing& finger, Point at, Millis now) {
  using Drag = Pointing::Drag;
  const Point start = finger.track.start();
  const Point before = finger.track.at();
  finger.track.move_to(at, now);
  if (!finger.track.has_moved()) return {};
  std::vector<Input> inputs;
  if (finger.drag == Drag::none) {
    const bool sideways = std::abs(at.x - start.x) > std::abs(at.y - start.y);
    finger.drag = Drag::list;
    if (finger.click && finger.click->percent && (sideways || !finger.list)) finger.drag = Drag::slider;
    if (finger.click && finger.click->cell) finger.drag = Drag::cells;
    if (finger.drag == Drag::cells) inputs.emplace_back(*finger.click);
  }
  if (finger.drag == Drag::list && finger.list) scene_.scroll(*finger.list, before.y - at.y);
  std::optional<Click> click;
  if (finger.drag == Drag::slider) click = scene_.slider_click(start, at.x);
  if (finger.drag == Drag::cells) click = click_for_drag(MouseButton::left, scene_.click_at(at));
  if (click) inputs.emplace_back(*click);
  return inputs;
}

std::vector<Input> Fingers::move(int id, Point at, Millis now) {
  const auto found = fingers_.find(id);
  if (found == fingers_.end()) return {};
  if (auto* const button = std::get_if<OnButton>(&found->second)) return slide(*button, at);
  if (auto* const gesture = std::get_if<Gesture>(&found->second)) return taps_of(gesture->move_to(at, now));
  return drag(std::get<Pointing>(found->second), at, now);
}

std::vector<Input> Fingers::up(int id, Point at, Millis now) {
  const auto found = fingers_.find(id);
  if (found == fingers_.end() || std::holds_alternative<OnButton>(found->second)) return cancel(id);
  auto finger = std::move(fingers_.extract(found).mapped());
  if (auto* const gesture = std::get_if<Gesture>(&finger)) return taps_of(gesture->lift(at, now));
  auto& pointing = std::get<Pointing>(finger);
  std::vector<Input> inputs = drag(pointing, at, now);
  // The screen may have changed under the finger, and then what it went down on is gone.
  if (pointing.drag == Pointing::Drag::none && pointing.click &&
      pointing.click == scene_.click_at(pointing.track.start()))
    inputs.emplace_back(*pointing.click);
  const double speed = -pointing.track.velocity().y;
  if (pointing.drag == Pointing::Drag::list && pointing.list && std::abs(speed) > 4 * slowest_glide)
    glide_ = {*pointing.list, speed, now};
  return inputs;
}

std::vector<Input> Fingers::cancel(int id) {
  const auto finger = fingers_.extract(id);
  const auto* const button = finger ? std::get_if<OnButton>(&finger.mapped()) : nullptr;
  if (button == nullptr) return {};
  return {KeyInput{button->key, Stroke::release}};
}

void Fingers::glide(Millis now) {
  if (!glide_ || now <= glide_->time) return;
  const auto time = static_cast<double>((now - std::exchange(glide_->time, now)).count());
  const double speed_before = std::exchange(glide_->speed, glide_->speed * std::exp(-friction * time));
  if (!scene_.scroll(glide_->list, (speed_before - glide_->speed) / friction) ||
      std::abs(glide_->speed) < slowest_glide)
    glide_.reset();
}

}  // namespace minowell::graphical
