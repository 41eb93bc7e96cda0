#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "view/input.hpp"
#include "view/view.hpp"

namespace minowell {

/// A line of a menu: how it looks and what it does, declared in one place.
struct Choice {
  view::Item item;
  std::function<void()> choose{};
  /// Called with -1 or 1.
  std::function<void(int)> adjust{};
  /// Called with a percentage of the range.
  std::function<void(int)> slide{};
};

using Choices = std::vector<Choice>;

/// The value before or after `current`, going round at the ends.
template <class Values, class Value>
Value neighbour(const Values& values, const Value& current, int step) {
  return values[(std::ranges::find(values, current) - values.begin() + step + std::ssize(values)) %
                std::ssize(values)];
}

/// The place of the focus in a menu. Screens build their choices afresh whenever they need them.
class Cursor {
 public:
  explicit Cursor(int menu) : menu_(menu) {}

  int at() const { return at_; }
  void move_to(int at) { at_ = at; }

  bool owns(const Click& click) const { return click.menu == menu_; }
  /// These say whether the input was for this menu.
  bool on_key(const KeyInput& input, const Choices& choices);
  bool on_click(const Click& click, const Choices& choices);

  view::Menu view(const Choices& choices, bool active = true) const;

 private:
  int menu_;
  int at_ = 0;
};

}  // namespace minowell
