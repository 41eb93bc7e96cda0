#include "app/text_field.hpp"

namespace minowell {

bool TextField::on_key(const KeyInput& input, const FrontEnd& front_end) {
  if (input.stroke == Stroke::release) return true;
  if (input.fresh() && input.in_menus() == "Enter") purpose_.accept(text_);
  if (input.key == "Backspace" && !text_.empty()) {
    const std::u32string points = code_points(text_);
    text_ = utf8_of(points.substr(0, points.size() - 1));
  } else if (front_end.keys != FrontEnd::Keys::window &&
             (input.key.name().size() == 1 || input.key == "Space")) {
    add(input.key == "Space" ? " " : lower_case(input.key.name()));
  }
  return !input.fresh() || (input.in_menus() != "Enter" && input.in_menus() != "Esc");
}

}  // namespace minowell
