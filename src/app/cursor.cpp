#include "app/cursor.hpp"

#include <algorithm>

namespace minowell {

bool Cursor::on_key(const KeyInput& input, const Choices& choices) {
  const int size = static_cast<int>(choices.size());
  if (input.stroke == Stroke::release || size == 0) return false;
  at_ = std::min(at_, size - 1);
  const Choice& choice = choices[at_];
  const Key key = input.in_menus();
  if (key == "Up" || key == "Down") {
    const int wanted = at_ + (key == "Up" ? -1 : 1);
    // A held key stops at the end; a fresh press goes round.
    at_ = input.fresh() ? (wanted + size) % size : std::clamp(wanted, 0, size - 1);
  } else if (key == "PageUp" || key == "PageDown") {
    at_ = std::clamp(at_ + (key == "PageUp" ? -6 : 6), 0, size - 1);
  } else if (key == "Home" || key == "End") {
    at_ = key == "Home" ? 0 : size - 1;
  } else if ((key == "Left" || key == "Right") && choice.adjust) {
    choice.adjust(key == "Left" ? -1 : 1);
  } else if (key == "Enter" && input.fresh() && choice.choose) {
    choice.choose();
  } else {
    return false;
  }
  return true;
}

bool Cursor::on_click(const Click& click, const Choices& choices) {
  if (!owns(click) || click.item >= std::ssize(choices)) return false;
  at_ = click.item;
  const Choice& choice = choices[at_];
  if (click.percent && choice.slide) choice.slide(*click.percent);
  if (click.step != 0 && choice.adjust) choice.adjust(click.step);
  if (!choice.adjust && choice.choose) choice.choose();
  return true;
}

view::Menu Cursor::view(const Choices& choices, bool active) const {
  view::Menu menu{menu_, {}, std::min(at_, static_cast<int>(choices.size()) - 1), active};
  for (const Choice& choice : choices) {
    menu.items.push_back(choice.item);
    menu.items.back().adjustable = static_cast<bool>(choice.adjust);
  }
  return menu;
}

}  // namespace minowell
