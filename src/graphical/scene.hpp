#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "paint/paint.hpp"

// This folder holds what the window and the browser share: showing a view on a canvas, and turning a mouse,
// fingers and controllers into inputs. Places are given in points, which are the system's own unit for a
// pointer, whatever the density of the screen.

namespace minowell::graphical {

using paint::Box;
using paint::Point;

/// The scene paints a view, and remembers where everything in it is.
class Scene {
 public:
  explicit Scene(paint::Renderer& renderer) : canvas_(renderer) {}

  /// Paints the view only if something has changed, and returns whether it did.
  bool show(view::View view, double pixels_per_point = 1);
  /// Returns the view that was painted last, or null before the first.
  const view::View* shown() const { return shown_ ? &*shown_ : nullptr; }
  /// Makes the next `show` paint even if the view is the same.
  void invalidate() { stale_ = true; }
  void forget_images();
  void set_own_skin(std::optional<paint::TileStrip> strip);
  /// Returns whether the last view was painted in one column.
  bool tall() const { return canvas_.tall(); }

  /// Returns what a click at that point would do.
  std::optional<Click> click_at(Point point) const;
  /// Returns the click for a slider that was taken at `start` and has been dragged to `x`, however far that
  /// strays.
  std::optional<Click> slider_click(Point start, double x) const;
  /// Returns the area that gives a click, if it is in sight.
  std::optional<Box> box_of(const Click& click) const;
  Box text_field() const { return in_points(text_field_); }
  void hover(const std::optional<Click>& click);

  /// Returns the key of the list at that point, if there is one that can scroll. From now on the list stays
  /// where it is scrolled to, and does not follow its focus.
  std::optional<std::uint32_t> hold_list_at(Point point);
  /// Scrolls a list that is held, and returns whether it moved.
  bool scroll(std::uint32_t list, double points);
  /// Lets all lists follow their focus again.
  void release_lists();

 private:
  Box in_points(const Box& box) const;

  paint::Canvas canvas_;
  std::optional<view::View> shown_;
  bool stale_ = false;
  /// A point is this many design units long.
  double point_size_ = 1;
  std::optional<Click> hovered_;
  std::vector<paint::Hotspot> hotspots_;
  std::vector<paint::ScrollArea> scroll_areas_;
  std::map<std::uint32_t, double> scrolled_;
  Box text_field_;
};

}  // namespace minowell::graphical
