#include "graphical/scene.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace minowell::graphical {

bool Scene::show(view::View view, double pixels_per_point) {
  if (!std::exchange(stale_, false) && shown_ == view) return false;
  paint::PaintContext context{canvas_, hovered_, scrolled_};
  paint::paint(context, view);
  point_size_ = canvas_.pixel() * pixels_per_point;
  hotspots_ = std::move(context.hotspots);
  scroll_areas_ = std::move(context.scroll_areas);
  text_field_ = context.text_field;
  if (!view.dialog) {
    std::erase_if(scrolled_, [this](const auto& list) {
      return std::ranges::count(scroll_areas_, list.first, &paint::ScrollArea::key) == 0;
    });
  }
  shown_ = std::move(view);
  return true;
}

void Scene::forget_images() {
  canvas_.forget_images();
  invalidate();
}

void Scene::set_own_skin(std::optional<paint::TileStrip> strip) {
  canvas_.set_own_skin(std::move(strip));
  invalidate();
}

Box Scene::in_points(const Box& box) const {
  return {box.x / point_size_, box.y / point_size_, box.width / point_size_, box.height / point_size_};
}

std::optional<Click> Scene::click_at(Point point) const {
  for (const paint::Hotspot& hotspot : std::views::reverse(hotspots_)) {
    if (in_points(hotspot.box).contains(point)) return hotspot.click;
  }
  return std::nullopt;
}

std::optional<Click> Scene::slider_click(Point start, double x) const {
  // The nearest point of the track counts.
  for (int back = 0; back <= std::abs(x - start.x); ++back) {
    const std::optional<Click> click = click_at({x + std::copysign(back, start.x - x), start.y});
    if (click && click->percent) return click;
  }
  return std::nullopt;
}

std::optional<Box> Scene::box_of(const Click& click) const {
  const auto found = std::ranges::find(hotspots_, click, &paint::Hotspot::click);
  return found != hotspots_.end() && found->box.height > 0 ? std::optional(in_points(found->box))
                                                           : std::nullopt;
}

void Scene::hover(const std::optional<Click>& click) {
  if (std::exchange(hovered_, click) != click) invalidate();
}

std::optional<std::uint32_t> Scene::hold_list_at(Point point) {
  for (const paint::ScrollArea& area : scroll_areas_) {
    if (in_points(area.box).contains(point)) return scrolled_.try_emplace(area.key, area.offset).first->first;
  }
  return std::nullopt;
}

bool Scene::scroll(std::uint32_t list, double points) {
  const auto area = std::ranges::find(scroll_areas_, list, &paint::ScrollArea::key);
  if (area == scroll_areas_.end() || !scrolled_.contains(list)) return false;
  const double offset =
      std::clamp(std::min(scrolled_[list], area->hidden) + points * point_size_, 0.0, area->hidden);
  if (std::exchange(scrolled_[list], offset) == offset) return false;
  invalidate();
  return true;
}

void Scene::release_lists() {
  if (!std::exchange(scrolled_, {}).empty()) invalidate();
}

}  // namespace minowell::graphical
